/** Holds every dialog, menu and tooltip. */
export const overlays = document.getElementById('overlays') as HTMLElement;

export const TEXT_FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio])';
const DIALOG = '[aria-modal=true]';
const CONTROL = ':is(input, textarea, select, button):enabled';

const topDialog = (): HTMLElement | undefined => [...overlays.querySelectorAll<HTMLElement>(DIALOG)].at(-1);

export const isDialogOpen = (): boolean => topDialog() !== undefined;

let dialogAtPress: HTMLElement | undefined;

/** True for the key that closes a dialog too, though the dialog is gone by the time the screen hears it. */
export const isKeyForDialog = (): boolean => dialogAtPress !== undefined;

export const isKeyForDialogAround = (element: Element | null): boolean =>
  dialogAtPress?.contains(element) ?? false;

const PUNCTUATION: Record<string, string> = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

/** The character at this key's place on a US keyboard, as Pinyin is typed on. */
export function characterAt({ code, shiftKey }: KeyboardEvent): string | undefined {
  if (code === 'Slash' && shiftKey) return '?';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? PUNCTUATION[code];
}

/** An input method reports 229 for its keys, even before it starts composing or with nowhere to compose. */
function isForInputMethod(event: KeyboardEvent): boolean {
  if (event.keyCode !== 229) return event.isComposing;
  return event.isComposing || (event.target as Element).matches(TEXT_FIELDS) || !characterAt(event);
}

function dropStrayKey(event: KeyboardEvent): void {
  if (isForInputMethod(event)) {
    event.stopImmediatePropagation();
    if (event.key === 'Enter') event.preventDefault();
  } else if (!event.repeat) {
    dialogAtPress = topDialog();
  } else if (dialogAtPress !== topDialog()) {
    // The key that opened or closed a dialog is still held.
    event.stopImmediatePropagation();
    event.preventDefault();
  }
}

/** Mantine moves the focus only in a later task, and not back at all from a dialog that is unmounted. */
function followDialogs(): void {
  const openers = new WeakMap<Element, HTMLElement>();
  let shown: HTMLElement | undefined;
  overlays.addEventListener('focusin', ({ target, relatedTarget }) => {
    const dialog = (target as Element).closest(DIALOG);
    if (dialog && relatedTarget instanceof HTMLButtonElement && !dialog.contains(relatedTarget))
      openers.set(dialog, relatedTarget);
  });
  new MutationObserver(() => {
    const [before, dialog] = [shown, topDialog()];
    if (dialog === before) return;
    shown = dialog;
    if (before && document.activeElement === document.body) openers.get(before)?.focus();
    if (!dialog || dialog.contains(document.activeElement)) return;
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog.querySelector(CONTROL);
    (first ?? dialog).focus({ preventScroll: true });
  }).observe(overlays, { childList: true, subtree: true });
}

/** Call before anything else listens for keys, so that no handler, Mantine's included, sees a stray one. */
export function guardKeyboard(): void {
  window.addEventListener('keydown', dropStrayKey, true);
  followDialogs();
}
