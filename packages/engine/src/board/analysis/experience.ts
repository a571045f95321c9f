import { Random } from '../../core/random.ts';
import { countUpTo, estimateMean, toHistogram, type Histogram } from '../../core/statistics/histogram.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import { isJump } from '../model/effects.ts';
import { DICE } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { addGames } from '../simulate/tally.ts';
import type { Experience } from './schema.ts';
import { Spectator, type Counts, type WatchedGame } from './spectator.ts';

export interface ExperiencePlan {
  seed: number;
  maxRounds: number;
  maxGames: number;
  /** No game is begun after this many rolls. The one under way is played out, and may take as many again. */
  maxRolls: number;
  /** Names the dice, as for `playSample`. */
  purpose?: string;
}

const OPTIONAL_COUNTS = [
  'cardsDrawn',
  'extraRolls',
  'swaps',
  'repeats',
  'blockedMoves',
  'turnsLostWaiting',
] as const;

/** What finished games are like. null if fewer than two finish, or if one game alone outlasts `maxRolls`. */
export function measureExperience(compiled: CompiledBoard, plan: ExperiencePlan): Experience | null {
  if (!canFinish(compiled)) return null;
  const spectator = new Spectator(compiled, Random.stream(plan.seed, plan.purpose ?? 'experience'));
  const possible = findPossibleEvents(compiled);
  const totals = new Totals(possible);
  let played = 0;
  for (let rolls = 0; played < plan.maxGames && rolls < plan.maxRolls; played++) {
    const game = spectator.watch(plan.maxRounds, plan.maxRolls);
    // To report the games before it would be to describe only the short ones.
    if (game.end === 'cut') return null;
    if (game.end === 'won') totals.add(game);
    rolls += game.work;
  }
  const { games } = totals;
  if (games < 2) return null;

  const mean = (name: keyof Counts): Estimate => totals.estimateMean(name);
  const perGame = (times: number): number => toSignificant(times / games);
  const { landings, captures, jumps, cards } = spectator;
  const kindsOfCard = compiled.chances.flatMap(({ name: deck, labels }) =>
    deck === undefined ? [] : labels.map((card) => ({ deck, card: String(card) })),
  );
  return {
    games,
    unfinishedGames: played - games,
    perGame: {
      captures: mean('captures'),
      ladders: mean('ladders'),
      slides: mean('slides'),
      turnsLostToSkips: mean('turnsLostToSkips'),
      turnsLostToTraps: mean('turnsLostToTraps'),
      longestWait: mean('longestWait'),
      leadChanges: mean('leadChanges'),
      ...Object.fromEntries(
        OPTIONAL_COUNTS.filter((name) => possible[name]).map((name) => [name, mean(name)]),
      ),
    },
    comebackRate: totals.estimateComebackRate(),
    eventsPerTurn: toSignificant(countEvents(compiled, spectator) / totals.turns),
    landings: Array.from(landings.times, perGame),
    captures: Array.from(captures.times, perGame),
    jumps: compiled.moves.flatMap((move, from) =>
      move && isJump(move)
        ? { from, to: move.to, perGame: perGame(jumps.times[from]), shareOfGames: perGame(jumps.games[from]) }
        : [],
    ),
    longestWaits: totals.listLongestWaits(),
    longestWaitHistogram: totals.toHistogram('longestWait'),
    ...(possible.cardsDrawn && {
      cards: kindsOfCard.map((kind, index) => ({ ...kind, perGame: perGame(cards.times[index]) })),
    }),
  };
}

/** An event that was never seen may only be rare, unless the board has nothing that could cause it. */
function findPossibleEvents(compiled: CompiledBoard): Record<keyof Counts, boolean> {
  const { players, rules, rolls, turnChance } = compiled;
  const { effects, cards, hasAgain, turnHasMemory } = compiled.traits;
  const hasCompany = players > 1;
  const costs = {
    turnsLostToSkips: effects.has('skip') || effects.has('miss') || cards.has('miss'),
    turnsLostToTraps: effects.has('trap'),
    turnsLostWaiting: effects.has('wait') && hasCompany,
    blockedMoves: hasCompany && rules.capture === 'block',
  };
  const canStay = rules.finish === 'stay' && rolls.some(({ total }) => total > 1);
  // A card or an opening may lead to where the piece already is.
  const canIdle = canStay || turnHasMemory || turnChance !== DICE || rules.opening !== undefined;
  return {
    ...costs,
    captures: hasCompany && (rules.capture === 'start' || rules.capture === 'swap'),
    ladders: effects.has('ladder'),
    slides: effects.has('slide'),
    longestWait: canIdle || Object.values(costs).includes(true),
    leadChanges: hasCompany,
    cardsDrawn: cards.size > 0,
    extraRolls: hasAgain || rules.rollAgainOn !== null,
    swaps: hasCompany && (effects.has('swap') || cards.has('swap')),
    repeats: effects.has('repeat'),
  };
}

