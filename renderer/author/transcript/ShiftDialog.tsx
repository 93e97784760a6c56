import { Modal, NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButtons } from '../../common/DialogButtons.tsx';
import { Form } from '../../common/Form.tsx';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useAction } from '../../common/use-action.ts';
import type { EditQueue } from './edit-queue.ts';

export function ShiftDialog({ queue, onClose }: { queue: EditQueue; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [seconds, setSeconds] = useState<string | number>('');
  const { busy, problem, run } = useAction();
  const ms = Math.round(Number(seconds) * 1000) || 0;
  const shift = (): void => run(() => queue.send({ kind: 'shift', ms }).then(onClose));
  return (
    <Modal opened onClose={onClose} title={t('transcript.shift.title')} withCloseButton={false}>
      <Form onSubmit={shift}>
        <NumberInput
          data-autofocus
          required
          withAsterisk={false}
          hideControls
          label={t('transcript.shift.seconds')}
          description={t('transcript.shift.hint')}
          step={0.1}
          decimalScale={3}
          allowedDecimalSeparators={['.', ',', '。']}
          value={seconds}
          onChange={setSeconds}
        />
        <ProblemAlert problem={problem} />
        <DialogButtons onCancel={onClose} submit={t('transcript.shift.submit')} busy={busy} />
      </Form>
    </Modal>
  );
}
