import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TABLE_EXTENSIONS } from '../../shared/commands/tables.ts';
import { describeLabelImport } from '../../shared/label-import.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { JobProgress } from '../common/JobProgress.tsx';
import { DialogKeyButton } from '../common/Keys.tsx';
import { MessageText } from '../common/ProblemAlert.tsx';
import { useJob } from '../common/use-job.ts';
import { ImportProblem } from '../import/ImportProblem.tsx';
import { TableFileFields } from '../import/TableFileFields.tsx';
import { TablePreview } from '../import/TablePreview.tsx';
import { useTableFile } from '../import/use-table-file.ts';

export function ImportLabelsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const job = useJob('labels.import');
  const table = useTableFile('labels', job.dismiss);

  async function start(revert = false): Promise<void> {
    await job.start({ ...table.request, revert });
  }

  function close(): void {
    job.dismiss();
    onClose();
  }

  const superseded = job.result?.superseded.length ?? 0;
  const Icon = superseded > 0 ? TriangleAlert : CircleCheck;
  return (
    <Modal
      opened
      onClose={job.running ? job.cancel : close}
      title={t('quality.import')}
      size={job.result ? 'lg' : 1000}
      withCloseButton={false}
      closeOnClickOutside={false}
    >
      {job.result ? (
        <Stack gap="sm">
          <Alert color={superseded > 0 ? 'yellow' : 'teal'} p="xs" icon={<Icon size={18} />}>
            {describeLabelImport(job.result).map((line) => (
              <div key={line.code}>
                <MessageText message={line} />
              </div>
            ))}
          </Alert>
          <Group justify="flex-end">
            {superseded > 0 && (
              <DialogKeyButton shortcut="R" variant="default" onClick={() => void start(true)}>
                {t('quality.revert', { count: superseded })}
              </DialogKeyButton>
            )}
            <Button autoFocus onClick={close}>
              {t('importing.done')}
            </Button>
          </Group>
        </Stack>
      ) : (
        <Form onSubmit={() => void start()}>
          <TableFileFields
            table={table}
            extensions={TABLE_EXTENSIONS}
            label={t('quality.file')}
            description={t('quality.fileHint')}
          />
          <TablePreview table={table} brief={job.problem !== null} />
          <ImportProblem problem={job.problem ?? table.problem} />
          {job.running ? (
            <JobProgress job={job} />
          ) : (
            <DialogButtons onCancel={close} submit={t('importing.start')} />
          )}
        </Form>
      )}
    </Modal>
  );
}