/** Sums over the finished games, which are not kept, since there may be millions. */
class Totals {
  games = 0;
  turns = 0;
  /** For each thing that is counted: in how many games it happened so many times. */
  readonly counts = new Map<keyof Counts, Map<number, number>>();
  readonly #comebacks = { chances: 0, wins: 0 };
  readonly #longestWaits = new Map<number, { times: number; turns: number }>();

  constructor(possible: Record<keyof Counts, boolean>) {
    for (const name of Object.keys(possible) as (keyof Counts)[])
      if (possible[name]) this.counts.set(name, new Map());
  }

  add({ turns, counts, comeback, longestWaitOn }: WatchedGame): void {
    this.games++;
    this.turns += turns;
    for (const [name, games] of this.counts) addGames(games, counts[name], 1);
    if (comeback !== null) {
      this.#comebacks.chances++;
      this.#comebacks.wins += comeback;
    }
    if (counts.longestWait === 0) return;
    const waits = this.#longestWaits.get(longestWaitOn) ?? { times: 0, turns: 0 };
    this.#longestWaits.set(longestWaitOn, {
      times: waits.times + 1,
      turns: waits.turns + counts.longestWait,
    });
  }

  toHistogram(name: keyof Counts): Histogram {
    return toHistogram(this.counts.get(name) ?? new Map([[0, this.games]]));
  }

  estimateMean(name: keyof Counts): Estimate {
    if (!this.counts.has(name)) return estimate(0, [0, 0]);
    const { value, interval } = estimateMean(this.toHistogram(name), [0, Infinity]);
    return estimate(value, interval);
  }

  estimateComebackRate(): Estimate | null {
    const { chances, wins } = this.#comebacks;
    return chances > 0 ? estimate(wins / chances, shareInterval(wins, chances)) : null;
  }

  listLongestWaits(): Experience['longestWaits'] {
    return [...this.#longestWaits]
      .sort(([a], [b]) => a - b)
      .map(([square, { times, turns }]) => ({
        square,
        shareOfGames: toSignificant(times / this.games),
        meanTurns: toSignificant(turns / times),
      }));
  }
}

/** The share of games in which someone waits `turns` or more in a row. Null for a stored result that cannot tell. */
export function estimateWaitRate(
  { longestWaitHistogram, perGame, games }: Experience,
  turns: number,
): Estimate | null {
  if (!longestWaitHistogram) return null;
  // The interval of the mean is empty only where nothing on the board can make a piece wait.
  if (perGame.longestWait.interval?.[1] === 0) return estimate(0, [0, 0]);
  const long = games - countUpTo(longestWaitHistogram, turns - 1);
  return estimate(long / games, shareInterval(long, games));
}

/** Landings on squares that do something, and cards drawn in place of a roll that do more than move forward. */
function countEvents(
  { moves, marks, chances, turnChance, squares }: CompiledBoard,
  { landings, cards }: Spectator,
): number {
  let events = 0;
  for (let square = 0; square < squares; square++)
    if (moves[square] ?? marks[square]) events += landings.times[square];
  if (turnChance === DICE) return events;
  const first = chances.slice(DICE + 1, turnChance).reduce((sum, { labels }) => sum + labels.length, 0);
  chances[turnChance].labels.forEach((label, index) => {
    if (!/^(forward|next|nothing)/.test(String(label))) events += cards.times[first + index];
  });
  return events;
}

function estimate(value: number, [low, high]: Interval): Estimate {
  return { value: toSignificant(value), interval: [toSignificant(low), toSignificant(high)] };
}

function toSignificant(value: number): number {
  return Number(value.toPrecision(6));
}
