// The exact answer for a board, or the reason why it would cost too much. docs/development/exact.md explains the method.
import { formatInteger } from '../../core/prose.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { countPhases } from '../play/state.ts';
import { buildChain, workToBuildEdge, type Chain } from './chain.ts';
import { findDeadlockOdds, type DeadlockOdds } from './deadlock.ts';
import { combineRacers, isOver, Quantiles, type LengthDistribution } from './distribution.ts';
import { fewestTurns, mergeStuck } from './graph.ts';
import { computeMoments } from './moments.ts';
import { Positions } from './positions.ts';
import type { Endings, Exact } from './schema.ts';
import { listTurnStarts, solveBySquaring, workToSquare } from './squaring.ts';
import { solveByStepping } from './stepping.ts';
import { Sweeper, workToSweepNode } from './sweep.ts';
import { BudgetExceeded, TOO_MUCH_WORK, WorkBudget } from './work-budget.ts';

/** The work allowed by each value of `--exact`. A unit is about a nanosecond. */
export const WORK = { auto: 3e9, always: 30e9 } as const;

/** Memory is allowed in step with work, within these bounds. */
const BYTES = { perWork: 1 / 15, least: 50e6, most: 1e9 };
const MOST_NODES_TO_SQUARE = 5000;

export interface Declined {
  /** A plain clause, such as "4 players with captures have about 90,000,000 positions". */
  declined: string;
  work: number;
}

export function solve(
  compiled: CompiledBoard,
  { maxRounds, maxWork }: { maxRounds: number; maxWork: number },
): { exact: Exact; work: number } | Declined {
  return withBudget(maxWork, (budget) => {
    const game = solveGame(compiled, budget);
    return {
      exact: game
        ? describe(game, maxRounds, budget)
        : { ...neverFinishing(compiled.players), unfinishedRate: 1 },
    };
  });
}

/** The mean of the games that end within `maxRounds`, alone. */
export function solveMean(
  compiled: CompiledBoard,
  { maxRounds, maxWork }: { maxRounds: number; maxWork: number },
): { meanRounds: number | null; work: number } | Declined {
  return withBudget(maxWork, (budget) => {
    const game = solveGame(compiled, budget);
    if (!game || !canFinishBy(game, maxRounds)) return { meanRounds: null };
    const median = new Quantiles(game.distribution, maxRounds).quantile(0.5);
    return { meanRounds: toSignificant(computeMoments(game.distribution, median, budget, maxRounds).mean) };
  });
}

export function solveDeadlock(compiled: CompiledBoard, maxWork: number): DeadlockOdds | Declined {
  return withBudget(maxWork, (budget) => {
    declineMemory(compiled);
    const positions = new Positions(compiled);
    if (compiled.players > 1) declineIfTooLarge(compiled, positions, budget);
    return findDeadlockOdds(compiled, positions, budget);
  });
}

/** Whether the solver would take on a board of this size, were there nothing to remember but the pieces. */
export function fitsSolver(compiled: CompiledBoard, maxWork: number): boolean {
  if (!compiled.traits.piecesInteract || compiled.players === 1) return true;
  const attempt = withBudget(maxWork, (budget) => {
    declineIfTooLarge(compiled, new Positions(compiled), budget);
    return {};
  });
  return !('declined' in attempt);
}

function withBudget<Answer>(
  maxWork: number,
  find: (budget: WorkBudget) => Answer,
): (Answer & { work: number }) | Declined {
  const budget = new WorkBudget(maxWork);
  try {
    return { ...find(budget), work: Math.floor(budget.spent) };
  } catch (error) {
    if (error instanceof BudgetExceeded) return { declined: error.message, work: Math.floor(budget.spent) };
    throw error;
  }
}

interface Game {
  distribution: LengthDistribution;
  minRounds: number;
  canStick: boolean;
}

/** Null if no game can finish. */
function solveGame(compiled: CompiledBoard, budget: WorkBudget): Game | null {
  declineMemory(compiled);
  // Where pieces do not interact, the chain of one tells all.
  const played =
    compiled.traits.piecesInteract || compiled.players === 1 ? compiled : { ...compiled, players: 1 };
  budget.spend(20_000 + compiled.squares * (100 + 30 * compiled.earnsAnother.length));
  if (!canFinish(played)) return null;
  const positions = new Positions(played);
  if (played.players > 1) declineIfTooLarge(played, positions, budget);

  const chain = buildChain(played, positions, budget);
  const turns = fewestTurns(chain, budget);
  if (turns === null) return null;
  const canStick = mergeStuck(chain, budget);
  const distribution = solveChain(chain, canStick, budget);
  return {
    distribution:
      played.players < compiled.players
        ? combineRacers(distribution, compiled.players, budget)
        : distribution,
    minRounds: Math.ceil(turns / played.players),
    canStick,
  };
}

