import { Random } from '../../core/random.ts';
import { estimateMean, toHistogram } from '../../core/statistics/histogram.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import { isJump } from '../model/effects.ts';
import { DICE } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import type { Experience } from './schema.ts';
import { Spectator, type Counts, type WatchedGame } from './spectator.ts';

export interface ExperiencePlan {
  seed: number;
  maxRounds: number;
  maxGames: number;
  /** No game is begun after this many rolls. The one under way is played out, and may take as many again. */
  maxRolls: number;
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
  const spectator = new Spectator(compiled, Random.stream(plan.seed, 'experience'));
  const finished: WatchedGame[] = [];
  let played = 0;
  for (let rolls = 0; played < plan.maxGames && rolls < plan.maxRolls; played++) {
    const game = spectator.watch(plan.maxRounds, plan.maxRolls);
    // To report the games before it would be to describe only the short ones.
    if (game.end === 'cut') return null;
    if (game.end === 'won') finished.push(game);
    rolls += game.work;
  }
  const games = finished.length;
  if (games < 2) return null;

  const possible = findPossibleEvents(compiled);
  const mean = (name: keyof Counts): Estimate =>
    possible[name] ? meanOfCounts(finished.map(({ counts }) => counts[name])) : estimate(0, [0, 0]);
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
    comebackRate: estimateComebackRate(finished),
    landings: Array.from(landings.times, perGame),
    captures: Array.from(captures.times, perGame),
    jumps: compiled.moves.flatMap((move, from) =>
      move && isJump(move)
        ? { from, to: move.to, perGame: perGame(jumps.times[from]), shareOfGames: perGame(jumps.games[from]) }
        : [],
    ),
    longestWaits: groupLongestWaits(finished),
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

function meanOfCounts(counts: readonly number[]): Estimate {
  const games = new Map<number, number>();
  for (const count of counts) games.set(count, (games.get(count) ?? 0) + 1);
  const { value, interval } = estimateMean(toHistogram(games), [0, Infinity]);
  return estimate(value, interval);
}

function estimateComebackRate(games: readonly WatchedGame[]): Estimate | null {
  const credits = games.map(({ comeback }) => comeback).filter((credit) => credit !== null);
  if (credits.length === 0) return null;
  const wins = sum(credits);
  return estimate(wins / credits.length, shareInterval(wins, credits.length));
}

function groupLongestWaits(games: readonly WatchedGame[]): Experience['longestWaits'] {
  const bySquare = new Map<number, { times: number; turns: number }>();
  for (const { counts, longestWaitOn } of games) {
    if (counts.longestWait === 0) continue;
    const { times, turns } = bySquare.get(longestWaitOn) ?? { times: 0, turns: 0 };
    bySquare.set(longestWaitOn, { times: times + 1, turns: turns + counts.longestWait });
  }
  return [...bySquare]
    .sort(([a], [b]) => a - b)
    .map(([square, { times, turns }]) => ({
      square,
      shareOfGames: toSignificant(times / games.length),
      meanTurns: toSignificant(turns / times),
    }));
}

function sum(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function estimate(value: number, [low, high]: Interval): Estimate {
  return { value: toSignificant(value), interval: [toSignificant(low), toSignificant(high)] };
}

function toSignificant(value: number): number {
  return Number(value.toPrecision(6));
}
