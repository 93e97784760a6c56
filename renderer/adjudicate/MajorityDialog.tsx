import { Alert, Badge, Button, Divider, Group, Stack, Table, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MajorityOutcome, MajoritySelection } from '../../shared/commands/bulk-rulings.ts';
import { MAX_TEXT_LENGTH } from '../../shared/labels.ts';
import { message } from '../../shared/problem.ts';
import { dateAndTime, listOf, runOn } from '../common/format.ts';
import { JobProgress } from '../common/JobProgress.tsx';
import { DialogKeyButton, KeyButton } from '../common/Keys.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { useCommand } from '../common/queries.ts';
import { useJob } from '../common/use-job.ts';
import { useUnsaved } from '../common/use-unsaved.ts';
import { Dialog, ReadFirst } from '../items/Dialog.tsx';

function AcceptedRows({ accepted: { rows, total } }: Pick<MajorityOutcome, 'accepted'>): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label={t('majority.rulings')}
      style={{ maxHeight: 140, overflowY: 'auto' }}
    >
      <Table fz="xs" verticalSpacing={3} layout="fixed">
        <Table.Tbody>
          {rows.map(({ id, answer, votes, labels, againstProposal, alsoSplit }) => (
            <Table.Tr key={id}>
              <Table.Td className="user-text">{id}</Table.Td>
              <Table.Td w={110}>
                {answer === 'no' ? t('majority.no') : t('majority.letter', { answer })}
              </Table.Td>
              <Table.Td w={100} className="numeric">
                {t('majority.votes', { votes, labels })}
              </Table.Td>
              <Table.Td w={160} className="numeric">
                {alsoSplit &&
                  t('majority.alsoSplit', {
                    question: t(`practice.questions.${alsoSplit.question}`),
                    votes: alsoSplit.votes,
                    labels,
                  })}
              </Table.Td>
              <Table.Td w={150}>
                {againstProposal && (
                  <Badge size="xs" tt="none" color="yellow" variant="light">
                    {t('majority.againstProposal')}
                  </Badge>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {total > rows.length && (
        <Text size="xs" c="dimmed">
          {t('majority.more', { count: total - rows.length })}
        </Text>
      )}
    </div>
  );
}

function LeftItems({ left }: Pick<MajorityOutcome, 'left'>): ReactNode {
  const { t } = useTranslation();
  if (left.length === 0) return null;
  return (
    <>
      <Text size="sm" fw={600}>
        {t('majority.left', { count: left.reduce((sum, { total }) => sum + total, 0) })}
      </Text>
      {left.map(({ reason, total, ids }) => (
        <Group key={reason} gap="xs" wrap="nowrap" align="flex-start" data-reason={reason}>
          <Badge variant="default" miw={36} flex="none">
            {total}
          </Badge>
          <Stack gap={0} miw={0}>
            <Text size="sm">
              <MessageText message={message(`majority.left.${reason}`)} />
            </Text>
            <Text size="xs" c="dimmed" lineClamp={2} title={listOf(ids)}>
              {listOf(ids)}
            </Text>
          </Stack>
        </Group>
      ))}
    </>
  );
}

/** The batches that can be undone, whoever made them and whenever. U undoes the latest. */
function Batches({ onUndo }: { onUndo: (batch: number) => void }): ReactNode {
  const { t } = useTranslation();
  const { data: batches = [], problem } = useCommand('majority.batches', undefined);
  if (batches.length === 0) return <ProblemAlert problem={problem} />;
  return (
    <>
      <Divider label={t('majority.batches')} labelPosition="left" />
      <Stack gap={4} mah={110} style={{ overflowY: 'auto' }}>
        {batches.map(({ batch, name, createdAt, inForce, total }, index) => {
          const button = {
            size: 'xs',
            variant: 'default',
            flex: 'none',
            onClick: () => onUndo(batch),
            children: t('common.undo'),
          };
          return (
            <Group key={batch} justify="space-between" wrap="nowrap">
              <Text size="sm" truncate>
                {[dateAndTime(createdAt), name, t('majority.inForce', { inForce, total })].join(' · ')}
              </Text>
              {index === 0 ? <DialogKeyButton shortcut="U" {...button} /> : <Button {...button} />}
            </Group>
          );
        })}
      </Stack>
    </>
  );
}

interface MajorityDialogProps {
  selection: MajoritySelection;
  onRuled: () => void;
  onClose: () => void;
}

/** Says what accepting the majority would do, does it, and undoes it. */
export function MajorityDialog({ selection, onRuled, onClose }: MajorityDialogProps): ReactNode {
  const { t } = useTranslation();
  const { data: preview, problem, progress, refetch } = useCommand('majority.preview', selection);
  const accepting = useJob('majority.accept');
  const undoing = useJob('majority.undo');
  const typed = useUnsaved<string>(['majority'], null);
  const reason = typed.value ?? '';
  const running = [accepting, undoing].find((job) => job.running);
  const done = accepting.result;
  const outcome = done ?? preview;
  const count = outcome?.accepted.total ?? 0;
  const mayAccept = preview && !done && !running && count > 0;
  const isEverything = selection.ids === null && selection.except.length === 0;

  async function accept(): Promise<void> {
    if (!mayAccept) return;
    undoing.dismiss();
    if (!(await accepting.start({ previewId: preview.previewId, reason }))) return;
    typed.markSaved();
    onRuled();
  }

  async function undo(batch: number): Promise<void> {
    if (running || !(await undoing.start({ batch }))) return;
    onRuled();
    await refetch();
    accepting.dismiss();
  }

  function close(): void {
    running?.moveToBackground();
    accepting.dismiss();
    undoing.dismiss();
    typed.forget();
    onClose();
  }

  return (
    <Dialog
      size={700}
      onClose={close}
      title={t(isEverything ? 'majority.titleAll' : 'majority.titleSelected')}
    >
      <ReadFirst>
        {undoing.result && (
          <Alert color="gray" p="xs" role="status">
            {runOn([
              t('majority.undone', { count: undoing.result.undone }),
              undoing.result.untouched > 0 && t('majority.untouched', { count: undoing.result.untouched }),
            ])}
          </Alert>
        )}
        {outcome && (
          <>
            <Text size="sm" fw={600} role="status">
              {count === 0
                ? t('majority.none')
                : t(done ? 'majority.accepted' : 'majority.willAccept', { count })}
            </Text>
            {count > 0 && !done && (
              <Text size="sm" c="dimmed">
                {runOn([
                  t('majority.explanation'),
                  outcome.accepted.againstProposal > 0 &&
                    t('majority.overturns', { count: outcome.accepted.againstProposal }),
                ])}
              </Text>
            )}
            {count > 0 && <AcceptedRows accepted={outcome.accepted} />}
            <LeftItems left={outcome.left} />
          </>
        )}
        <ProblemAlert problem={problem ?? accepting.problem ?? undoing.problem} />
        <JobProgress job={running ?? { running: !outcome && !problem, progress }} />
        <Group justify="flex-end" mt="xs" wrap="nowrap" gap="xs">
          {mayAccept && (
            <TextInput
              flex={1}
              aria-label={t('majority.reason')}
              placeholder={t('majority.reason')}
              maxLength={MAX_TEXT_LENGTH}
              value={reason}
              onChange={(event) => typed.set(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && void accept()}
            />
          )}
          <KeyButton variant="default" shortcut={t('common.keys.escape')} onClick={close}>
            {t(mayAccept ? 'common.cancel' : 'common.close')}
          </KeyButton>
          {mayAccept && (
            <DialogKeyButton shortcut="A" onClick={() => void accept()}>
              {t('majority.accept', { count })}
            </DialogKeyButton>
          )}
        </Group>
        <Batches onUndo={(batch) => void undo(batch)} />
      </ReadFirst>
    </Dialog>
  );
}
