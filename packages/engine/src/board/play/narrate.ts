import type { Board } from '../model/board.ts';
import { describeEffect, EFFECTS, placeJump } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { isThrow, type Throw } from '../model/throws.ts';
import type { EventType } from './events.ts';
import type { GameEvent, Move } from './game.ts';

type BareMove = Omit<Move, 'events' | 'entries'>;

/** A move in words, to follow the player's name: `rolls 3: 1 → 4, up a ladder to 14`. */
export function narrate(move: BareMove & Partial<Move>, board: Board): string {
  const events = move.events ?? inferEvents(move, board);
  const thrown = nameRoll(move, board);
  const name = (square: number): string =>
    `${square}${board.labels?.[square] ? ` (${board.labels[square]})` : ''}`;
  const [first] = events;
  const from = name(first.from);
  const deadlock =
    events.at(-1)?.type === 'deadlock'
      ? `; ${board.players > 1 ? 'every piece is now waiting alone' : 'no other piece can come'}, so the game is deadlocked`
      : '';
  const third = `rolls ${typeof thrown === 'number' && thrown === board.rules.rollAgainOn ? `a third ${thrown}` : `${thrown}, the third that would earn another,`}`;
  const openings: Partial<Record<EventType, string>> = {
    skip: `misses a turn on ${from}`,
    wait: `waits on ${from} for another piece`,
    held: `rolls ${thrown} and stays in the trap on ${from}, which needs ${first.effect?.type === 'trap' && first.effect.roll}`,
    freed: `rolls ${thrown} and is free of the trap on ${from}`,
    stay: `rolls ${thrown}, too many to finish, and stays on ${from}`,
    forfeit: `${third} and stays on ${from}`,
    restart: `${third} and goes back to the start`,
    cancel: `${third} and the whole turn is undone`,
    leap: `rolls ${thrown}, an opening throw`,
    card: `draws "${first.card}"`,
  };
  const opening = openings[first.type];
  const parts = narrateEvents(opening && first.type !== 'leap' ? events.slice(1) : events, board, name).join(
    ', ',
  );
  return `${opening ?? `rolls ${thrown}`}${parts && `: ${parts}`}${deadlock}`;
}

/** The dice only if a rule names them. An entry for any other roll is just one of the ways to make its total. */
function nameRoll({ roll, entries = [] }: BareMove & Partial<Move>, board: Board): number | string | null {
  const [entry] = entries;
  if (roll === null || typeof entry !== 'string') return roll;
  const { rollAgainOn, opening = {} } = board.rules;
  const traps = listPlacements(board).flatMap((each) => (each.type === 'trap' ? each.roll : []));
  const throws: Throw[] = [...traps, ...Object.keys(opening), rollAgainOn ?? 0];
  // With no possible total, only the dice can match.
  const dice = { total: -1, dice: entry.split('+').map(Number) };
  return throws.some((wanted) => isThrow(wanted, dice)) ? entry : roll;
}

function narrateEvents(
  events: readonly GameEvent[],
  { rules, squares }: Board,
  name: (square: number) => string,
): string[] {
  let origin = 0;
  return events.flatMap(({ type, seat, from, to, effect, card }, index) => {
    const [before, after] = [events[index - 1], events[index + 1]];
    if (type === 'walk' || type === 'leap' || (type === 'jump' && before.type !== 'jump')) origin = from;
    switch (type) {
      case 'land': {
        const aside =
          { bounce: ` (bouncing off ${squares})`, stop: ', where it must stop' }[before.type as string] ?? '';
        return origin === to && !aside ? `stays on ${name(to)}` : `${origin} → ${name(to)}${aside}`;
      }
      case 'jump':
        // A chain is told by its two ends.
        return after?.type === 'jump'
          ? []
          : describeEffect(placeJump(origin, to)).replace(/\d+$/, () => name(to));
      case 'mark':
        if (effect?.type === 'again' && events.some((each) => each.type === 'again')) return [];
        if (effect?.type !== 'swap') return effect ? describeEffect(effect) : [];
        return after?.type === 'swap'
          ? 'onto a swap square'
          : `onto a swap square, but nobody is ${effect.with === 'leader' ? 'ahead' : 'behind'}`;
      case 'repeat':
        return effect ? describeEffect(effect) : [];
      case 'draw':
        return `draws "${card}"`;
      case 'stay':
        return `cannot go that far and stays on ${name(from)}`;
      case 'block':
        return `but another piece is there, so it stays on ${name(to)}`;
      case 'capture':
        return `sending seat ${seat} to ${to === rules.start ? 'the start' : name(to)}`;
      case 'swap':
        return events.slice(0, index).filter((each) => each.type === 'swap').length % 2 === 0
          ? `changing places with seat ${after.seat} on ${name(to)}`
          : [];
      case 'again':
        return 'and goes again';
      case 'win':
        return 'and wins';
      default:
        return [];
    }
  });
}

/** For a move that a program has built, or has kept without its events. */
function inferEvents({ type, seat, roll, from, landed, to, captured }: BareMove, board: Board): GameEvent[] {
  const { squares, rules } = board;
  const effect = listPlacements(board).find(
    (each) => each.square === to && EFFECTS[each.type].slot === 'mark',
  );
  if (type !== 'walk') return [{ type, seat, from, to, effect }];
  const events: (GameEvent | false | null)[] = [
    { type: 'walk', seat, from, to: landed },
    rules.finish === 'bounce' &&
      from + (roll ?? 0) > squares && { type: 'bounce', seat, from: squares, to: landed },
    { type: 'land', seat, from: landed, to: landed },
    to !== landed && { type: 'jump', seat, from: landed, to },
    captured && { type: 'capture', from: to, ...captured },
    { type: to === squares ? 'win' : 'mark', seat, from: to, to, effect },
  ];
  return events.flatMap((event) => event || []);
}
