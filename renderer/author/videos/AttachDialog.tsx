import { Modal } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../shared/commands/sources.ts';
import { TRANSCRIPT_EXTENSIONS, type Attached } from '../../../shared/commands/transcripts.ts';
import { call } from '../../common/api.ts';
import { DialogButtons } from '../../common/DialogButtons.tsx';
import { EncodingField } from '../../common/EncodingField.tsx';
import { Form } from '../../common/Form.tsx';
import { PathField } from '../../common/PathField.tsx';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useAction } from '../../common/use-action.ts';
import { DialogResult } from './DialogResult.tsx';

interface AttachDialogProps {
  source: Pick<SourceRow, 'key' | 'name'>;
  onClose: () => void;
}

export function AttachDialog({ source: { key, name }, onClose }: AttachDialogProps): ReactNode {
  const { t } = useTranslation();
  const [file, setFile] = useState('');
  const [encoding, setEncoding] = useState<string>();
  const [attached, setAttached] = useState<Attached | null>(null);
  const { busy, problem, run } = useAction();
  const attach = (): void => run(() => call('transcripts.attach', { key, file, encoding }).then(setAttached));
  return (
    <Modal opened onClose={onClose} title={t('videos.attaching.title')} size="lg" withCloseButton={false}>
      {attached ? (
        <DialogResult
          lines={[t(`videos.attaching.${attached.track}`, { count: attached.segments })]}
          warnings={attached.note ? [attached.note] : []}
          onClose={onClose}
        />
      ) : (
        <Form onSubmit={attach}>
          <PathField
            kind="file"
            extensions={TRANSCRIPT_EXTENSIONS}
            label={t('videos.attaching.file', { name })}
            description={t('videos.attaching.fileHint')}
            value={file}
            onChange={setFile}
            required
            autoFocus
          />
          <EncodingField value={encoding} onChange={setEncoding} />
          <ProblemAlert problem={problem} />
          <DialogButtons onCancel={onClose} submit={t('videos.attaching.submit')} busy={busy} />
        </Form>
      )}
    </Modal>
  );
}
