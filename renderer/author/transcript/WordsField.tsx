import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyHints } from '../../common/Keys.tsx';
import { MOD_LABEL } from '../../common/shortcuts.ts';
import { TAB_LABEL } from './keys.ts';
import type { TranscriptEditor } from './transcript-editor.ts';
import type { Typing } from './typed-words.ts';

/** Every way out of it saves. The keys of an input method never get here (see keyboard.ts). */
export function WordsField({
  transcript,
  typing: { id, text },
}: {
  transcript: TranscriptEditor;
  typing: Typing;
}): ReactNode {
  const { t } = useTranslation();
  const { words, cursor, queue } = transcript;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(field.current.textLength, field.current.textLength);
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, ctrlKey, metaKey, shiftKey, currentTarget } = event;
    if (!['Enter', 'Escape', 'Tab'].includes(key)) return;
    event.preventDefault();
    const splits = key === 'Enter' && (ctrlKey || metaKey);
    words.finish(splits ? currentTarget.value.slice(currentTarget.selectionStart) : undefined);
    if (key !== 'Tab') return;
    queue.add((timeMs) => cursor.step(timeMs, shiftKey ? -1 : 1));
    words.correct();
  }

  function onBlur(): void {
    // Going to another window, to look a word up, leaves the field open.
    if (document.activeElement !== field.current && words.typed.state.getState().openId === id)
      words.finish();
  }

  const enter = t('common.keys.enter');
  return (
    <div className="words-field">
      <textarea
        ref={field}
        aria-label={t('transcript.words')}
        value={text}
        onChange={({ currentTarget }) => words.typed.change(id, { text: currentTarget.value })}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      <KeyHints
        hints={[
          { keys: [enter], label: t('transcript.field.save') },
          { keys: [TAB_LABEL], label: t('transcript.field.next') },
          { keys: [`${MOD_LABEL} ${enter}`], label: t('transcript.field.split') },
        ]}
      />
    </div>
  );
}
