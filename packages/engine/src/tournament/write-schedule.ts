import Papa from 'papaparse';
import type { Round } from './schema.ts';

/** A row for each game and bye that is known. A result is a word, because a spreadsheet takes 1-0 for a date. */
export function writeSchedule(rounds: readonly Round[], form: 'csv' | 'tsv'): string {
  const rows = rounds.flatMap(({ games, outcomes, byes }, round) => [
    ...games.map((pair, game) => {
      const [first, second] = pair.map(inert);
      const outcome = outcomes[game];
      const winner = outcome && { first, second, draw: '' }[outcome];
      return [round + 1, game + 1, first, second, winner ? 'win' : outcome, winner];
    }),
    ...byes.map((name) => [round + 1, '', inert(name), '', 'bye', '']),
  ]);
  const header = ['round', 'game', 'first', 'second', 'result', 'winner'];
  return `${Papa.unparse([header, ...rows], { delimiter: form === 'csv' ? ',' : '\t', newline: '\n' })}\n`;
}

/** Disarms a formula at the start of a name, and wherever a spreadsheet with another separator would start a cell. */
function inert(name: string): string {
  return name.replace(/(^|[,;])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}
