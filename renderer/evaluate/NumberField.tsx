import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRunDraft, type NumberValues } from './draft.ts';

export function NumberField({ name, ...field }: NumberInputProps & { name: keyof NumberValues }): ReactNode {
  const { t } = useTranslation();
  const { draft, change } = useRunDraft();
  return (
    <NumberInput
      label={t(`evaluate.${name}`)}
      allowDecimal={false}
      allowNegative={false}
      value={draft[name]}
      onChange={(value) => change({ [name]: value })}
      {...field}
    />
  );
}
