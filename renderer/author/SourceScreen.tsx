import type { Progress } from '../../shared/job.ts';
import { messageOf, type Message } from '../../shared/problem.ts';
import './author.css';
import { Button, Stack, Text } from '@mantine/core';

import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { JobProgress } from '../common/JobProgress.tsx';
import { KeyButton } from '../common/Keys.tsx';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { navigate, useSession } from '../common/session.ts';
import type { Desk } from './desk/desk.ts';
import { openDesk } from './desk/open-desk.ts';
import { DeskDialog } from './DeskDialog.tsx';
import { Preview } from './Preview.tsx';
import { Workspace } from './Workspace.tsx';

function Actions({ desk }: { desk: Desk }): ReactNode {
  const { t } = useTranslation();

  const button = { size: 'xs', variant: 'default' };
  return (
    <>
      <KeyButton {...button} shortcut="Z" onClick={() => desk.undo()}>
        {t('common.undo')}
      </KeyButton>
      <KeyButton {...button} shortcut="V" onClick={() => desk.preview()}>
        {t('author.form.preview')}
      </KeyButton>
      <KeyButton {...button} shortcut="C" onClick={() => desk.open({ name: 'cast' })}>
        {t('author.cast')}
      </KeyButton>
      <KeyButton {...button} shortcut="O" onClick={() => desk.open({ name: 'transcript' })}>
        {t('author.transcript.open')}
      </KeyButton>
    </>
  );
}

function OpenSource({ desk }: { desk: Desk }): ReactNode {
  const dialog = useStore(desk.state, (state) => state.dialog);
  if (dialog?.name === 'preview') return <Preview desk={desk} item={dialog.item} />;
  return (
    <Page fill title={desk.reel.source.name} actions={<Actions desk={desk} />}>
      <Workspace desk={desk} />
      {dialog && <DeskDialog desk={desk} dialog={dialog} />}
    </Page>
  );
}

/** Makes and edits the items of one source. */
export function SourceScreen(): ReactNode {
  const { t } = useTranslation();
  const { key, itemId } = useSession(({ route }) => route) as { key: number; itemId?: string };
  const [desk, setDesk] = useState<Desk | null>(null);
  const [problem, setProblem] = useState<Message | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  // Not a query: the result holds a video player, which the abort disposes of.
  useEffect(() => {
    const controller = new AbortController();
    openDesk(key, itemId, { signal: controller.signal, onProgress: setProgress }).then(setDesk, (error) =>
      setProblem(messageOf(error)),
    );
    return () => controller.abort();
  }, [key, itemId]);
  const backToVideos = (): void => navigate({ screen: 'author', selected: key });
  if (desk) return <OpenSource desk={desk} />;
  return (
    <Page fill title={t('author.opening')}>
      <Stack m="auto" w={460}>
        <ProblemAlert problem={problem} />
        {problem && (
          <Button variant="default" onClick={backToVideos}>
            {t('author.backToVideos')}
          </Button>
        )}
        {progress && !problem && (
          <Text size="sm" c="dimmed">
            {t('author.preparing')}
          </Text>
        )}
        <JobProgress job={{ running: !problem, progress, cancel: backToVideos }} />
      </Stack>
    </Page>
  );
}
