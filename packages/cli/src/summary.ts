import { counted, grouped, headline, nameDice, type BoardResult, type Sample } from '@boardwright/engine';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A board's result for a person to read. It opens with the minimum, maximum and mean. */
export function summaryOf(result: BoardResult): string[] {
  const { board, simulation } = result;
  const { rules } = board;
  const rows = {
    board: `${counted(board.squares, 'square')}, ${counted(board.players, 'player')}, ${rules.preset} rules, ${nameDice(rules.dice)}`,
    sample: `${counted(simulation.games, 'game')}, seed ${simulation.seed}`,
    length: lengthOf(simulation),
    wins: board.players > 1 && simulation.finished > 0 && winsOf(simulation),
  };
  const shown = Object.entries(rows).filter(([, text]) => text);
  return [
    `${result.name}: ${headline(result)}`,
    ...shown.map(([label, text]) => `  ${label.padEnd(8)}${text}`),
  ];
}

function lengthOf({ rounds: { meanInterval, median, p90 } }: Sample): string | undefined {
  if (meanInterval === null || median === null || p90 === null) return undefined;
  const [low, high] = meanInterval.map((bound) => bound.toFixed(1));
  return `mean between ${low} and ${high} (95%); half end by round ${grouped(median)}, 9 in 10 by ${grouped(p90)}`;
}

function winsOf({ seats }: Sample): string {
  const reach = Math.max(...seats.map(({ winRateInterval: [low, high] }) => (high - low) / 2));
  return `${seats.map(({ winRate }) => percent(winRate)).join(', ')} by seat, each ±${(100 * reach).toFixed(1)} points`;
}
