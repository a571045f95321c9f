import {
  formatPercent,
  pluralize,
  type BoardResult,
  type Estimate,
  type Experience,
  type Unit,
} from '@boardwright/engine';

export interface Trait {
  name: string;
  estimate: Estimate;
  unit?: Unit;
  meaning: string;
}

const COUNTS: [count: keyof Experience['perGame'], name: string, meaning: string][] = [
  ['leadChanges', 'Lead changes', 'Times that someone else gets in front.'],
  ['captures', 'Captures', 'Pieces knocked back by another.'],
  ['ladders', 'Ladders', 'Climbed in a game.'],
  ['slides', 'Slides', 'Taken in a game.'],
  ['cardsDrawn', 'Cards', 'Drawn in a game.'],
  ['extraRolls', 'Extra goes', 'Times that a player goes again in the same turn.'],
  ['repeats', 'Repeats', 'Moves made over again on a repeat square.'],
  ['swaps', 'Swaps', 'Times that two pieces change places.'],
  ['blockedMoves', 'Blocked moves', 'Not made, because another piece was in the way.'],
  ['longestWait', 'Longest wait', 'Turns in a row in which one player cannot move.'],
  ['turnsLostToTraps', 'Lost to traps', 'Turns spent rolling to get free.'],
  ['turnsLostToSkips', 'Lost to skips', 'Turns missed.'],
  ['turnsLostWaiting', 'Lost to waiting', 'Turns spent waiting for another piece to come.'],
];

/** What happens in a game. Whatever never does, such as captures when playing alone, is left out. */
export function listTraits({ experience, board, brief, figures }: BoardResult): Trait[] {
  if (!experience) return [];
  const { perGame, comebackRate } = experience;
  const { longWaitRate } = figures;
  const shares: Trait[] = [];
  if (comebackRate) {
    const meaning = `Won by whoever is last at half time. At ${formatPercent(1 / board.players)}, a lead would mean nothing.`;
    shares.push({ name: 'Comebacks', estimate: comebackRate, unit: 'share', meaning });
  }
  if (longWaitRate && perGame.longestWait.value > 0) {
    const meaning = `Games in which someone cannot move for ${pluralize(brief.longWait, 'turn')} or more in a row.`;
    shares.push({ name: 'Long waits', estimate: longWaitRate, unit: 'share', meaning });
  }
  // A mean hides the long waits, so it is shown only for a stored result that did not count them.
  const counts = COUNTS.filter(([count]) => count !== 'longestWait' || !longWaitRate);
  const happening = counts.flatMap(([count, name, meaning]) => {
    const estimate = perGame[count];
    return estimate && estimate.value > 0 ? { name, meaning, estimate } : [];
  });
  return [...shares, ...happening];
}