/** A position holds only the pieces, so a game that remembers more has no chain. */
function declineMemory({ traits, chances }: CompiledBoard): void {
  if (traits.turnHasMemory) throw new BudgetExceeded('a cancelled turn must remember how it began');
  const deck = chances.find(({ copies }) => copies);
  if (deck) throw new BudgetExceeded(`the odds of the deck ${deck.name} depend on the cards already drawn`);
}

function declineIfTooLarge(compiled: CompiledBoard, positions: Positions, budget: WorkBudget): void {
  const { players, rules, chances, turnChance } = compiled;
  const { actions } = chances[turnChance];
  const nodes = positions.count * (rules.rollAgainOn !== null && rules.thirdInARow !== 'move' ? 2.5 : 1);
  const edges = actions.length + positions.cardEdges;
  // A low guess at how long a chain takes to settle: longer boards take longer, and larger dice less.
  const stride = Math.max(...actions.map((action) => ('steps' in action ? action.steps : 6)));
  const rounds = 30 + (8 * positions.pieces.length) / stride;
  const work =
    nodes * (edges * workToBuildEdge(compiled, positions) + rounds * players * workToSweepNode(nodes, edges));
  const bytes = nodes * (100 + 4 * actions.length + 20 * positions.cardEdges);
  const mostBytes = Math.min(BYTES.most, Math.max(BYTES.least, budget.limit * BYTES.perWork));
  if (work <= budget.left && bytes <= mostBytes && positions.range * countPhases(compiled) < 5e15) return;
  const count = Number(positions.count.toPrecision(2));
  const amount = count > 1e12 ? 'over 1,000,000,000,000' : `about ${formatInteger(count)}`;
  const isCapturing = rules.capture === 'start' || rules.capture === 'swap';
  throw new BudgetExceeded(
    `${players} players ${isCapturing ? 'with captures' : 'whose pieces affect each other'} have ${amount} positions`,
  );
}

/** Stepping is far cheaper when it settles, so it is tried first. Squaring gets most of the work if it has a chance. */
function solveChain(chain: Chain, canStick: boolean, budget: WorkBudget): LengthDistribution {
  budget.spend(60 * chain.size);
  const sweeper = new Sweeper(chain, budget);
  const states = chain.size <= MOST_NODES_TO_SQUARE ? listTurnStarts(chain) : null;
  const squaring = states ? workToSquare(states.length) : Infinity;
  const canSquare = states && squaring < budget.left;
  const reserve = canSquare ? Math.max(0.92 * budget.left, budget.left - squaring) : 0;
  const stepped = solveByStepping(sweeper, canStick, budget, reserve);
  if (stepped) return stepped;
  if (canSquare) return solveBySquaring(sweeper, states, budget);
  throw new BudgetExceeded(TOO_MUCH_WORK);
}

function describe(game: Game, maxRounds: number, budget: WorkBudget): Exact {
  const ever = describeEndings(game, Infinity, budget);
  const { running, stuck, wins } = game.distribution.after(maxRounds);
  const exact = { ...ever, unfinishedRate: toSignificant(Math.min(1, running + stuck)) };
  if (!canFinishBy(game, maxRounds)) return { ...exact, withinCap: neverFinishing(wins.length) };
  if (isOver(game.distribution, maxRounds)) return exact;
  const withinCap = describeEndings(game, maxRounds, budget);
  return withinCap.meanRounds === ever.meanRounds ? exact : { ...exact, withinCap };
}

function canFinishBy({ distribution, minRounds }: Game, round: number): boolean {
  return round >= minRounds && distribution.after(round).finished > 0;
}

function describeEndings(
  { distribution, minRounds, canStick }: Game,
  lastRound: number,
  budget: WorkBudget,
): Endings {
  const lengths = new Quantiles(distribution, lastRound);
  const medianRounds = lengths.quantile(0.5);
  const { wins, finished, mean, variance } = computeMoments(distribution, medianRounds, budget, lastRound);
  const finishProbability = canStick || lastRound < Infinity ? Math.min(1, finished) : 1;
  const points = lengths.listPoints(minRounds);
  budget.spend(600 * points.length);
  return {
    finishProbability: toSignificant(finishProbability),
    meanRounds: toSignificant(mean),
    stdevRounds: toSignificant(Math.sqrt(variance)),
    minRounds,
    medianRounds,
    p90Rounds: lengths.quantile(0.9),
    p99Rounds: lengths.quantile(0.99),
    winProbability: wins.map((share) => toSignificant((share / finished) * finishProbability)),
    distribution: points.map(([round, share]) => [round, toSignificant(share)]),
  };
}

function neverFinishing(players: number): Endings {
  return {
    finishProbability: 0,
    meanRounds: null,
    stdevRounds: null,
    minRounds: null,
    medianRounds: null,
    p90Rounds: null,
    p99Rounds: null,
    winProbability: new Array<number>(players).fill(0),
    distribution: [],
  };
}

function toSignificant(figure: number): number {
  return Number(figure.toPrecision(12));
}
