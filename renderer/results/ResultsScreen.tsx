import { Loader } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunDetails } from '../../shared/analysis/details.ts';
import type { Destination } from '../../shared/commands/evaluation.ts';
import { isTrial } from '../../shared/evaluation/trial.ts';
import { call } from '../common/api.ts';
import { EmptyState } from '../common/EmptyState.tsx';
import { JobProgress } from '../common/JobProgress.tsx';
import { KeyButton } from '../common/Keys.tsx';
import { Notes } from '../common/Notes.tsx';
import { Page } from '../common/Page.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { navigate } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useJob } from '../common/use-job.ts';
import { useCommand } from '../common/queries.ts';
import type { PanelChoice } from '../evaluate/draft.ts';
import { TrialOffer } from '../evaluate/TrialOffer.tsx';
import { AddJudgesDialog } from './AddJudgesDialog.tsx';
import { ConfirmResumeDialog } from './ConfirmResumeDialog.tsx';
import { RenameDialog } from './RenameDialog.tsx';
import { ResultTabs } from './ResultTabs.tsx';
import { RunFilter } from './RunFilter.tsx';
import { useExport } from './use-export.tsx';
import { useRunExport } from './use-run-export.tsx';

const newRun = (): void => navigate({ screen: 'evaluate' });

export function ResultsScreen(): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string[]>([]);
  const [dataset, setDataset] = useState<string>();
  const selection = { runs: chosen, dataset };
  const { data, problem } = useCommand('results.analyse', { ...selection, tasks: [] });
  const started = useJob('evaluation.start');
  const resumed = useJob('evaluation.resume');
  const judging = useJob('evaluation.judge');
  const jobs = [started, resumed, judging];
  const { data: projectJobs = [] } = useCommand('jobs.list', undefined);
  const importing = useAction();
  const [toResume, setToResume] = useState<{ name: string; whole: boolean } | null>(null);
  const ended = started.result ?? resumed.result;
  const report = useExport();
  const runExport = useRunExport();
  const [toJudge, setToJudge] = useState<RunDetails | null>(null);
  const [toRename, setToRename] = useState<RunDetails | null>(null);
  // The filter goes on offering every run while only some are analysed.
  const [offered, setOffered] = useState<RunDetails[]>([]);
  const shown = data?.analysis.runs ?? [];
  if (shown.some(({ name }) => !offered.some((run) => run.name === name))) setOffered(shown);
  const renamed = offered.map(
    (run) => shown.find(({ name, modelName }) => name === run.name && modelName !== run.modelName) ?? run,
  );
  if (renamed.some((run, index) => run !== offered[index])) setOffered(renamed);

  function resume(run: { name: string; whole: boolean }, confirmed: Destination[]): void {
    setToResume(null);
    for (const job of jobs) job.dismiss();
    void resumed.start({ ...run, confirmed });
  }

  function judge({ name }: RunDetails, panel: PanelChoice & { dataset?: string }): void {
    setToJudge(null);
    for (const job of jobs) job.dismiss();
    void judging.start({ name, ...panel });
  }

  function importPublished(): void {
    importing.run(async () => {
      const folder = await call('desktop.choosePath', { kind: 'folder', title: t('results.importTitle') });
      if (!folder) return;
      await call('results.importPublished', { folder });
      setChosen([]);
    });
  }

  const hasRuns = offered.length > 0;
  const openCases = (): void => navigate({ screen: 'cases', runs: shown.map(({ name }) => name) });
  const writeReport = (): void =>
    report.save('report', 'html', (file) => call('results.writeReport', { ...selection, file }));
  useShortcuts({ n: newRun, i: importPublished, c: hasRuns && openCases, r: hasRuns && writeReport });

  // A run may have been started before this sign-in, or by someone else.
  const busy =
    jobs.some(({ running }) => running) ||
    projectJobs.some((job) => !job.ended && job.command.startsWith('evaluation.'));
  const waysIn = (
    <>
      <KeyButton shortcut="I" variant="default" loading={importing.busy} onClick={importPublished}>
        {t('results.import')}
      </KeyButton>
      <KeyButton shortcut="N" onClick={newRun}>
        {t('results.newRun')}
      </KeyButton>
    </>
  );
  const actions = hasRuns && (
    <>
      {offered.length > 1 && <RunFilter runs={offered} chosen={chosen} onChange={setChosen} />}
      <KeyButton shortcut="C" variant="default" onClick={openCases}>
        {t('results.cases')}
      </KeyButton>
      <KeyButton shortcut="R" variant="default" loading={report.busy} onClick={writeReport}>
        {t('results.report')}
      </KeyButton>
      {waysIn}
    </>
  );
  return (
    <Page title={t('shell.screens.results')} actions={actions}>
      {jobs.map((job, index) => (
        <JobProgress key={index} job={job} />
      ))}
      {[problem, ...jobs.map((job) => job.problem), importing.problem, ...(data?.unreadable ?? [])].map(
        (message, index) => (
          <ProblemAlert key={index} problem={message} />
        ),
      )}
      <Notes notes={[...jobs.flatMap(({ result }) => result?.notes ?? []), ...(data?.notes ?? [])]} />
      {ended && isTrial(ended.request) && !busy && (
        <TrialOffer onAccept={() => setToResume({ name: ended.name, whole: true })} />
      )}
      {report.outcome}
      {runExport.outcome}
      {!data && !problem && <Loader size="sm" mx="auto" mt="xl" />}
      {data && !hasRuns && !busy && (
        <EmptyState icon={ChartColumn} title={t('results.emptyTitle')} hint={t('results.emptyHint')}>
          {waysIn}
        </EmptyState>
      )}
      {data && shown.length > 0 && (
        <ResultTabs
          analysis={data.analysis}
          selection={selection}
          onDataset={setDataset}
          onRename={setToRename}
          busy={busy}
          onResume={({ name }) => setToResume({ name, whole: false })}
          onAddJudges={setToJudge}
          onExport={runExport.save}
          onShowFolder={({ name }) => void call('desktop.showInFolder', { path: data.folders[name] ?? '' })}
        />
      )}
      {toResume && (
        <ConfirmResumeDialog
          names={[toResume.name]}
          whole={toResume.whole}
          onConfirm={(confirmed) => resume(toResume, confirmed)}
          onClose={() => setToResume(null)}
        />
      )}
      {toRename && <RenameDialog run={toRename} onClose={() => setToRename(null)} />}
      {toJudge && (
        <AddJudgesDialog
          model={toJudge.label}
          isPublished={!toJudge.origin}
          onChoose={(panel) => judge(toJudge, panel)}
          onClose={() => setToJudge(null)}
        />
      )}
    </Page>
  );
}
