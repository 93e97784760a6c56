// The tables that depend on who judged.
import { METRIC_NAMES, METRICS, type Metric } from '../evaluation/metrics.ts';
import { AGREEMENT_MEASURES, type ScoreSource } from './agreement.ts';
import type { Analysis } from './analyse.ts';
import type { RunComparison } from './comparison.ts';
import { describeCohort, describePanel, marked } from './headings.ts';
import { publicName } from './labels.ts';
import { isRate } from './observations.ts';
import {
  columns,
  countCell,
  estimateCell,
  figureCell,
  numberCell,
  type Cell,
  type Say,
  type TableBody,
} from './table.ts';

export function leaderboard({ cohorts }: Analysis, say: Say): TableBody {
  return {
    columns: [
      ...columns('text', say('results.column.run')),
      ...columns('interval', ...METRICS.map((metric) => METRIC_NAMES[metric])),
    ],
    groupedBy: say('results.column.cohort'),
    groups: cohorts.map((cohort) => ({
      heading: describeCohort(say, cohort),
      rows: cohort.entries.map(({ label, figures }) => [
        marked(say, label, cohort.panel),
        ...METRICS.map((metric) => figureCell(say, figures[metric])),
      ]),
    })),
  };
}

function differenceRow({ metrics, panel }: RunComparison, metric: Metric, say: Say): Cell[] {
  const name = marked(say, METRIC_NAMES[metric], isRate(metric) ? null : panel);
  const result = metrics[metric];
  if (typeof result === 'string') {
    const isOfPair = result === 'otherItems' || result === 'noSharedPanel';
    const note = say(isOfPair ? `results.reason.${result}` : `evaluation.${result}`);
    return [name, '', '', { text: null, note }, '', '', ''];
  }
  const { first, second, interval, test } = result;
  const p = test && (test.p < 0.0001 ? { text: test.p.toExponential(1) } : numberCell(test.p, 4));
  return [
    name,
    numberCell(first),
    numberCell(second),
    figureCell(say, { value: first - second, interval }),
    ...(test && p ? [countCell(test.onlyFirst), countCell(test.onlySecond), p] : ['', '', '']),
  ];
}

export function comparison({ comparisons }: Analysis, say: Say): TableBody {
  const headingOf = ({ first, second, panel, differing }: RunComparison): string =>
    [
      say('results.versus', { first, second }),
      ...(panel ? [describePanel(say, panel)] : []),
      ...differing.map((name) => say(`results.differs.${name}`)),
    ].join(' · ');
  return {
    columns: [
      ...columns('text', say('results.column.metric')),
      ...columns('number', 'A', 'B'),
      ...columns('interval', say('results.column.difference')),
      ...columns('number', say('results.column.onlyA'), say('results.column.onlyB'), say('results.column.p')),
    ],
    groupedBy: say('results.column.runs'),
    groups: comparisons.map((pair) => ({
      heading: headingOf(pair),
      rows: METRICS.map((metric) => differenceRow(pair, metric, say)),
    })),
  };
}

export function agreement({ agreement: { pairs } }: Analysis, say: Say): TableBody {
  const nameOf = ({ panel, name }: ScoreSource): string =>
    marked(
      say,
      name === null
        ? say(panel.kind === 'people' ? 'results.peopleMean' : 'results.panelMean')
        : publicName(name),
      panel,
    );
  const byPanels = Map.groupBy(pairs, ({ raters }) =>
    [...new Set(raters.map(({ panel }) => describePanel(say, panel)))].join(' × '),
  );
  return {
    columns: [
      ...columns('text', say('results.column.rater'), say('results.column.against')),
      ...columns(
        'number',
        say('results.column.responses'),
        ...AGREEMENT_MEASURES.map((name) => say(`results.column.${name}`)),
      ),
    ],
    groupedBy: say('results.column.panel'),
    groups: [...byPanels].map(([heading, own]) => ({
      heading,
      rows: own.map((pair) => [
        ...pair.raters.map(nameOf),
        countCell(pair.n),
        ...AGREEMENT_MEASURES.map((name) => estimateCell(say, pair[name], name === 'mae' ? 2 : 4)),
      ]),
    })),
  };
}

export function reliability({ agreement: { panels } }: Analysis, say: Say): TableBody {
  const rows = panels.map(({ panel, n, single, average }) => [
    describePanel(say, panel),
    countCell(n),
    estimateCell(say, single, 4),
    estimateCell(say, average, 4),
  ]);
  return {
    columns: [
      ...columns('text', say('results.column.panel')),
      ...columns('number', say('results.column.responses'), 'ICC(2,1)', 'ICC(2,k)'),
    ],
    groups: [{ rows }],
  };
}
