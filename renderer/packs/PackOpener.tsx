import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { JobProgress } from '../common/JobProgress.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { enterSession, useSession } from '../common/session.ts';
import { useJob } from '../common/use-job.ts';
import { requestPack, usePackRequest } from './pack-requests.ts';

function Opening({ file }: { file: string }): ReactNode {
  const { t } = useTranslation();
  const job = useJob('pack.open');
  const anyJobRunning = useSession(({ runningJobs }) => runningJobs > 0);

  async function open(): Promise<void> {
    const session = await job.start({ file });
    if (!session) return;
    requestPack(null);
    enterSession(session);
  }

  function close(): void {
    job.cancel();
    job.dismiss();
    requestPack(null);
  }

  // Leaving a project cancels its jobs, so the user is asked first if any is running.
  const begin = useEffectEvent(() => anyJobRunning || open());
  useEffect(() => void begin(), []);

  return (
    <Modal opened onClose={close} title={t('packing.open.title')} withCloseButton={false} returnFocus={false}>
      <Stack gap="sm">
        {!job.problem && (
          <Text size="sm" c="dimmed" className="user-text">
            {file}
          </Text>
        )}
        <JobProgress job={{ ...job, cancel: close }} />
        <ProblemAlert problem={job.problem} />
        {!job.running && anyJobRunning && <Text size="sm">{t('packing.open.busy')}</Text>}
        {!job.running && (
          <Group justify="flex-end">
            <Button variant="default" onClick={close}>
              {t('packing.open.close')}
            </Button>
            <Button color={anyJobRunning ? 'red' : undefined} onClick={() => void open()}>
              {t(anyJobRunning ? 'packing.open.anyway' : 'packing.open.retry')}
            </Button>
          </Group>
        )}
      </Stack>
    </Modal>
  );
}

export function PackOpener(): ReactNode {
  const file = usePackRequest((request) => request.file);
  return file && <Opening key={file} file={file} />;
}
