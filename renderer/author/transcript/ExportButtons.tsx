import { Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../shared/commands/sources.ts';
import { call } from '../../common/api.ts';
import { DialogKeyButton } from '../../common/Keys.tsx';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useAction } from '../../common/use-action.ts';

const FORMATS = [
  { extension: 'vtt', name: 'WebVTT', shortcut: 'V' },
  { extension: 'srt', name: 'SRT', shortcut: 'S' },
  { extension: 'rttm', name: 'RTTM', shortcut: 'R' },
];

/** A button for each format, which asks where to write it. */
export function ExportButtons({ source }: { source: Pick<SourceRow, 'key' | 'name'> }): ReactNode {
  const { t } = useTranslation();
  const [written, setWritten] = useState<string | null>(null);
  const { problem, run } = useAction();

  async function write(extension: string): Promise<void> {
    setWritten(null);
    const file = await call('desktop.choosePath', {
      kind: 'new',
      title: t('transcript.export.title'),
      extensions: [extension],
      defaultPath: `${source.name.replace(/\.\w+$/, '')}.${extension}`,
    });
    if (!file) return;
    const count = await call('transcripts.export', { key: source.key, file });
    setWritten(t(`transcript.export.${extension === 'rttm' ? 'turns' : 'cues'}`, { count, file }));
  }

  return (
    <Stack gap="xs">
      <Group gap="xs" grow role="group" aria-label={t('transcript.export.title')}>
        {FORMATS.map(({ extension, name, shortcut }) => (
          <DialogKeyButton
            key={extension}
            variant="default"
            shortcut={shortcut}
            onClick={() => run(() => write(extension))}
          >
            {name}
          </DialogKeyButton>
        ))}
      </Group>
      <ProblemAlert problem={problem} />
      {written && (
        <Text size="sm" role="status" className="user-text">
          {written}
        </Text>
      )}
    </Stack>
  );
}
