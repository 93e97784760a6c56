import { Modal, PasswordInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PASSPHRASE_LENGTH } from '../../shared/people.ts';
import { call } from '../common/api.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { enterSession, useSession, type PendingSignIn } from '../common/session.ts';
import { useAction } from '../common/use-action.ts';

const close = (): void => useSession.setState({ pendingSignIn: null });

function Prompt({ pending: { person, role } }: { pending: PendingSignIn }): ReactNode {
  const { t } = useTranslation();
  const [passphrase, setPassphrase] = useState('');
  const { run, busy, problem } = useAction();
  const submit = (): void =>
    run(async () => {
      setPassphrase('');
      enterSession(await call('session.signIn', { personId: person.id, role, passphrase }));
    });
  return (
    <Modal
      opened
      onClose={close}
      title={`${person.name} · ${t(`terms.roles.${role}`)}`}
      withCloseButton={false}
    >
      <Form onSubmit={submit}>
        <PasswordInput
          label={t('team.passphrase.label')}
          value={passphrase}
          onChange={(event) => setPassphrase(event.currentTarget.value)}
          maxLength={MAX_PASSPHRASE_LENGTH}
          autoFocus
          data-autofocus
        />
        <ProblemAlert problem={problem} />
        <DialogButtons onCancel={close} submit={t('team.passphrase.signIn')} busy={busy} />
      </Form>
    </Modal>
  );
}

/** Shown over any screen while a sign-in waits for its passphrase. */
export function PassphrasePrompt(): ReactNode {
  const pending = useSession((state) => state.pendingSignIn);
  return pending && <Prompt pending={pending} />;
}
