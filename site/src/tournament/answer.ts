// The statements that open a tournament's report.
import {
  findOpenRound,
  formatEstimate,
  hasResults,
  isElimination,
  pluralize,
  TIE_BREAK_NAMES,
  type Standing,
  type TieBreak,
  type Tournament,
  type TournamentResult,
} from '@boardwright/engine';
import { listNotes } from '../shared/report/kind.ts';
import type { Statement } from '../shared/report/targets.ts';
import { formatMeasure } from './standings.ts';
import { formatScore, isolateBidi, listLeaders, listNames, titleChance } from './words.ts';

const MAX_WARNINGS = 3;

export function listStatements(result: TournamentResult): Statement[] {
  const { tournament } = result;
  const warnings = listNotes(result)
    .filter(({ severity }) => severity === 'warning')
    .slice(0, MAX_WARNINGS)
    .map(({ message }): Statement => ({ tone: 'caution', lead: 'Take care:', detail: `${message}.` }));
  return [
    ...warnings,
    warnOfUnmetPairs(tournament),
    warnOfByes(result),
    describeTitle(tournament),
    explainTie(tournament),
    describeWithdrawals(tournament),
  ].filter((statement) => statement !== undefined);
}

function warnOfUnmetPairs({ neverMeet }: Tournament): Statement | undefined {
  if (neverMeet.length === 0) return undefined;
  return {
    tone: 'caution',
    lead: `${pluralize(neverMeet.length, 'pair')} never meet at this table.`,
    detail:
      'Everybody meets everybody with “format: berger”, which shares out the first move, or with “format: anchor”, where one entrant moves first in every game.',
  };
}

/** Stored results may carry the warning to the end, though its advice is no use once play has begun. */
function warnOfByes({ tournament, diagnostics }: TournamentResult): Statement | undefined {
  const luck = tournament.formats.find(({ format }) => format === 'knockout')?.figures;
  if (!luck || hasResults(tournament) || !diagnostics.some(({ code }) => code === 'several-byes'))
    return undefined;
  return {
    tone: 'caution',
    lead: `Luck can give one entrant ${luck.mostByes} byes.`,
    detail: `Somebody gets more than one in ${formatEstimate(luck.severalByesRate, 'share')} of draws. With “byes: spread”, set before the first game, each goes to someone who has had the fewest.`,
  };
}

function describeTitle(tournament: Tournament): Statement {
  const { champions, forecast } = tournament;
  if (champions.length > 0) {
    const detail = findOpenRound(tournament)
      ? 'The games that remain cannot change it.'
      : 'No game is left to play.';
    return { tone: 'good', lead: 'The title is decided.', detail };
  }
  if (isTitleVacant(tournament)) {
    const detail = isElimination(tournament.format)
      ? 'Everybody has lost, forfeited or withdrawn.'
      : 'Everybody has withdrawn.';
    return { tone: 'caution', lead: 'There is no champion.', detail };
  }
  const likeliest = forecast.reduce((a, b) => (b.titleRate > a.titleRate ? b : a));
  const isClear = forecast.every(
    (other) => other === likeliest || other.titleRateInterval[1] < likeliest.titleRateInterval[0],
  );
  return {
    tone: 'neutral',
    lead: isClear
      ? `${isolateBidi(likeliest.name)} is the likeliest winner.`
      : 'There is no clear favourite.',
    detail: `The best chance of the title is ${formatEstimate(titleChance(likeliest), 'share')}.`,
  };
}

export function isTitleVacant({ forecast }: Tournament): boolean {
  return forecast.every(({ titleRateInterval }) => titleRateInterval[1] === 0);
}

/** Why those who are level at the top were parted, or in the end were not. */
function explainTie(tournament: Tournament): Statement | undefined {
  const { format, standings, champions, tieBreaks = [] } = tournament;
  const leaders = listLeaders(tournament);
  const top = standings.find(({ name }) => leaders.includes(name));
  if (!top || isElimination(format)) return undefined;
  const level = standings.filter(({ points, withdrawn }) => points === top.points && !withdrawn);
  const behind = level.filter(({ name, place }) => !leaders.includes(name) && place > top.place);
  if (behind.length === 0 && champions.length < 2) return undefined;

  const findDecider = (rival: Standing, order: TieBreak[]): TieBreak | undefined =>
    order.find((tieBreak) => top[tieBreak] !== rival[tieBreak]);
  const sentences = tieBreaks.flatMap((tieBreak) => {
    const beaten = behind.filter((rival) => findDecider(rival, tieBreaks) === tieBreak);
    if (beaten.length === 0) return [];
    const [own, next] = [top, beaten[0]].map((standing) => formatMeasure(standing, tieBreak));
    const margin = `${own} to ${beaten.length > 1 ? 'at most ' : ''}${next}`;
    return `On ${TIE_BREAK_NAMES[tieBreak]}, ${listNames(leaders)} ${leaders.length > 1 ? 'are' : 'is'} ahead of ${nameAll(beaten)}, by ${margin}.`;
  });
  if (champions.length > 1 && tieBreaks.length > 0)
    sentences.push(`No tie-break parts ${listNames(champions)}.`);
  if (tieBreaks.length === 0) {
    sentences.push('No tie-break is set, so the title is shared.');
    if (findDecider(level[1], ['headToHead']))
      sentences.push(`With “tieBreaks: [headToHead]”, it would go to ${isolateBidi(top.name)}.`);
  }
  const points = `${formatScore(top.points)} ${top.points > 0 && top.points <= 1 ? 'point' : 'points'}`;
  return { tone: 'neutral', lead: `${nameAll(level)} are level on ${points}.`, detail: sentences.join(' ') };
}

function describeWithdrawals(tournament: Tournament): Statement | undefined {
  const { format, standings } = tournament;
  const gone = standings.filter(({ withdrawn }) => withdrawn);
  if (gone.length === 0) return undefined;
  const games =
    format === 'swiss' ? 'They are no longer paired' : 'Any games that they had left are forfeits';
  const outscores = !isElimination(format) && gone[0].points > 0 && gone[0].points >= standings[0].points;
  return {
    tone: 'neutral',
    lead: `${nameAll(gone)} ${gone.length > 1 ? 'have' : 'has'} withdrawn.`,
    detail: `${games}, and they cannot take the title${outscores ? ', whatever their points' : ''}.`,
  };
}

function nameAll(standings: Standing[]): string {
  return listNames(standings.map(({ name }) => name));
}
