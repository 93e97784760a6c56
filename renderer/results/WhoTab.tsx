import { NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { termsIn } from '../../shared/analysis/terms.ts';
import type { Selection } from '../../shared/commands/results.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useCommand } from '../common/queries.ts';
import { AnalysisTable, type AnalysisProps } from './AnalysisTable.tsx';
import { useSay } from './use-say.ts';

function Breakdown({ selection }: { selection: Selection }): ReactNode {
  const { data, problem } = useCommand('results.analyse', selection);
  if (!data) return <ProblemAlert problem={problem} />;
  return <AnalysisTable name="who" analysis={data.analysis} selection={selection} />;
}

export function WhoTab({ analysis, selection }: AnalysisProps): ReactNode {
  const { t } = useTranslation();
  const term = termsIn(useSay());
  const [chosen, setChosen] = useState('');
  const by = analysis.fields.includes(chosen) ? chosen : analysis.fields[0];
  if (by === undefined) return <AnalysisTable name="who" analysis={analysis} selection={selection} />;
  return (
    <>
      <NativeSelect
        w={300}
        label={t('results.by')}
        data={analysis.fields.map((value) => ({ value, label: term('field', value) }))}
        value={by}
        onChange={(event) => setChosen(event.currentTarget.value)}
      />
      <Breakdown selection={{ ...selection, by }} />
    </>
  );
}
