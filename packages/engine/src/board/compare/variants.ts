// A board beside its variants, as the one table that the report and the terminal both show.
import { pluralize } from '../../core/prose.ts';
import { formatEstimate, type Unit } from '../../core/statistics/format.ts';
import { worstVerdict } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import { isDefaultTarget } from '../analysis/metrics.ts';
import type { VariantAnalysis } from '../analysis/schema.ts';
import { describePlayers, listPlayerCounts, type BoardMetric } from '../model/design.ts';
import type { BoardResult } from '../schema.ts';
import { boardChanges } from './changes.ts';
import { describeChange, ruleWords } from './wording.ts';

export interface VariantTable {
  /** The board as it stands comes first, with no differences. */
  columns: { name: string; differences: string[] }[];
  /** One for each count of players that any column is meant for. */
  groups: { players: number; rows: { label: string; cells: VariantCell[] }[] }[];
}

export interface VariantCell {
  text: string;
  /** The worst verdict on the targets that this cell shows, if there are any. */
  verdict?: Verdict['verdict'];
}

const MOST_DIFFERENCES = 4;

/** Each row's figure, and the metrics whose verdicts it shows. */
const ROWS: { label: string; unit: Unit; metrics: BoardMetric[] }[] = [
  { label: 'Mean minutes', unit: 'number', metrics: ['meanMinutes', 'meanRounds'] },
  { label: '9 in 10 within', unit: 'number', metrics: ['p90Minutes', 'p90Rounds'] },
  { label: 'Seat advantage', unit: 'share', metrics: ['seatAdvantage', 'seatEdge'] },
  { label: 'Long waits', unit: 'share', metrics: ['longWaitRate'] },
  { label: 'Unfinished', unit: 'share', metrics: ['unfinishedRate'] },
];

type Column = Omit<VariantAnalysis, 'keys'>;

export function tabulateVariants(result: BoardResult): VariantTable {
  const columns: Column[] = [{ ...result, name: 'As it stands' }, ...result.variants];
  const counts = [...new Set(columns.flatMap(listPlayerCounts))].sort((a, b) => a - b);
  return {
    columns: [
      { name: columns[0].name, differences: [] },
      ...result.variants.map((each) => ({ name: each.name, differences: listDifferences(result, each) })),
    ],
    groups: counts.map((players) => ({ players, rows: listRows(columns, players) })),
  };
}

function listRows(columns: Column[], players: number): VariantTable['groups'][number]['rows'] {
  const atCount = columns.map(({ figures, playerCounts, targets }) => ({
    figures: [figures, ...playerCounts].find((each) => each.players === players),
    // Nobody asked for the default target, so it shows only when it is missed.
    verdicts: targets.filter(
      (each) => each.players === players && (!isDefaultTarget(each) || each.verdict === 'fail'),
    ),
  }));
  const isShown = ([metric]: BoardMetric[]): boolean => {
    if (metric === 'unfinishedRate')
      return atCount.some(
        ({ figures }) => figures?.deadlockRate || (figures?.unfinishedRate.value ?? 0) >= 0.001,
      );
    return metric === 'seatAdvantage' ? players > 1 : atCount.some(({ figures }) => figures?.[metric]);
  };
  const rows = ROWS.filter(({ metrics }) => isShown(metrics)).map(({ label, unit, metrics }) => ({
    label,
    cells: atCount.map(({ figures, verdicts }) => ({
      text: formatEstimate(figures?.[metrics[0]] ?? null, unit),
      verdict:
        worstVerdict(verdicts.filter(({ metric }) => metrics.some((each) => each === metric))) ?? undefined,
    })),
  }));
  if (atCount.every(({ verdicts }) => verdicts.every(isDefaultTarget))) return rows;
  return [...rows, { label: 'Targets', cells: atCount.map(({ verdicts }) => sumUp(verdicts)) }];
}

function sumUp(verdicts: Verdict[]): VariantCell {
  const verdict = worstVerdict(verdicts);
  if (!verdict) return { text: '–' };
  const { length } = verdicts.filter((each) => each.verdict === verdict);
  const words = {
    pass: 'all met',
    unclear: `${length} unclear`,
    fail: `${length} of ${verdicts.length} missed`,
  };
  return { text: words[verdict], verdict };
}

function listDifferences(base: BoardResult, variant: VariantAnalysis): string[] {
  const { board, brief, keys } = variant;
  const changes = boardChanges(base.board, board).flatMap((change) => {
    if (change.type === 'players') return [];
    return change.type === 'rule'
      ? `${ruleWords(change.option, change.after).join(' ')}.`
      : describeChange(change);
  });
  const all = [
    ...changes,
    ...('players' in keys ? [`For ${describePlayers(variant)}.`] : []),
    ...('secondsPerTurn' in keys ? [`A turn takes ${pluralize(brief.secondsPerTurn, 'second')}.`] : []),
    ...('longWait' in keys ? [`A wait is long from ${pluralize(brief.longWait, 'turn')}.`] : []),
    ...('targets' in keys ? ['Other targets.'] : []),
  ];
  if (all.length === 0) return ['Nothing differs.'];
  if (all.length <= MOST_DIFFERENCES) return all;
  return [...all.slice(0, MOST_DIFFERENCES - 1), `And ${all.length - MOST_DIFFERENCES + 1} more changes.`];
}
