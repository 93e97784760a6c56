import { Alert, Stack } from '@mantine/core';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verification } from '../../../shared/commands/release.ts';
import { Names } from './Names.tsx';

export function VerificationResult({ folder, result }: { folder: string; result: Verification }): ReactNode {
  const { t } = useTranslation();
  const faults = (['changed', 'missing', 'extra'] as const).filter((kind) => result[kind].length > 0);
  const isIntact = faults.length === 0;
  return (
    <Alert
      p="xs"
      flex="none"
      color={isIntact ? 'teal' : 'red'}
      icon={isIntact ? <CircleCheck size={18} /> : <CircleAlert size={18} />}
      title={isIntact ? t('release.verify.intact', { count: result.files }) : t('release.verify.altered')}
    >
      <Stack gap={6}>
        <span className="user-text">{folder}</span>
        {faults.map((kind) => (
          <Names
            key={kind}
            title={t(`release.verify.${kind}`, { count: result[kind].length })}
            names={result[kind]}
          />
        ))}
      </Stack>
    </Alert>
  );
}
