import { Group, Stack, Text } from '@mantine/core';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditRule, RuleSummary } from '../../../shared/commands/audit.ts';
import { EmptyState } from '../../common/EmptyState.tsx';
import { JobProgress } from '../../common/JobProgress.tsx';
import { KeyButton, KeyHints } from '../../common/Keys.tsx';
import { ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useShortcuts } from '../../common/shortcuts.ts';
import { AuditRow, AuditList } from './AuditRow.tsx';
import { RulePanel } from './RulePanel.tsx';
import { AuditStatus } from './AuditStatus.tsx';
import type { Audit } from './use-audit.ts';

export interface AuditPosition {
  rule?: AuditRule;
  /** The position of the chosen finding, once the lead has asked to read them. */
  finding?: number;
}

const RULES_THAT_READ_VIDEOS: AuditRule[] = ['pause-out-of-range', 'no-audio'];

const countOf = ({ errors, warnings, waived }: RuleSummary): number => errors + warnings + waived;

function Counts({ summary, isIncomplete }: { summary: RuleSummary; isIncomplete: boolean }): ReactNode {
  const { t } = useTranslation();
  const kinds = (['errors', 'warnings', 'waived'] as const).filter((kind) => summary[kind] > 0);
  const quiet = isIncomplete ? 'incomplete' : 'passed';
  if (kinds.length === 0) return <AuditStatus kind={quiet}>{t(`audit.${quiet}`)}</AuditStatus>;
  return kinds.map((kind) => (
    <AuditStatus key={kind} kind={kind}>
      {t(`audit.${kind}`, { count: summary[kind] })}
    </AuditStatus>
  ));
}

function mostUrgent(summaries: RuleSummary[]): RuleSummary | undefined {
  const first = (kind: 'blocking' | 'errors' | 'warnings'): RuleSummary | undefined =>
    summaries.find((summary) => summary[kind] > 0);
  return first('blocking') ?? first('errors') ?? first('warnings') ?? summaries[0];
}

interface AuditTabProps {
  audit: Audit;
  place: AuditPosition;
  onMove: (place: AuditPosition) => void;
}

export function AuditTab({ audit, place, onMove }: AuditTabProps): ReactNode {
  const { t } = useTranslation();
  const { job, run } = audit;
  const summaries = audit.summaries ?? [];
  const current = summaries.find(({ rule }) => rule === place.rule) ?? mostUrgent(summaries);
  const found = current ? countOf(current) : 0;
  const lacksVideos = summaries.some((summary) => summary.rule === 'media-missing' && countOf(summary) > 0);
  const isIncomplete = ({ rule }: RuleSummary): boolean =>
    lacksVideos && RULES_THAT_READ_VIDEOS.includes(rule);
  // A fix can shorten the list, or empty it.
  const position = place.finding === undefined || found === 0 ? null : Math.min(place.finding, found - 1);

  function step(by: number): void {
    const next = current && summaries[summaries.indexOf(current) + by];
    if (next) onMove({ rule: next.rule });
  }
  useShortcuts(
    {
      r: run,
      ArrowDown: position === null && (() => step(1)),
      ArrowUp: position === null && (() => step(-1)),
      Escape: job.running ? job.cancel : () => onMove({ rule: current?.rule }),
    },
    { Escape: t(job.running ? 'common.cancel' : 'audit.keys.rules') },
  );

  const hints =
    position === null
      ? [{ keys: ['↑', '↓'], label: t('audit.keys.rule') }]
      : [
          { keys: ['↑', '↓'], label: t('audit.keys.finding') },
          { keys: [t('common.keys.escape')], label: t('audit.keys.rules') },
        ];
  const again = (
    <KeyButton size="xs" variant="default" shortcut="R" disabled={job.running} onClick={run}>
      {t('audit.run')}
    </KeyButton>
  );
  return (
    <>
      <ProblemAlert problem={job.problem} />
      {!current && job.problem && (
        <EmptyState icon={ScanSearch} title={t('audit.notRun')} hint={t('audit.notRunHint')}>
          {again}
        </EmptyState>
      )}
      {current && (
        <div className="audit">
          <Stack gap="xs" mih={0}>
            <AuditList label={t('audit.ruleList')} hasSelection>
              {summaries.map((summary) => (
                <AuditRow
                  key={summary.rule}
                  selected={summary === current}
                  onSelect={() => onMove({ rule: summary.rule })}
                >
                  <Group gap="xs" justify="flex-end" style={{ rowGap: 2 }}>
                    <Text size="sm" mr="auto">
                      {t(`audit.rules.${summary.rule}.title`)}
                    </Text>
                    <Counts summary={summary} isIncomplete={isIncomplete(summary)} />
                  </Group>
                </AuditRow>
              ))}
            </AuditList>
            <KeyHints hints={hints} />
            <Group>{again}</Group>
          </Stack>
          <RulePanel
            key={current.rule}
            summary={current}
            found={found}
            isIncomplete={isIncomplete(current)}
            position={position}
            busy={job.running}
            onMove={(finding) => onMove({ rule: current.rule, finding })}
            onRelinked={run}
            onWaived={() => {
              onMove({ ...place, rule: current.rule });
              return audit.recount();
            }}
          />
        </div>
      )}
      <JobProgress job={job} />
    </>
  );
}
