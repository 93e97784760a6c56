import { Alert, Box, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportResult } from '../../shared/commands/importing.ts';
import { TABLE_EXTENSIONS } from '../../shared/commands/tables.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { runOn } from '../common/format.ts';
import { JobProgress } from '../common/JobProgress.tsx';
import { PathField } from '../common/PathField.tsx';
import { useJob } from '../common/use-job.ts';
import { StrandingDialog } from '../repair/StrandingDialog.tsx';
import { ImportProblem } from './ImportProblem.tsx';
import { MissingVideos } from './MissingVideos.tsx';
import { TableFileFields } from './TableFileFields.tsx';
import { TablePreview } from './TablePreview.tsx';
import { useTableFile } from './use-table-file.ts';

interface ImportDialogProps {
  /** The file to start with. */
  file?: string;
  opened: boolean;
  onClose: () => void;
  onImported: () => void;
}

function Imported({
  result,
  onBack,
  onDone,
}: {
  result: ImportResult;
  onBack: () => void;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { added, known, linked, missingVideos } = result;
  return (
    <Stack gap="sm">
      <Alert
        color="teal"
        p="xs"
        icon={<CircleCheck size={18} />}
        title={t('importing.added', { count: added })}
      >
        {known > 0 && (
          <Text size="sm">
            {runOn([
              t('importing.known', { count: known }),
              linked > 0 && t('importing.linked', { count: linked }),
            ])}
          </Text>
        )}
      </Alert>
      <MissingVideos names={missingVideos} hint={t('importing.missingHint')} />
      <Group justify="flex-end" mt="xs">
        <Button variant="default" onClick={onBack}>
          {t(missingVideos.length > 0 ? 'importing.chooseVideos' : 'importing.again')}
        </Button>
        <Button autoFocus data-autofocus onClick={onDone}>
          {t('importing.done')}
        </Button>
      </Group>
    </Stack>
  );
}

export function ImportDialog({ file, opened, onClose, onImported }: ImportDialogProps): ReactNode {
  const { t } = useTranslation();
  const job = useJob('import.file');
  const table = useTableFile('items', job.dismiss, file);
  const [videos, setVideos] = useState('');

  async function start(unlessStranding = true): Promise<void> {
    if (await job.start({ ...table.request, videos: videos.trim() || undefined, unlessStranding }))
      onImported();
  }

  function startAfresh(): void {
    setVideos('');
    table.change({ file: '', encoding: undefined });
  }

  // Esc first stops a running import, so that none goes on unless the user chose that.
  const close = job.running ? job.cancel : onClose;
  function continueInBackground(): void {
    job.moveToBackground();
    onClose();
  }
  const videosMissing = Boolean(job.result?.missingVideos.length);

  if (opened && table.request.file && job.problem?.code === 'repair.wouldStrand')
    return (
      <StrandingDialog
        act="import"
        warning={job.problem}
        onConfirm={() => void start(false)}
        onClose={job.dismiss}
      />
    );
  return (
    <Modal
      opened={opened}
      onClose={close}
      onExitTransitionEnd={() => job.running || startAfresh()}
      title={t('importing.title')}
      size={job.result ? 'lg' : 1000}
      withCloseButton={false}
      closeOnClickOutside={false}
    >
      {job.result ? (
        <Imported result={job.result} onBack={videosMissing ? job.dismiss : startAfresh} onDone={onClose} />
      ) : (
        <Form onSubmit={() => void start()}>
          <TableFileFields
            table={table}
            extensions={[...TABLE_EXTENSIONS, 'json']}
            label={t('importing.file')}
            description={t('importing.fileHint')}
          />
          <PathField
            kind="folder"
            label={t('importing.videos')}
            description={t('importing.videosHint')}
            placeholder={t('importing.videosDefault')}
            value={videos}
            onChange={setVideos}
          />
          <TablePreview table={table} brief={job.problem !== null} />
          <ImportProblem problem={job.problem ?? table.problem} />
          {job.running ? (
            <Group gap="xs" wrap="nowrap">
              <Box flex={1}>
                <JobProgress job={job} />
              </Box>
              <Button variant="default" onClick={continueInBackground}>
                {t('importing.inBackground')}
              </Button>
            </Group>
          ) : (
            <DialogButtons onCancel={onClose} submit={t('importing.start')} />
          )}
        </Form>
      )}
    </Modal>
  );
}
