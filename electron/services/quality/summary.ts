// The report as the command line gives it: plain numbers, and no lists of items.
import type { AnnotatorQuality, QuestionAgreement } from '../../../shared/commands/quality.ts';
import { describeMessage, message } from '../../../shared/problem.ts';
import type { Estimate } from '../../../shared/statistics/estimate.ts';

function reasonsOf(figures: Record<string, Estimate<unknown>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(figures).flatMap(([name, { reason }]) =>
      reason ? [[name, describeMessage(message(`results.reason.${reason}`))]] : [],
    ),
  );
}

export function summariseQuestion({
  percent,
  alpha,
  alphaInterval,
  fleissKappa,
  pairs,
}: QuestionAgreement): object {
  return {
    items: percent.n,
    percent: percent.value,
    alpha: alpha.value,
    alphaInterval: alphaInterval.value,
    fleissKappa: fleissKappa.value,
    fleissItems: fleissKappa.n,
    undefinedBecause: reasonsOf({ percent, alpha, alphaInterval, fleissKappa }),
    pairs: pairs.map(({ names, cohenKappa }) => ({
      annotators: names,
      items: cohenKappa.n,
      cohenKappa: cohenKappa.value,
      undefinedBecause: reasonsOf({ cohenKappa }),
    })),
  };
}

export function summariseAnnotator(annotator: AnnotatorQuality): object {
  return {
    name: annotator.name,
    labels: annotator.labelled.n,
    informedLabels: annotator.informed.n,
    withOutcome: annotator.withOutcome.value,
    yesRate: annotator.yesRate.value,
    activeSeconds: annotator.activeSeconds.value,
    tooFast: annotator.tooFast.n,
  };
}

export function describeQuestion({ percent, alpha, alphaInterval, fleissKappa }: QuestionAgreement): string {
  const fixed = (value: number | null, digits = 3): string => value?.toFixed(digits) ?? 'undefined';
  const bounds = alphaInterval.value
    ? ` [${alphaInterval.value.map((bound) => fixed(bound)).join(', ')}]`
    : '';
  const figures = `n ${percent.n}, agreement ${fixed(percent.value, 1)}%, alpha ${fixed(alpha.value)}${bounds}, Fleiss' kappa ${fixed(fleissKappa.value)} (n ${fleissKappa.n}).`;
  const reasons = new Set(Object.values(reasonsOf({ alpha, alphaInterval, fleissKappa })));
  return [percent.n > 0 ? figures : 'undefined.', ...reasons].join(' ');
}
