import { Anchor, Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Form } from '../common/Form.tsx';
import { JobProgress } from '../common/JobProgress.tsx';
import { KeyHints } from '../common/Keys.tsx';
import { PathField } from '../common/PathField.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { navigate, useSession } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useJob } from '../common/use-job.ts';
import { useCommand } from '../common/queries.ts';
import { AdvancedFields } from './AdvancedFields.tsx';
import { modelOf, requestOf, useRunDraft } from './draft.ts';
import { InputCheckResult } from './InputCheckResult.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { ModelFields } from './ModelFields.tsx';
import { PreviewDialog } from './PreviewDialog.tsx';
import { TextsDialog } from './TextsDialog.tsx';

const formElement = (): HTMLFormElement | null => document.querySelector('main form');

export function showResultsIfStillHere(): void {
  if (useSession.getState().route.screen === 'evaluate') navigate({ screen: 'results' });
}

export function RunForm({ suggested }: { suggested: string }): ReactNode {
  const { t } = useTranslation();
  const { draft, change } = useRunDraft();
  const run = useJob('evaluation.start');
  const check = useJob('evaluation.checkInput');
  const preview = useJob('evaluation.preview');
  const keys = useCommand('keys.list', undefined);
  const [dataset, setDataset] = useState(run.running ? draft.startedOn : suggested);
  const [dialog, setDialog] = useState<'keys' | 'texts' | null>(null);
  const jobs = [run, check, preview];
  const busy = jobs.find(({ running }) => running);
  const request = requestOf(draft, dataset);
  const model = JSON.stringify(modelOf(draft));
  const getsSound =
    draft.provider !== 'baseline' && (draft.input === 'audio-video' || draft.input === 'audio');

  function begin(work: () => Promise<unknown>): void {
    if (busy || !formElement()?.reportValidity()) return;
    for (const job of jobs) if (job.problem) job.dismiss();
    void work();
  }
  const start = (): void =>
    begin(async () => {
      change({ startedOn: dataset });
      if (await run.start(request)) showResultsIfStillHere();
    });
  const checkInput = (): void =>
    begin(() => {
      change({ checked: model });
      return check.start(request);
    });
  // For when the focus is in no field, as after a failed start.
  useShortcuts({ Enter: start });

  return (
    <>
      <Form maw={720} onSubmit={start}>
        <Fieldset variant="unstyled" disabled={Boolean(busy)}>
          <Stack gap="sm">
            <PathField
              kind="folder"
              label={t('evaluate.dataset')}
              description={t('evaluate.datasetHint')}
              value={dataset}
              onChange={setDataset}
              required
              autoFocus
            />
            {!suggested && !dataset && (
              <Text size="sm" c="dimmed">
                {t('evaluate.noRelease')}{' '}
                <Anchor
                  component="button"
                  type="button"
                  inherit
                  onClick={() => navigate({ screen: 'release' })}
                >
                  {t('evaluate.goToRelease')}
                </Anchor>
              </Text>
            )}
            <ModelFields keyNames={keys.data?.names ?? []} onManageKeys={() => setDialog('keys')} />
            <PathField
              kind="file"
              extensions={['json']}
              label={t('evaluate.judges')}
              description={t('evaluate.judgesHint')}
              placeholder={t('evaluate.optional')}
              value={draft.judgesFile}
              onChange={(judgesFile) => change({ judgesFile })}
            />
            <Button
              variant="subtle"
              size="compact-sm"
              w="fit-content"
              pl={2}
              aria-expanded={draft.showsAdvanced}
              leftSection={draft.showsAdvanced ? <ChevronDown size={16} /> : <ChevronRight size={16} />}
              onClick={({ currentTarget }) => {
                flushSync(() => change({ showsAdvanced: !draft.showsAdvanced }));
                currentTarget.scrollIntoView();
              }}
            >
              {t('evaluate.advanced')}
            </Button>
            {draft.showsAdvanced && <AdvancedFields onEditTexts={() => setDialog('texts')} />}
          </Stack>
        </Fieldset>
        <Stack gap="sm" py="xs" className="form-actions">
          <ProblemAlert problem={run.problem ?? check.problem ?? preview.problem} />
          {check.result && draft.checked === model && <InputCheckResult check={check.result} />}
          {busy && <JobProgress job={busy} />}
          {run.running && (
            <Text size="sm" c="dimmed">
              {t('evaluate.runningHint')}
            </Text>
          )}
          {/* These buttons keep the focus during a check or a dry run, or the next Enter would start the run. */}
          {!run.running && (
            <Group gap="sm">
              <Button type="submit" disabled={Boolean(busy)}>
                {t('evaluate.start')}
              </Button>
              <KeyHints hints={[{ keys: [t('common.keys.enter')], label: t('evaluate.startHint') }]} />
              <Group gap="xs" ml="auto">
                {getsSound && (
                  <Button variant="default" title={t('evaluate.check.hint')} onClick={checkInput}>
                    {t('evaluate.check.start')}
                  </Button>
                )}
                <Button variant="default" onClick={() => begin(() => preview.start(request))}>
                  {t('evaluate.preview.title')}
                </Button>
              </Group>
            </Group>
          )}
        </Stack>
      </Form>
      {dialog === 'keys' && <KeysDialog keys={keys} onClose={() => setDialog(null)} />}
      {dialog === 'texts' && <TextsDialog onClose={() => setDialog(null)} />}
      {preview.result && <PreviewDialog preview={preview.result} onClose={preview.dismiss} />}
    </>
  );
}
