import { Alert, Button, Group } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Receipt } from '../../shared/commands/merge.ts';
import { RETURN_EXTENSION } from '../../shared/packs/file-names.ts';
import { call } from '../common/api.ts';
import { Form } from '../common/Form.tsx';
import { PathField } from '../common/PathField.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useSession } from '../common/session.ts';
import { useAction } from '../common/use-action.ts';
import { Receipts } from './Receipts.tsx';

const countAdded = (receipts: Receipt[]): number => receipts.reduce((sum, { added }) => sum + added, 0);

/** Enter first previews, and then merges what was previewed. */
export function MergeReturns(): ReactNode {
  const { t } = useTranslation();
  const dropped = useSession(({ route }) => (route.screen === 'packs' ? route.returns : undefined));
  const [paths, setPaths] = useState(dropped ?? []);
  const [previewed, setPreviewed] = useState<{ paths: string[]; receipts: Receipt[] } | null>(null);
  const [merged, setMerged] = useState<number | null>(null);
  const { run, busy, problem } = useAction();
  const preview = previewed?.paths === paths ? previewed.receipts : null;

  async function advance(): Promise<void> {
    setMerged(null);
    if (!preview) return setPreviewed({ paths, receipts: await call('merge.preview', { paths }) });
    setMerged(countAdded(await call('merge.apply', { paths })));
    setPreviewed(null);
    setPaths([]);
  }

  const previewDropped = useEffectEvent(() => dropped && run(advance));
  useEffect(() => previewDropped(), []);

  return (
    <Form onSubmit={() => run(advance)}>
      <PathField
        kind="file"
        extensions={[RETURN_EXTENSION]}
        label={t('merge.file')}
        description={t('merge.fileHint')}
        value={paths.join(', ')}
        onChange={(place) => setPaths([place])}
        required
      />
      <ProblemAlert problem={problem} />
      {preview && <Receipts receipts={preview} />}
      {merged !== null && (
        <Alert color="teal" p="xs" icon={<CircleCheck size={18} />}>
          {t('merge.merged', { count: merged })}
        </Alert>
      )}
      <Group gap="xs">
        <Button type="submit" variant={preview ? 'filled' : 'default'} loading={busy}>
          {preview ? t('merge.apply', { count: countAdded(preview) }) : t('merge.preview')}
        </Button>
        {preview && (
          <Button variant="default" onClick={() => setPreviewed(null)}>
            {t('common.cancel')}
          </Button>
        )}
      </Group>
    </Form>
  );
}
