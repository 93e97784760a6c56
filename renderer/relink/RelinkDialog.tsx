import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { CircleAlert, CircleCheck, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RelinkResult } from '../../shared/commands/media.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { JobProgress } from '../common/JobProgress.tsx';
import { PathField } from '../common/PathField.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { useJob } from '../common/use-job.ts';
import { MissingVideos } from '../import/MissingVideos.tsx';

function RelinkReport({ linked, refused, missingVideos }: RelinkResult): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Alert
        color={linked > 0 ? 'teal' : 'gray'}
        p="xs"
        icon={linked > 0 ? <CircleCheck size={18} /> : <SearchX size={18} />}
        title={t('relink.linked', { count: linked })}
      />
      {refused.length > 0 && (
        <Alert
          color="red"
          p="xs"
          icon={<CircleAlert size={18} />}
          title={t('relink.refused', { count: refused.length })}
        >
          <Stack gap={4} mah={160} style={{ overflowY: 'auto' }}>
            {refused.map((cause, index) => (
              <Text key={index} size="sm" component="div">
                <MessageText message={cause} />
              </Text>
            ))}
          </Stack>
        </Alert>
      )}
      <MissingVideos names={missingVideos} hint={t('relink.missingHint')} />
    </>
  );
}

interface RelinkDialogProps {
  opened: boolean;
  onClose: () => void;
}

export function RelinkDialog({ opened, onClose }: RelinkDialogProps): ReactNode {
  const { t } = useTranslation();
  const job = useJob('media.relink');
  const [folder, setFolder] = useState('');
  return (
    <Modal
      title={t('relink.title')}
      size="lg"
      opened={opened}
      onClose={job.running ? job.cancel : onClose}
      onExitTransitionEnd={job.dismiss}
      closeOnClickOutside={false}
      withCloseButton={false}
    >
      {job.result ? (
        <Stack gap="sm">
          <RelinkReport {...job.result} />
          <Group justify="flex-end" mt="xs">
            {job.result.missingVideos.length > 0 && (
              <Button variant="default" onClick={job.dismiss}>
                {t('relink.again')}
              </Button>
            )}
            <Button autoFocus data-autofocus onClick={onClose}>
              {t('relink.done')}
            </Button>
          </Group>
        </Stack>
      ) : (
        <Form onSubmit={() => void job.start({ folder })}>
          <PathField
            kind="folder"
            label={t('relink.folder')}
            description={t('relink.folderHint')}
            value={folder}
            onChange={setFolder}
            required
            autoFocus
          />
          <ProblemAlert problem={job.problem} />
          <JobProgress job={job} />
          {!job.running && <DialogButtons onCancel={onClose} submit={t('relink.start')} />}
        </Form>
      )}
    </Modal>
  );
}
