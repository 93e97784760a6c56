import { useState, type ReactNode } from 'react';
import type { EditEffect } from '../../shared/commands/authoring.ts';
import type { CallOptions } from '../common/api.ts';
import { useAction, type Action } from '../common/use-action.ts';
import { ConfirmEdit, costsOf, type EditCosts } from './ConfirmEdit.tsx';
import { useProgressDialog } from './use-progress-dialog.tsx';

type Send = (how: { dryRun: boolean; minor: boolean }, watch: CallOptions) => Promise<EditEffect>;

export interface Editing extends Omit<Action, 'run'> {
  /** Does a dry run, and then the change. */
  attempt: (send: Send, act?: { restores: boolean }) => void;
  /** The warning, while it waits for an answer, or the progress of a long edit. */
  warning: ReactNode;
}

/** A change that would strand items is always asked about. */
export function useEdit(
  onDone: (effect: EditEffect) => void,
  mustAsk: (effect: EditEffect) => boolean,
): Editing {
  const [asking, setAsking] = useState<{ costs: EditCosts; send: Send; restores?: boolean } | null>(null);
  const { run, busy, problem } = useAction();
  const { watch, dialog } = useProgressDialog();
  const watched = (send: Send, dryRun: boolean, minor = false): Promise<EditEffect> =>
    watch((options) => send({ dryRun, minor }, options));

  const attempt: Editing['attempt'] = (send, act) =>
    run(async () => {
      const effect = await watched(send, true);
      if (!effect.stranding && !mustAsk(effect)) return onDone(await watched(send, false));
      return setAsking({ costs: await costsOf(effect, () => watched(send, true, true)), send, ...act });
    });
  const warning = asking && (
    <ConfirmEdit
      {...asking.costs}
      restores={asking.restores}
      busy={busy}
      onClose={() => setAsking(null)}
      onConfirm={(minor) =>
        run(() =>
          watched(asking.send, false, minor)
            .finally(() => setAsking(null))
            .then(onDone),
        )
      }
    />
  );
  return { attempt, warning: dialog ?? warning, busy, problem };
}
