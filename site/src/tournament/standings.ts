// The columns of the standings, and the notes that explain them.
import {
  formatInteger,
  isElimination,
  resolvePoints,
  TIE_BREAK_NAMES,
  type Standing,
  type TieBreak,
  type Tournament,
} from '@boardwright/engine';
import { formatScore } from './words.ts';

type Measure = TieBreak | 'points' | 'record' | 'scoreAgainst' | 'outInRound';

export const HEADINGS: Record<Measure, string> = {
  points: 'Points',
  record: 'W–D–L',
  wins: 'Wins',
  outInRound: 'Went out',
  headToHead: 'H2H',
  sonnebornBerger: 'SB',
  buchholz: 'Buchholz',
  scoreFor: 'For',
  scoreAgainst: 'Against',
  scoreDifference: 'Diff',
};

const MEANINGS: Partial<Record<Measure, string>> = {
  headToHead: 'H2H (head-to-head) is the points won against those who are level.',
  sonnebornBerger: 'SB (Sonneborn–Berger) adds the points of those beaten, and half of those drawn with.',
  buchholz: 'Buchholz adds the points of all opponents.',
  scoreFor: 'For and Against add up the scores of the games, and Diff is the difference.',
};

/** What settles places comes first, in the order in which it does. */
export function listMeasures({ format, standings, tieBreaks }: Tournament): Measure[] {
  const scores: Measure[] = ['scoreFor', 'scoreAgainst', 'scoreDifference'];
  const all: Measure[] = isElimination(format)
    ? ['outInRound', ...(tieBreaks ?? []).filter((each) => standings[0][each] !== null), 'wins', ...scores]
    : tieBreaks
      ? ['points', ...tieBreaks, 'record', 'buchholz', ...scores]
      : ['points', 'record', 'headToHead', 'sonnebornBerger', 'buchholz', ...scores];
  return [...new Set(all)].filter((measure) => measure === 'record' || standings[0][measure] !== undefined);
}

export function formatMeasure(standing: Standing, measure: Measure): string {
  if (measure === 'record') return `${standing.wins}–${standing.draws}–${standing.losses}`;
  const value = standing[measure] ?? null;
  if (value === null) return '–';
  if (measure === 'outInRound') return `round ${value}`;
  if (measure === 'scoreDifference' && value !== 0)
    return (value > 0 ? '+' : '−') + formatInteger(Math.abs(value));
  return measure.startsWith('score') ? formatInteger(value) : formatScore(value);
}

export function explainStandings(tournament: Tournament): string[] {
  const { format, standings, points, tieBreaks } = tournament;
  const { win, draw, loss, bye } = resolvePoints(format, points);
  const order = tieBreaks?.map((tieBreak) => TIE_BREAK_NAMES[tieBreak]).join(', then ');
  const notes = [
    points &&
      `A win earns ${formatScore(win)}, a draw ${formatScore(draw)}, a loss ${formatScore(loss)} and a bye ${formatScore(bye)}.`,
    order &&
      `${isElimination(format) ? 'Those who went out in the same round' : 'Those level on points'} are placed by ${order}.`,
    standings.some(({ shared }) => shared) && '= marks a shared place.',
    !order && !isElimination(format) && 'No tie-break is set: H2H and SB only order those who share a place.',
    ...listMeasures(tournament).map((measure) => MEANINGS[measure]),
  ];
  return notes.filter((note) => typeof note === 'string');
}
