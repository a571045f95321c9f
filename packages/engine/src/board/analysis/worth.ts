// The worth of each effect and each kind of card: take it away, and see what becomes of the mean.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, formatList } from '../../core/prose.ts';
import { difference, exactly, isReal } from '../../core/statistics/estimate.ts';
import { zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate } from '../../core/statistics/schema.ts';
import type { Board } from '../model/board.ts';
import type { Design } from '../model/design.ts';
import { EFFECTS } from '../model/effects.ts';
import { EFFORT, LIMITS } from '../model/limits.ts';
import { listPlacements, removePlacement, withPlacements } from '../model/placements.ts';
import { compile, type CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { getSoloGraph } from '../play/solo-graph.ts';
import { chooseAction, ENDLESS, NEEDS_CARD, travel, UNDRAWN } from '../play/travel.ts';
import { scaleAllowance } from '../simulate/budget.ts';
import { playSample, toSample } from '../simulate/sample.ts';
import { solveMean } from '../solve/solve.ts';
import { sampledFigures } from './figures.ts';
import type { BoardAnalysis, CardWorth, Experience, Figures, Worth } from './schema.ts';

type Feature = Pick<Worth, 'type' | 'square'> | Pick<CardWorth, 'deck' | 'card' | 'copies'>;
type Measured = Feature & Omit<Worth, 'type' | 'square'>;

/** The solver's units of work that it takes to compile one square. */
const COMPILING_WORK = 300;

export function measureWorth(
  design: Design,
  figures: Figures,
  experience: Experience | null,
  diagnostics: Diagnostics,
): Pick<BoardAnalysis, 'worth' | 'cardWorth'> {
  const mean = figures.meanRounds;
  if (!mean) return { worth: [] };
  const compiled = compile(design.board);
  const all = listBusiestFirst(design.board, compiled, experience);
  const { features, looping } = setAsideLoops(design.board, compiled, all);
  const setUp = { left: scaleAllowance(compiled, EFFORT.worth.setUpWork) };
  const solved = figures.games === null ? solveEach(design, features, mean, setUp) : [];
  const measured = [...solved, ...sampleEach(design, features.slice(solved.length), mean, setUp)];

  const hasCards = compiled.decks.size > 0;
  if (looping.length > 0) {
    const names = formatList(looping.slice(0, 5), 'and') + (looping.length > 5 ? ', among others,' : '');
    const message = `the worth of ${names} is left out, because without ${looping.length > 1 ? 'any one of them' : 'it'} a move could go on for ever`;
    diagnostics.note('worth-endless', message);
  }
  const missing = all.length - looping.length - measured.length;
  if (missing > 0) {
    const message = `to keep the analysis short, the worth of ${formatInteger(missing)} of the ${formatInteger(all.length)} ${hasCards ? 'effects and cards' : 'jumps and marks'} is left out; the busiest were measured first`;
    diagnostics.note('worth-left-out', message);
  }
  const size = ({ rounds }: Measured): number => (rounds ? Math.abs(rounds.value) : Number.MAX_VALUE);
  const worth = measured.filter((each) => 'square' in each);
  const cardWorth = measured.filter((each) => 'card' in each);
  return {
    worth: worth.sort((a, b) => size(b) - size(a) || a.square - b.square),
    ...(hasCards && { cardWorth: cardWorth.sort((a, b) => size(b) - size(a)) }),
  };
}

function listBusiestFirst(board: Board, compiled: CompiledBoard, experience: Experience | null): Feature[] {
  const draws = new Map(experience?.cards?.map(({ deck, card, perGame }) => [`${deck}\n${card}`, perGame]));
  const countUses = (feature: Feature): number =>
    ('card' in feature
      ? draws.get(`${feature.deck}\n${feature.card}`)
      : experience?.landings[feature.square]) ?? 0;
  const effects = listPlacements(board)
    .map(({ type, square }) => ({ type, square }))
    .sort((a, b) => a.square - b.square);
  const cards = Object.entries(board.decks ?? {})
    .filter(([deck]) => compiled.decks.has(deck))
    .flatMap(([deck, { cards }]) => Object.entries(cards).map(([card, copies]) => ({ deck, card, copies })));
  return [...effects, ...cards].sort((a, b) => countUses(b) - countUses(a));
}

/** Null if that empties the deck which moves the pieces. Squares that draw from an emptied deck do nothing. */
function compileWithout(board: Board, feature: Feature): CompiledBoard | null {
  if ('square' in feature) return compile(removePlacement(board, feature));
  const { deck: name, card } = feature;
  const { decks = {} } = board;
  const cards = Object.entries(decks[name].cards).filter(([each]) => each !== card);
  if (cards.length > 0)
    return compile({
      ...board,
      decks: { ...decks, [name]: { ...decks[name], cards: Object.fromEntries(cards) } },
    });
  if (board.rules.deck === name) return null;
  const others = listPlacements(board).filter((each) => each.type !== 'draw' || each.deck !== name);
  return compile(withPlacements(board, others));
}

/**
 * Without a move or a stop, a `repeat` may go round for ever, and such a board cannot be played. A feature that there
 * is no time to check is in neither list. A turn that cannot end needs no check: its game counts as unfinished.
 */
function setAsideLoops(
  board: Board,
  { traits }: CompiledBoard,
  candidates: Feature[],
): { features: Feature[]; looping: string[] } {
  const looping: string[] = [];
  const budget = { landings: LIMITS.travels.landings };
  const features = candidates.filter((feature) => {
    if (!traits.effects.has('repeat') || 'card' in feature) return true;
    const { slot, noun } = EFFECTS[feature.type];
    if (slot !== 'move' && slot !== 'stop') return true;
    if (budget.landings <= 0) return false;
    budget.landings -= 10 * board.squares;
    if (!hasEndlessTravel(compile(removePlacement(board, feature)), budget)) return budget.landings > 0;
    looping.push(`the ${noun} on ${feature.square}`);
    return false;
  });
  return { features, looping };
}

/** Gives up, with false, once the budget is spent. */
function hasEndlessTravel(board: CompiledBoard, budget: { landings: number }): boolean {
  const follow = (from: number, outcome: number, card: number): number => {
    budget.landings--;
    return travel(board, 0, from, chooseAction(board, from, outcome), card, (type) => {
      if (type === 'repeat') budget.landings--;
    });
  };
  for (let from = board.rules.start; from < board.squares; from++) {
    for (let outcome = 0; outcome < board.earnsAnother.length && budget.landings > 0; outcome++) {
      const end = follow(from, outcome, UNDRAWN);
      const cards = end <= NEEDS_CARD ? board.chances[NEEDS_CARD - end].labels : [];
      if (end === ENDLESS || cards.some((_, card) => follow(from, outcome, card) === ENDLESS)) return true;
    }
  }
  return false;
}

/** Solves for as many features as the work allows, from the first on. */
function solveEach(
  { board, simulation }: Design,
  features: Feature[],
  mean: Estimate,
  setUp: { left: number },
): Measured[] {
  const worth: Measured[] = [];
  let work: number = EFFORT.worth.work;
  for (const feature of features) {
    if (setUp.left < 0) break;
    const compiled = compileWithout(board, feature);
    const solution = compiled
      ? solveMean(compiled, { maxRounds: simulation.maxRounds, maxWork: work })
      : { meanRounds: null, work: 0 };
    if (compiled) setUp.left -= measureSetUpWork(board, compiled);
    if ('declined' in solution) break;
    work -= solution.work + COMPILING_WORK * board.squares;
    const { meanRounds } = solution;
    worth.push({
      ...feature,
      ...compare(mean, meanRounds === null ? null : exactly(meanRounds), 1),
      games: null,
    });
  }
  return worth;
}

function sampleEach(
  { board, simulation }: Design,
  candidates: Feature[],
  mean: Estimate,
  setUp: { left: number },
): Measured[] {
  const features = candidates.slice(0, EFFORT.worth.mostSampled);
  const plan = { ...simulation, games: EFFORT.worth.gamesEach };
  const worth: Measured[] = [];
  let rolls = 0;
  for (const feature of features) {
    // One long game can overrun a feature's share of the rolls many times.
    if (rolls > 2 * EFFORT.worth.rolls || setUp.left < 0) break;
    const compiled = compileWithout(board, feature);
    if (!compiled || !canFinish(compiled)) {
      if (compiled) setUp.left -= measureSetUpWork(board, compiled);
      worth.push({ ...feature, ...compare(mean, null, 1), games: null });
      continue;
    }
    const name = 'card' in feature ? `${feature.deck} ${feature.card}` : `${feature.type} ${feature.square}`;
    const tally = playSample(compiled, plan, `without ${name}`, EFFORT.worth.rolls / features.length);
    rolls += tally.rolls;
    setUp.left -= measureSetUpWork(board, compiled);
    const sample = toSample(tally, plan);
    if (sample.finished >= EFFORT.fewestGames) {
      worth.push({
        ...feature,
        ...compare(mean, sampledFigures(sample).meanRounds, features.length),
        games: tally.games,
      });
    }
  }
  return worth;
}

/** What a board has cost besides its games and its chain, in the solver's units: its tables and its graph. */
function measureSetUpWork(board: Board, compiled: CompiledBoard): number {
  const phrases = Object.values(board.effects ?? {}).flat();
  const cards = compiled.chances.reduce((sum, { labels }) => sum + labels.length, 0);
  const { next, edgeCount } = getSoloGraph(compiled);
  return (
    COMPILING_WORK * (board.squares + next.length + phrases.join().length + 2 * phrases.length + 3 * cards) +
    60 * (edgeCount + compiled.travels.landings)
  );
}

function compare(
  mean: Estimate,
  meanWithout: Estimate | null,
  comparisons: number,
): Pick<Worth, 'meanRoundsWithout' | 'rounds' | 'effect'> {
  if (!meanWithout) return { meanRoundsWithout: null, rounds: null, effect: 'needed' };
  const rounds = difference(mean, meanWithout);
  const direction = rounds.value > 0 ? 'lengthens' : 'shortens';
  const otherwise = rounds.interval ? 'unclear' : 'none';
  return {
    meanRoundsWithout: meanWithout.value,
    rounds,
    // One interval in twenty misses zero by luck, so an effect must stand out among all that are measured.
    effect: isReal(rounds, zAmong(comparisons)) ? direction : otherwise,
  };
}
