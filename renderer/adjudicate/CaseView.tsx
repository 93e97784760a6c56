import { WaitingForJob } from '../common/WaitingForJob.tsx';
import './adjudicate.css';
import { Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { EditEffect } from '../../shared/commands/authoring.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useCommand } from '../common/queries.ts';
import { EditButton } from '../items/EditButton.tsx';
import { CasePlayer } from './CasePlayer.tsx';
import { HistoryButton } from './HistoryButton.tsx';
import { LabelTable } from './LabelTable.tsx';
import { RulingForm } from './RulingForm.tsx';
import type { LastAction } from './rulings.ts';

interface CaseViewProps {
  id: string;
  /** False for a case that was opened from another screen and is not in the queue beside it. */
  isListed: boolean;
  onRuled: (done: LastAction) => void;
  onEdited: (effect: EditEffect) => void;
  onUndone: () => void;
}

export function CaseView({ id, isListed, onRuled, onEdited, onUndone }: CaseViewProps): ReactNode {
  const { data: current, problem, refetch } = useCommand('adjudicate.open', { id });
  // An edit may need another prefix, but should not clear a ruling that is half made.
  const [edits, setEdits] = useState(0);
  if (!current) {
    return (
      <Stack flex={1}>
        <ProblemAlert problem={problem} />
        <WaitingForJob when={!problem} />
      </Stack>
    );
  }
  return (
    <div className="workbench" data-item={id}>
      <Stack gap="xs" mih={0}>
        <CasePlayer key={edits} current={current} showsId={!isListed}>
          <EditButton
            id={id}
            onEdited={(effect) => {
              if (effect.revised === 0) {
                void refetch();
                setEdits(edits + 1);
              }
              onEdited(effect);
            }}
          />
          <HistoryButton size="xs" id={id} onUndone={onUndone} />
        </CasePlayer>
        <div tabIndex={0} style={{ maxHeight: '42%', overflowY: 'auto' }}>
          <LabelTable current={current} />
        </div>
      </Stack>
      <RulingForm current={current} onRuled={onRuled} onOutdated={() => void refetch()} />
    </div>
  );
}
