import { Alert, Loader } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from './session.ts';

/** Work that is over sooner than this is not shown, so that nothing flickers. */
export const SLOW_MS = 500;

export function useIsSlow(busy: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!busy) return undefined;
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [busy]);
  return busy && isSlow;
}

/** Explains why a call is slow while a job runs: writes take turns, and opening an item records that it was shown. */
export function WaitingForJob({ when, text }: { when: boolean; text?: string }): ReactNode {
  const { t } = useTranslation();
  const isJobRunning = useSession(({ runningJobs }) => runningJobs > 0);
  if (!useIsSlow(when && isJobRunning)) return null;
  return (
    <Alert color="gray" p="xs" icon={<Loader size={16} color="gray" />} h="fit-content" flex="none">
      {text ?? t('shell.jobs.waiting')}
    </Alert>
  );
}
