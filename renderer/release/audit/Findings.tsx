import { Group, Pagination, Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding, RuleSummary } from '../../../shared/commands/audit.ts';
import { listOf } from '../../common/format.ts';
import { KeyButton } from '../../common/Keys.tsx';
import { MessageText, ProblemAlert } from '../../common/ProblemAlert.tsx';
import { useShortcuts } from '../../common/shortcuts.ts';
import { useCommand } from '../../common/queries.ts';
import { AuditRow, AuditList } from './AuditRow.tsx';
import { FixButtons } from './FixButtons.tsx';
import { AuditStatus } from './AuditStatus.tsx';
import { WaiverButtons } from './WaiverButtons.tsx';

const PAGE_SIZE = 50;
const MAX_NAMED = 3;

function Description({
  finding: { severity, items, whole, message, blocks, waiver },
}: {
  finding: Finding;
}): ReactNode {
  const { t } = useTranslation();
  const kind = waiver ? 'waived' : (`${severity}s` as const);
  const ids = listOf(items.slice(0, MAX_NAMED));
  return (
    <>
      <Group gap="sm" wrap="nowrap" mb={2}>
        <AuditStatus kind={kind}>{t(`audit.standing.${kind}`)}</AuditStatus>
        <Text size="xs" fw={600} flex={1} truncate>
          {items.length > MAX_NAMED
            ? t('audit.manyItems', { ids, count: whole?.total ?? items.length })
            : items.length > 0 && t('audit.items', { ids, count: items.length })}
        </Text>
        {kind === 'errors' && (
          <Text size="xs" c="dimmed">
            {blocks ? t('audit.blocks') : t('audit.blocksLater')}
          </Text>
        )}
      </Group>
      <MessageText message={message} />
      {waiver && (
        <Text size="sm" c="dimmed" className="user-text">
          {t('audit.reason', waiver)}
        </Text>
      )}
    </>
  );
}

export interface FindingsProps {
  summary: RuleSummary;
  /** Null while the arrow keys move through the rules. */
  position: number | null;
  /** An audit is running, so what is shown may be about to change. */
  busy: boolean;
  onMove: (position: number) => void;
  onRelinked: () => void;
  onWaived: () => Promise<void>;
}

export function Findings({
  summary,
  position,
  busy,
  onMove,
  onRelinked,
  onWaived,
}: FindingsProps): ReactNode {
  const { t } = useTranslation();
  const { rule } = summary;
  const offset = Math.floor((position ?? 0) / PAGE_SIZE) * PAGE_SIZE;
  const { data, problem, refetch } = useCommand('audit.findings', { rule, offset, limit: PAGE_SIZE });
  const shownFor = useRef(summary);
  useEffect(() => {
    if (shownFor.current !== summary) void refetch();
    shownFor.current = summary;
  }, [summary, refetch]);

  const total = data?.total ?? 0;
  const chosen = position === null ? undefined : data?.findings[position - offset];
  const step = (by: number): false | (() => void) =>
    position !== null && (() => onMove(Math.max(0, Math.min(position + by, total - 1))));
  useShortcuts(
    {
      ArrowDown: step(1),
      ArrowUp: step(-1),
      PageDown: step(PAGE_SIZE),
      PageUp: step(-PAGE_SIZE),
    },
    { PageUp: t('common.turnPage'), PageDown: t('common.turnPage') },
  );
  return (
    <>
      <ProblemAlert problem={problem} />
      <AuditList label={t('audit.findings')} hasSelection={chosen !== undefined} className="audit-findings">
        {data?.findings.map((finding, index) => (
          <AuditRow key={finding.key} selected={finding === chosen} onSelect={() => onMove(offset + index)}>
            <Description finding={finding} />
          </AuditRow>
        ))}
      </AuditList>
      <Group gap="xs" mih={30}>
        {position === null && (
          <KeyButton size="xs" shortcut={t('common.keys.enter')} onClick={() => onMove(0)}>
            {t('audit.choose')}
          </KeyButton>
        )}
        {chosen && position !== null && (
          <>
            <FixButtons finding={chosen} position={position} onRelinked={onRelinked} />
            <WaiverButtons
              rule={rule}
              finding={chosen}
              open={Number(!chosen.waiver)}
              waived={Number(Boolean(chosen.waiver))}
              busy={busy}
              onWaived={onWaived}
            />
          </>
        )}
        <Pagination
          ml="auto"
          size="sm"
          siblings={0}
          total={Math.ceil(total / PAGE_SIZE)}
          value={offset / PAGE_SIZE + 1}
          onChange={(page) => onMove((page - 1) * PAGE_SIZE)}
          withControls={false}
          hideWithOnePage
        />
      </Group>
    </>
  );
}
