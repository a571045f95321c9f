import { formatPercent, type BoardResult, type Estimate } from '@boardwright/engine';
import type { Unit } from '../../shared/format.ts';

export interface Trait {
  name: string;
  estimate: Estimate;
  unit?: Unit;
  meaning: string;
}

/** What happens in a game. Whatever never does, such as captures when playing alone, is left out. */
export function listTraits({ experience, board }: BoardResult): Trait[] {
  if (!experience) return [];
  const { perGame, comebackRate } = experience;
  const counts: Trait[] = [
    {
      name: 'Lead changes',
      estimate: perGame.leadChanges,
      meaning: 'Times that someone else gets in front.',
    },
    { name: 'Captures', estimate: perGame.captures, meaning: 'Pieces knocked back by another.' },
    { name: 'Ladders', estimate: perGame.ladders, meaning: 'Climbed in a game.' },
    { name: 'Slides', estimate: perGame.slides, meaning: 'Taken in a game.' },
    {
      name: 'Longest wait',
      estimate: perGame.longestWait,
      meaning: 'Turns in a row in which one player cannot move.',
    },
    {
      name: 'Lost to traps',
      estimate: perGame.turnsLostToTraps,
      meaning: 'Turns spent rolling to get free.',
    },
    { name: 'Lost to skips', estimate: perGame.turnsLostToSkips, meaning: 'Turns missed.' },
  ];
  const happening = counts.filter(({ estimate }) => estimate.value > 0);
  if (!comebackRate) return happening;
  const meaning = `Won by whoever is last at half time. At ${formatPercent(1 / board.players)}, a lead would mean nothing.`;
  return [{ name: 'Comebacks', estimate: comebackRate, unit: 'share', meaning }, ...happening];
}
