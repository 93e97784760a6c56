import { Kbd, Stack, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDialogShortcuts } from './shortcuts.ts';

interface KeyOptionProps {
  shortcut: string;
  title: string;
  disabled?: boolean;
  onChoose: () => void;
  /** What choosing it costs. */
  children: ReactNode;
}

/** One of the ways that a dialog offers, on a key of its own. */
export function KeyOption({ shortcut, title, disabled, onChoose, children }: KeyOptionProps): ReactNode {
  const ref = useDialogShortcuts<HTMLButtonElement>({ [shortcut.toLowerCase()]: !disabled && onChoose });
  return (
    <UnstyledButton
      ref={ref}
      className="choice"
      py={6}
      style={{ alignItems: 'baseline' }}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onChoose}
    >
      <Kbd size="xs" aria-hidden>
        {shortcut}
      </Kbd>
      <Stack gap={2} flex={1}>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        <Stack gap={4}>{children}</Stack>
      </Stack>
    </UnstyledButton>
  );
}
