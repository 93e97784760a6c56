import { create } from 'zustand';
import type { OpenRequest } from '../../shared/desktop.ts';
import type { Message } from '../../shared/problem.ts';

export type Refusal = Exclude<OpenRequest['kind'], 'pack' | 'project'> | 'dialog';

/** The dialogs and notices that can show over any screen. */
interface ShellState {
  dialog: 'newProject' | 'shortcuts' | 'soundCheck' | null;
  /** Leaves the project, once the user has agreed to cancel its jobs. */
  leaving: (() => void) | null;
  /** Why the last thing dropped or chosen in a menu did not open. */
  failure: { problem: Message } | { refusal: Refusal; name: string } | null;
}

export const useShell = create<ShellState>(() => ({ dialog: null, leaving: null, failure: null }));

export function showDialog(dialog: ShellState['dialog']): void {
  useShell.setState({ dialog });
}
