import { Button, Group, Stack, Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../shared/commands/sources.ts';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import type { Action } from '../../common/use-action.ts';
import { ExportButtons } from '../transcript/ExportButtons.tsx';
import { fileName } from '../transcript/Origin.tsx';

interface ReplaceEditsProps {
  source: Pick<SourceRow, 'key' | 'name'>;
  file: string;
  edits: number;
  isSeen: boolean;
  action: Action;
  onKeep: () => void;
  onReplace: () => void;
}

/** Asks before a file takes the place of someone's edits. */
export function ReplaceEdits({ source, file, edits, isSeen, action, ...on }: ReplaceEditsProps): ReactNode {
  const { t } = useTranslation();
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => keep.current?.focus(), []);
  return (
    <Stack gap="sm">
      <Text size="sm" className="user-text">
        {t('videos.attaching.replace.edits', { count: edits, name: fileName(file) })}
      </Text>
      <Text size="sm">{t('videos.attaching.replace.export')}</Text>
      <ExportButtons source={source} />
      {!isSeen && (
        <Text size="xs" c="dimmed">
          {t('videos.attaching.showHint')}
        </Text>
      )}
      <ProblemAlert problem={action.problem} />
      <Group justify="flex-end" mt="xs">
        <Button ref={keep} variant="default" onClick={on.onKeep}>
          {t('videos.attaching.replace.keep')}
        </Button>
        <Button color="red" loading={action.busy} onClick={on.onReplace}>
          {t('videos.attaching.replace.confirm')}
        </Button>
      </Group>
    </Stack>
  );
}
