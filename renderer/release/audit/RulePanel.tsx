import { Code, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RULES_THAT_TELL_ANSWERS } from '../../../shared/commands/audit.ts';
import { KeyButton } from '../../common/Keys.tsx';
import { useShortcuts } from '../../common/shortcuts.ts';
import { Findings, type FindingsProps } from './Findings.tsx';
import { AuditStatus } from './AuditStatus.tsx';
import { WaiverButtons } from './WaiverButtons.tsx';

interface RulePanelProps extends FindingsProps {
  found: number;
  isIncomplete: boolean;
}

export function RulePanel({ found, isIncomplete, ...shared }: RulePanelProps): ReactNode {
  const { t } = useTranslation();
  const { summary, position, busy, onMove, onWaived } = shared;
  const { rule } = summary;
  const read = (): void => onMove(0);
  useShortcuts({ Enter: position === null && found > 0 && read });
  return (
    <Stack gap="xs" mih={0}>
      <Group gap="xs" mih={30}>
        <Title order={2} size="h5">
          {t(`audit.rules.${rule}.title`)}
        </Title>
        <Code mr="auto">{rule}</Code>
        <WaiverButtons
          rule={rule}
          open={found - summary.waived}
          waived={summary.waived}
          busy={busy}
          onWaived={onWaived}
        />
      </Group>
      <SimpleGrid cols={2}>
        {(['why', 'fix'] as const).map((part) => (
          <div key={part}>
            <Text size="xs" fw={600} c="dimmed">
              {t(`audit.${part}`)}
            </Text>
            <Text size="sm">{t(`audit.rules.${rule}.${part}`)}</Text>
          </div>
        ))}
      </SimpleGrid>
      {found > 0 && (position !== null || !RULES_THAT_TELL_ANSWERS.includes(rule)) ? (
        <Findings {...shared} />
      ) : (
        <Paper withBorder flex={1} p="md">
          <Stack h="100%" align="center" justify="center" gap="sm">
            {found === 0 ? (
              <AuditStatus kind={isIncomplete ? 'incomplete' : 'passed'} size="sm">
                {isIncomplete ? t('audit.incompleteHint') : t('audit.nothingFound')}
              </AuditStatus>
            ) : (
              <>
                <KeyButton shortcut={t('common.keys.enter')} onClick={read}>
                  {t('audit.read', { count: found })}
                </KeyButton>
                <Text size="sm" c="dimmed" ta="center" maw={400}>
                  {t('audit.readingNote')}
                </Text>
              </>
            )}
          </Stack>
        </Paper>
      )}
    </Stack>
  );
}
