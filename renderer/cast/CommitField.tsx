import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';

interface CommitFieldProps extends TextInputProps {
  value: string;
  /** Resolves to whether the text was taken. If not, it stays in the field. */
  onCommit: (text: string) => Promise<boolean>;
  /** Shown under text that was not taken. */
  refusal?: string;
}

/** A field that saves its text on being left. */
export function CommitField({ value, onCommit, refusal, ...input }: CommitFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState<string | null>(null);

  async function commit(): Promise<void> {
    if (typed === null || typed === refused) return;
    const text = typed.trim();
    // Emptied at once, so that the next description can be typed while this one is saved.
    if (value === '') setTyped(null);
    if (text === '' || text === value || (await onCommit(text)))
      return setTyped((now) => (now === typed ? null : now));
    setTyped((now) => now ?? typed);
    setRefused(typed);
  }

  return (
    <TextInput
      {...input}
      value={typed ?? value}
      error={typed !== null && typed === refused && (refusal ?? true)}
      onChange={(event) => {
        setTyped(event.currentTarget.value);
        setRefused(null);
      }}
      // Switching to another window also blurs the field, and must not save it.
      onBlur={(event) => document.activeElement !== event.currentTarget && void commit()}
    />
  );
}
