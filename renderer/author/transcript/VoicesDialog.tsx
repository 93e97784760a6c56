import { Autocomplete, Modal, NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { DialogButtons } from '../../common/DialogButtons.tsx';
import { Form } from '../../common/Form.tsx';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useAction } from '../../common/use-action.ts';
import type { TranscriptEditor } from './transcript-editor.ts';
import { useCues } from './use-cues.ts';

/** Renames a voice, at first the current cue's. The name of another voice merges the two. */
export function VoicesDialog({
  transcript,
  onClose,
}: {
  transcript: TranscriptEditor;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const numbers = useStore(transcript.queue.state, (state) => state.numbers);
  const { current } = useCues(transcript);
  const [chosen, setChosen] = useState<string>();
  const [name, setName] = useState('');
  const { busy, problem, run } = useAction();
  const voices = [...numbers.keys()];
  const [from, to] = [chosen ?? current?.voice ?? voices[0] ?? '', name.trim()];
  const merges = to !== from && numbers.has(to);
  const rename = (): void => run(() => transcript.queue.send({ kind: 'rename', from, to }).then(onClose));
  return (
    <Modal opened onClose={onClose} title={t('transcript.voices.dialog')} withCloseButton={false}>
      <Form onSubmit={rename}>
        <NativeSelect
          label={t('transcript.voices.voice')}
          data={[...numbers].map(([voice, number]) => ({ value: voice, label: `${number} · ${voice}` }))}
          value={from}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        />
        <Autocomplete
          data-autofocus
          required
          withAsterisk={false}
          openOnFocus={false}
          maxLength={200}
          label={t('transcript.voices.name')}
          data={voices.filter((voice) => voice !== from && voice !== to)}
          value={name}
          onChange={setName}
        />
        <Text size="xs" c="dimmed" role="status" className="user-text">
          {merges ? t('transcript.voices.merges', { from, to }) : t('transcript.voices.mergeHint')}
        </Text>
        <ProblemAlert problem={problem} />
        <DialogButtons
          onCancel={onClose}
          submit={t(merges ? 'transcript.voices.merge' : 'transcript.voices.rename')}
          busy={busy}
        />
      </Form>
    </Modal>
  );
}
