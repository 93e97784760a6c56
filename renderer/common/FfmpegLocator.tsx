import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../shared/problem.ts';
import { call } from './api.ts';
import { useAction } from './use-action.ts';
import { useCommand } from './queries.ts';

/** Says which ffmpeg this computer uses, and lets the user point to another. `told` is a problem that is on screen already. */
export function FfmpegLocator({ told }: { told?: Message }): ReactNode {
  const { t } = useTranslation();
  const { t: describe } = useTranslation('messages');
  const { data: program, problem: unfit } = useCommand('media.findFfmpeg', undefined);
  const { run, problem } = useAction();
  const choose = (): void => run(() => call('media.chooseFfmpeg', { title: t('settings.ffmpeg.dialog') }));

  let status = program === null ? t('settings.ffmpeg.missing') : '';
  if (program) status = t('settings.ffmpeg.found', { program });
  if (unfit && unfit.code !== told?.code) status = describe(unfit.code, { replace: unfit.params });
  if (problem) status = describe(problem.code, { replace: problem.params });
  return (
    <Group gap="sm" mt={6} wrap="nowrap" justify="space-between">
      <Text size="sm" className="user-text" aria-live="polite">
        {status}
      </Text>
      <Button variant="default" flex="none" onClick={choose}>
        {t('settings.ffmpeg.locate')}
      </Button>
    </Group>
  );
}
