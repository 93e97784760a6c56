import { Alert, Button, Text } from '@mantine/core';
import { Check, FolderSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../shared/problem.ts';
import { call } from './api.ts';
import { carryOnAfterRestart } from './restarts.ts';
import { updateSession } from './session.ts';
import { useAction } from './use-action.ts';

/** Lets the user point to the project's new folder. The screen stays as it is, with whatever is typed there. */
export function MovedProjectAlert({ problem }: { problem: Message }): ReactNode {
  const { t } = useTranslation();
  const { t: describe } = useTranslation('messages');
  const { run, busy, problem: refusal } = useAction();
  const [solved, setSolved] = useState<Message | null>(null);

  async function relocate(): Promise<void> {
    const folder = await call('desktop.choosePath', { kind: 'folder', title: t('common.moved.choose') });
    if (!folder) return;
    updateSession(await call('project.relocate', { folder }));
    carryOnAfterRestart();
    setSolved(problem);
  }

  if (solved === problem)
    return (
      <Alert color="gray" icon={<Check size={18} />} p="xs" style={{ flexShrink: 0 }}>
        {t('common.moved.found')}
      </Alert>
    );
  const { code, params } = refusal ?? problem;
  return (
    <Alert color="red" icon={<FolderSearch size={18} />} p="xs" style={{ flexShrink: 0 }}>
      <Text size="sm" className="user-text">
        {describe(code, { replace: params })}
      </Text>
      <Button variant="default" size="xs" mt={6} loading={busy} onClick={() => run(relocate)}>
        {t('common.moved.choose')}
      </Button>
    </Alert>
  );
}
