import { Drawer, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { guidelinesToShow } from '../../shared/guidelines/defaults.ts';
import { languageOf } from '../../shared/language.ts';
import { call } from '../common/api.ts';
import { KeyButton } from '../common/Keys.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { GuidelinesText } from './GuidelinesText.tsx';

const CAPTURE = { capture: true };

/** Opens the guidelines over the screen, which keeps its state and takes no keys meanwhile. */
export function GuidelinesButton(): ReactNode {
  const { t, i18n } = useTranslation();
  const { data, problem } = useCommand('guidelines.current', undefined);
  const marking = useAction();
  const [opened, setOpened] = useState(false);
  const focusedBefore = useRef<Element | null>(null);

  // Opening and closing render synchronously, so that the very next key goes to the right element.
  function close(): void {
    flushSync(() => setOpened(false));
    if (
      focusedBefore.current instanceof HTMLTextAreaElement ||
      focusedBefore.current instanceof HTMLInputElement
    )
      focusedBefore.current.focus();
  }

  function open(): void {
    focusedBefore.current = document.activeElement;
    // The drawer takes the focus only in a later task, and a key would reach the field before that.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    flushSync(() => setOpened(true));
    if (data) marking.run(() => call('guidelines.markRead', { version: data.version }));
  }

  useShortcuts({ g: open, 'mod+g': open }, { 'mod+g': t('shell.screens.guidelines') });
  // Taken before the screen's shortcuts, which would otherwise get the key that closes the guidelines.
  useWindowEvent(
    'keydown',
    (event) => {
      if (!opened || !['g', 'G', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) close();
    },
    CAPTURE,
  );

  const changed = data && data.versionRead !== null && data.versionRead < data.version;
  return (
    <>
      {changed && (
        <Text size="sm" fw={600} c="var(--mantine-color-orange-light-color)">
          {t('guidelines.changed')}
        </Text>
      )}
      <KeyButton
        shortcut="G"
        size="xs"
        variant={data && data.versionRead !== data.version ? 'outline' : 'default'}
        onClick={open}
      >
        {t('shell.screens.guidelines')}
      </KeyButton>
      {opened && (
        <Drawer
          opened
          onClose={close}
          closeOnEscape={false}
          returnFocus={false}
          position="right"
          size={560}
          title={data && t('guidelines.title', { version: data.version })}
          overlayProps={{ backgroundOpacity: 0.25 }}
          closeButtonProps={{ 'aria-label': t('common.close') }}
        >
          <ProblemAlert problem={problem ?? marking.problem} />
          <div data-autofocus tabIndex={-1} style={{ outline: 'none' }}>
            {data && <GuidelinesText text={guidelinesToShow(data.text, languageOf(i18n.language))} />}
          </div>
        </Drawer>
      )}
    </>
  );
}
