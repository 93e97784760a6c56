import { Button, Group, Kbd, Text, type ButtonProps } from '@mantine/core';
import type { ReactNode, Ref } from 'react';
import { useDialogShortcuts } from './shortcuts.ts';

export interface KeyHint {
  keys: string[];
  label: string;
}

export function KeyHints({ hints }: { hints: KeyHint[] }): ReactNode {
  return (
    <Group gap="md" className="key-hints" style={{ rowGap: 4 }}>
      {hints.map(({ keys, label }) => (
        <Group key={label} className="key-hint" gap={4} wrap="nowrap">
          {keys.map((key) => (
            <Kbd key={key} size="xs">
              {key}
            </Kbd>
          ))}
          <Text size="xs" c="dimmed">
            {label}
          </Text>
        </Group>
      ))}
    </Group>
  );
}

/** For the shortcut sheet alone: the keys of a screen that has too many to show, by topic. */
export function KeyList({ groups }: { groups: { title: string; keys: KeyHint[] }[] }): ReactNode {
  return (
    <div className="key-list" hidden>
      {groups.map(({ title, keys }) => (
        <div key={title} role="group" aria-label={title}>
          <KeyHints hints={keys} />
        </div>
      ))}
    </div>
  );
}

type KeyButtonProps = ButtonProps & { shortcut: string; ref?: Ref<HTMLButtonElement> } & (
    | { onClick: () => void }
    | { type: 'submit'; onClick?: never }
  );

/** A button that shows the key which does the same. */
export function KeyButton({ shortcut, ...button }: KeyButtonProps): ReactNode {
  const key = (
    <Kbd size="xs" aria-hidden>
      {shortcut}
    </Kbd>
  );
  return <Button px="sm" aria-keyshortcuts={shortcut} rightSection={key} {...button} />;
}

/** In a dialog, where the screen's shortcuts are off, the button listens for its own letter. */
export function DialogKeyButton(button: KeyButtonProps): ReactNode {
  const ref = useDialogShortcuts<HTMLButtonElement>({ [button.shortcut.toLowerCase()]: button.onClick });
  return <KeyButton ref={ref} {...button} />;
}
