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
import type { SourceEditor } from './editor/editor.ts';
import { openEditor } from './editor/open-editor.ts';
import { EditorDialog } from './EditorDialog.tsx';
import { Preview } from './Preview.tsx';
import { Workspace } from './Workspace.tsx';

function EditorActions({ editor }: { editor: SourceEditor }): ReactNode {
  const { t } = useTranslation();

  const button = { size: 'xs', variant: 'default' };
  return (
    <>
      <KeyButton {...button} shortcut="Z" onClick={() => editor.undo()}>
        {t('common.undo')}
      </KeyButton>
      <KeyButton {...button} shortcut="V" onClick={() => editor.preview()}>
        {t('author.form.preview')}
      </KeyButton>
      <KeyButton {...button} shortcut="C" onClick={() => editor.open({ name: 'cast' })}>
        {t('author.cast')}
      </KeyButton>
      <KeyButton {...button} shortcut="O" onClick={() => editor.open({ name: 'transcript' })}>
        {t('author.transcript.open')}
      </KeyButton>
    </>
  );
}

function OpenSource({ editor }: { editor: SourceEditor }): ReactNode {
  const dialog = useStore(editor.state, (state) => state.dialog);
  if (dialog?.name === 'preview') return <Preview editor={editor} item={dialog.item} />;
  return (
    <Page fill title={editor.viewer.source.name} actions={<EditorActions editor={editor} />}>
      <Workspace editor={editor} />
      {dialog && <EditorDialog editor={editor} dialog={dialog} />}
    </Page>
  );
}

/** Makes and edits the items of one source. */
export function SourceScreen(): ReactNode {
  const { t } = useTranslation();
  const { key, itemId } = useSession(({ route }) => route) as { key: number; itemId?: string };
  const [editor, setEditor] = useState<SourceEditor | null>(null);
  const [problem, setProblem] = useState<Message | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  // Not a query: the result holds a video player, which the abort disposes of.
  useEffect(() => {
    const controller = new AbortController();
    openEditor(key, itemId, { signal: controller.signal, onProgress: setProgress }).then(setEditor, (error) =>
      setProblem(messageOf(error)),
    );
    return () => controller.abort();
  }, [key, itemId]);
  const backToVideos = (): void => navigate({ screen: 'author', selected: key });
  if (editor) return <OpenSource editor={editor} />;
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
