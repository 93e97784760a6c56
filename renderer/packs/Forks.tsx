import { Button, Group, Modal, Paper, Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Fork } from '../../shared/commands/merge.ts';
import { describeJudgement } from '../adjudicate/wording.ts';
import { call } from '../common/api.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';

function ForkChoice({ fork, onChosen }: { fork: Fork; onChosen: () => void }): ReactNode {
  const { data, problem } = useCommand('forks.open', fork);
  const choosing = useAction();
  const saw = data?.labels.map(({ id }) => id) ?? [];
  return (
    <Stack gap="xs">
      <ProblemAlert problem={problem ?? choosing.problem} />
      {data?.labels.map(({ id, judgement, inForce }) => (
        <Paper key={id} withBorder p="xs">
          <Group wrap="nowrap" justify="space-between">
            <Text size="sm" className="user-text">
              {describeJudgement(judgement, data.item.kind === 'turn' ? data.item.cast : [])}
            </Text>
            <Button
              size="xs"
              variant="default"
              disabled={inForce}
              style={{ flexShrink: 0 }}
              onClick={() =>
                choosing.run(() => call('forks.choose', { ...fork, labelId: id, saw }).then(onChosen))
              }
            >
              {t(inForce ? 'merge.inForce' : 'merge.choose')}
            </Button>
          </Group>
        </Paper>
      ))}
    </Stack>
  );
}

export function Forks({ forks }: { forks: Fork[] }): ReactNode {
  const [open, setOpen] = useState<Fork | null>(null);
  return (
    <>
      <Text size="sm" c="dimmed">
        {t('merge.forksHint')}
      </Text>
      <Group gap="xs">
        {forks.map((fork) => (
          <Button
            key={`${fork.item} ${fork.personId}`}
            size="xs"
            color="orange"
            variant={fork.settled ? 'default' : 'light'}
            leftSection={fork.settled && <Check size={14} aria-label={t('merge.settled')} />}
            onClick={() => setOpen(fork)}
          >
            {fork.item} · {fork.name}
          </Button>
        ))}
      </Group>
      {open && (
        <Modal
          opened
          onClose={() => setOpen(null)}
          size="lg"
          title={t('merge.whichCounts', { name: open.name, id: open.item })}
          closeButtonProps={{ 'aria-label': t('common.close') }}
        >
          <ForkChoice fork={open} onChosen={() => setOpen(null)} />
        </Modal>
      )}
    </>
  );
}
