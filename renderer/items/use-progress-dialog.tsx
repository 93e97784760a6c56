import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '../../shared/job.ts';
import type { CallOptions } from '../common/api.ts';
import { JobProgress } from '../common/JobProgress.tsx';
import { Dialog } from './Dialog.tsx';

export interface ProgressDialog {
  watch: <Result>(send: (options: CallOptions) => Promise<Result>) => Promise<Result>;
  /** Null unless the work is long enough to report progress. */
  dialog: ReactNode;
}

/** Shows the progress of work on many items, which can be cancelled. */
export function useProgressDialog(): ProgressDialog {
  const { t } = useTranslation();
  const [working, setWorking] = useState<{ progress: Progress; cancel: () => void } | null>(null);
  return {
    watch(send) {
      const controller = new AbortController();
      const onProgress = (progress: Progress): void =>
        setWorking({ progress, cancel: () => controller.abort() });
      return send({ signal: controller.signal, onProgress }).finally(() => setWorking(null));
    },
    dialog: working && (
      <Dialog title={t('editing.working')} onClose={working.cancel} styles={{ body: { paddingTop: 4 } }}>
        <JobProgress job={{ ...working, running: true }} />
      </Dialog>
    ),
  };
}
