import { InvalidArgumentError } from 'commander';
import { CommandError } from '../terminal.ts';

export type Stretch = [first: number, last: number];

/** Reads `4,17,20-30`, and adds it to what earlier flags gave. */
export function parseLocks(text: string, earlier: Stretch[] = []): Stretch[] {
  const stretches = text.split(',').map((part): Stretch => {
    const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(part.trim()) ?? [];
    if (Number(first) >= 1 && Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new InvalidArgumentError('Give squares from 1 up, or rising ranges of them, such as 4,17,20-30.');
  });
  return [...earlier, ...stretches];
}

export function lockedSquares(stretches: readonly Stretch[], squares: number): number[] {
  const beyond = stretches.find(([, last]) => last > squares);
  if (beyond) throw new CommandError(`--lock: there is no square ${beyond[1]}; the board ends at ${squares}`);
  return Array.from({ length: squares }, (_, index) => index + 1).filter((square) =>
    stretches.some(([first, last]) => first <= square && square <= last),
  );
}
