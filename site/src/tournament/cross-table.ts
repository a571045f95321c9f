// Each entrant's games, by opponent in a round robin and by round in a Swiss.
import { isRoundRobin, listGames, resolvePoints, type Tournament } from '@boardwright/engine';
import { formatScore } from './words.ts';

const MAX_IN_ROUND_ROBIN = 32;
const MAX_IN_SWISS = 64;

/** One game, or a bye. */
export interface Mark {
  /** The points earned, or what is to come. */
  text: string;
  detail: string;
  isPlayed: boolean;
}

export function hasCrossTable({ format, entrants }: Tournament): boolean {
  if (format === 'swiss') return entrants.length <= MAX_IN_SWISS;
  return isRoundRobin(format) && entrants.length <= MAX_IN_ROUND_ROBIN;
}

/** A row of cells for each entrant, in the order of the standings. A cell has a mark for each leg. */
export function tabulateGames({ format, standings, rounds, points }: Tournament): Mark[][][] {
  const isSwiss = format === 'swiss';
  const { win, draw, loss } = resolvePoints(format, points);
  const earned = { first: [win, loss], second: [loss, win], draw: [draw, draw], neither: [loss, loss] };
  const names = standings.map(({ name }) => name);
  const cells = names.map(() => (isSwiss ? rounds : names).map((): Mark[] => []));
  for (const [index, round] of rounds.entries()) {
    for (const { players, outcome, forfeit, score } of listGames(round)) {
      for (const side of [0, 1]) {
        const [own, other] = [side, 1 - side].map((each) => names.indexOf(players[each]));
        const result = outcome && formatScore(earned[outcome][side]) + (forfeit ? 'F' : '');
        const details = [isSwiss && `v ${other + 1}`, score && `${score[side]}–${score[1 - side]}`];
        cells[own][isSwiss ? index : other].push({
          text: result ?? (isSwiss ? '' : `R${index + 1}`),
          detail: details.filter(Boolean).join(', '),
          isPlayed: outcome !== null,
        });
      }
    }
    for (const name of isSwiss ? round.byes : [])
      cells[names.indexOf(name)][index].push({ text: 'Bye', detail: '', isPlayed: false });
  }
  return cells;
}
