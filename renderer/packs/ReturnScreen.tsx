import { Alert, Button, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { CircleCheck, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PackProgress } from '../../shared/commands/packs.ts';
import { RETURN_EXTENSION } from '../../shared/packs/file-names.ts';
import { message } from '../../shared/problem.ts';
import { call } from '../common/api.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { Form } from '../common/Form.tsx';
import { KeyButton } from '../common/Keys.tsx';
import { Page } from '../common/Page.tsx';
import { PathField } from '../common/PathField.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { Warning } from '../common/Warning.tsx';

function SaveReturn({ progress }: { progress: PackProgress }): ReactNode {
  const { labelled, items, unsavedCorrection, suggestedFile } = progress;
  const { t } = useTranslation();
  const [file, setFile] = useState(suggestedFile);
  const [saved, setSaved] = useState<string | null>(null);
  const { run, busy, problem } = useAction();
  const summary = t('packing.return.progress', { labelled, count: items });
  const save = (): void =>
    run(async () => {
      setSaved(null);
      setSaved((await call('pack.return', { file })).file);
    });

  return (
    <Form onSubmit={save} maw={720}>
      <Title order={2} size="h5">
        {summary}
      </Title>
      <Progress value={(100 * labelled) / items} aria-label={summary} />
      <Text size="sm" c="dimmed">
        {t('packing.return.about')}
      </Text>
      {unsavedCorrection !== null && (
        <Warning>
          <MessageText message={message('pack.unsavedCorrection', { id: unsavedCorrection })} />
        </Warning>
      )}
      <PathField
        kind="new"
        extensions={[RETURN_EXTENSION]}
        label={t('packing.return.file')}
        value={file}
        onChange={setFile}
        required
        autoFocus
      />
      <Group>
        <KeyButton shortcut={t('common.keys.enter')} loading={busy} onClick={save}>
          {t('packing.return.save')}
        </KeyButton>
      </Group>
      <ProblemAlert problem={problem} />
      {saved && (
        <Alert color="teal" p="xs" icon={<CircleCheck size={18} />} title={t('packing.return.saved')}>
          <Stack gap={6} align="flex-start">
            <span className="user-text">{saved}</span>
            <span>{t('packing.return.again')}</span>
            <Button
              variant="default"
              size="xs"
              onClick={() => run(() => call('pack.showReturn', { file: saved }))}
            >
              {t('packing.show')}
            </Button>
          </Stack>
        </Alert>
      )}
    </Form>
  );
}

export function ReturnScreen(): ReactNode {
  const { t } = useTranslation();
  const { data: progress, problem } = useCommand('pack.progress', undefined);
  return (
    <Page title={t('shell.screens.return')}>
      <ProblemAlert problem={problem} />
      {progress?.labelled === 0 && (
        <EmptyState icon={Send} title={t('packing.return.empty')} hint={t('packing.return.emptyHint')} />
      )}
      {progress && progress.labelled > 0 && <SaveReturn progress={progress} />}
    </Page>
  );
}
