import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type KeyboardEvent as ReactKeyboardEvent,
  type RefObject,
} from 'react';
import { characterAt, isKeyForDialog, isKeyForDialogAround, TEXT_FIELDS } from './keyboard.ts';

/**
 * Keys as `event.key` spells them, letters in lower case; `mod+` is Ctrl, or Command on a Mac.
 * Shift is ignored unless a `shift+` entry takes it.
 */
export type Shortcuts = Record<string, (() => void) | false | undefined>;

export const MOD_LABEL = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl';

const HELD_KEYS = new Set([
  ',',
  '.',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'PageUp',
  'PageDown',
]);

/** A text field has its own use for these. */
const FIELD_KEYS = new Set(['mod+a', 'mod+z']);

function nameOf(event: KeyboardEvent): string {
  // The digit row needs Shift on some layouts, and an input method hides a key or makes it full-width.
  const byPlace = event.code.startsWith('Digit') || event.keyCode === 229 || /\P{ASCII}/u.test(event.key);
  const key =
    (byPlace && characterAt(event)) || (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  return event.ctrlKey || event.metaKey ? `mod+${key}` : key;
}

export interface LiveKey {
  name: string;
  label: string | undefined;
}

const listening = new Set<LiveKey[]>();

/** Every key that does something now. */
export const liveKeys = (): LiveKey[] => [...listening].flat();

/**
 * Listens while the component is shown. Nothing fires while text is typed or composed, or behind a dialog.
 * `labels` tell the shortcut sheet about the keys that the page does not show.
 */
export function useShortcuts(shortcuts: Shortcuts, labels: Record<string, string> = {}): void {
  useLayoutEffect(() => {
    const keys = Object.keys(shortcuts).flatMap((name) =>
      shortcuts[name] ? { name, label: labels[name] } : [],
    );
    listening.add(keys);
    return () => void listening.delete(keys);
  });
  useKeys(shortcuts, () => !isKeyForDialog());
}

/** Listens while the dialog around the returned ref's element is the top one. */
export function useDialogShortcuts<Inside extends Element>(shortcuts: Shortcuts): RefObject<Inside | null> {
  const inside = useRef<Inside>(null);
  useKeys(shortcuts, () => isKeyForDialogAround(inside.current));
  return inside;
}

function useKeys(shortcuts: Shortcuts, isAddressed: () => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || !isAddressed()) return;
    const name = nameOf(event);
    const target = event.target as HTMLElement;
    if (target.matches(TEXT_FIELDS) && (!name.startsWith('mod+') || FIELD_KEYS.has(name))) return;
    if ((name === 'Enter' || name === ' ') && target.matches('button, a, input, summary')) return;
    const action = (event.shiftKey && shortcuts[`shift+${name}`]) || shortcuts[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || HELD_KEYS.has(name)) action();
  });

  // Before the first paint, so that a key pressed as soon as the screen shows is not lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

/** For a text field: Enter ends it with `onDone`, Shift+Enter is a new line, and Esc returns to the shortcuts. */
export function fieldKeys(onDone?: () => void): (event: ReactKeyboardEvent<HTMLElement>) => void {
  return (event) => {
    if (event.shiftKey || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.currentTarget.blur();
    if (event.key === 'Enter') onDone?.();
  };
}
