import { NativeSelect, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BulkChange, EditEffect } from '../../shared/commands/authoring.ts';
import type { ItemMatch } from '../../shared/commands/items.ts';
import { call } from '../common/api.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { Dialog } from './Dialog.tsx';
import { SecondsField } from './SecondsField.tsx';
import { useEdit } from './use-edit.tsx';

const KINDS = ['shift', 'leadIn', 'start', 'target', 'metadata'] as const;

interface BulkDialogProps {
  match: ItemMatch;
  count: number;
  onDone: (effect: EditEffect) => void;
  onClose: () => void;
}

export function BulkDialog({ match, count, onDone, onClose }: BulkDialogProps): ReactNode {
  const { t } = useTranslation();
  const [kind, setKind] = useState<BulkChange['kind']>('shift');
  const [ms, setMs] = useState<number | null>(null);
  const [name, setName] = useState('');
  const [value, setValue] = useState('');
  const { attempt, warning, busy, problem } = useEdit(onDone, ({ items }) => items > 0);

  function submit(): void {
    const send = (change: BulkChange): void =>
      attempt((how, watch) => call('items.edit', { match, change, ...how }, watch));
    if (kind === 'target') send({ kind, description: name });
    else if (kind === 'metadata') send({ kind, field: name, value });
    else if (ms !== null) send({ kind, ms });
  }

  if (warning) return warning;
  const field = {
    label: t(`editing.bulk.${kind}.label`),
    description: t(`editing.bulk.${kind}.hint`),
    required: true,
    withAsterisk: false,
  };
  return (
    <Dialog title={t('editing.bulk.title', { count })} onClose={onClose}>
      <Form onSubmit={submit}>
        <NativeSelect
          data-autofocus
          label={t('editing.bulk.what')}
          value={kind}
          data={KINDS.map((each) => ({ value: each, label: t(`editing.bulk.${each}.name`) }))}
          onChange={(event) => {
            setKind(event.currentTarget.value as BulkChange['kind']);
            setMs(null);
            setName('');
          }}
        />
        {kind === 'target' || kind === 'metadata' ? (
          <TextInput
            {...field}
            maxLength={200}
            pattern=".*\S.*"
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          />
        ) : (
          <SecondsField key={kind} {...field} allowNegative={kind === 'shift'} ms={ms} onChange={setMs} />
        )}
        {kind === 'metadata' && (
          <TextInput
            label={t('editing.bulk.value')}
            description={t('editing.bulk.valueHint')}
            maxLength={4000}
            value={value}
            onChange={(event) => setValue(event.currentTarget.value)}
          />
        )}
        <ProblemAlert problem={problem} />
        <DialogButtons onCancel={onClose} submit={t('editing.bulk.submit')} busy={busy} />
      </Form>
    </Dialog>
  );
}
