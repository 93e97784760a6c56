import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const ENCODINGS = [
  'utf-8',
  'gbk',
  'utf-16le',
  'utf-16be',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1252',
  'windows-1251',
] as const;

interface EncodingFieldProps {
  value: string | undefined;
  onChange: (encoding: string) => void;
  label?: string;
  /** Offers to leave it to the reader, as the empty value. */
  canDetect?: boolean;
}

export function EncodingField({ value, onChange, label, canDetect }: EncodingFieldProps): ReactNode {
  const { t } = useTranslation();
  const named = ENCODINGS.map((name) => ({ value: name, label: t(`importing.encodings.${name}`) }));
  return (
    <NativeSelect
      w={230}
      label={label ?? t('importing.encoding')}
      data={canDetect ? [{ value: '', label: t('common.automatic') }, ...named] : named}
      value={value ?? (canDetect ? '' : ENCODINGS[0])}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
