// Findings about games that do not end.
import { formatList, formatRanges, pluralize, truncate } from '../../../core/prose.ts';
import { difference } from '../../../core/statistics/estimate.ts';
import type { Board } from '../../model/board.ts';
import type { EffectType } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { listPlacements, withPlacements } from '../../model/placements.ts';
import { compile, type CompiledBoard } from '../../play/compile.ts';
import { canFinish, findReach, findWalls, ignoreLoneWaits } from '../../play/reach.ts';
import { playSample } from '../../simulate/sample.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { labelSquares, listSetbacks, nameSquares, percent, toBounds } from './wording.ts';

const NOTICEABLE_UNFINISHED = 0.001;
const GRAVE_UNFINISHED = 0.01;
const REMEDY_SAMPLE = { games: 2000, seed: 1, rolls: 2e6 };

export function deadlocks({ board, compiled: { marks, players }, deadlock }: Facts): Finding | null {
  if (!deadlock || deadlock.rate.value === 0) return null;
  const squares = deadlock.squares.map(({ square }) => square);
  const where = labelSquares(board, squares, squares.length > players ? 'or' : 'and');
  const fate =
    players === 1
      ? `the piece ends up on ${where}, waiting for another that can never come`
      : `every piece ends up waiting alone, on ${where}, so nobody can move again`;

  // With fewer waiting squares than pieces, some piece is always free or has company.
  const waits = marks.flatMap((mark, square) => (mark?.type === 'wait' ? square : []));
  const surplus = waits.length - players + 1;
  const which =
    surplus === waits.length
      ? labelSquares(board, waits, 'and')
      : `${surplus > 1 ? `${surplus} of ` : ''}${labelSquares(board, waits, surplus > 1 ? 'and' : 'or')}`;
  const company =
    waits.length < LIMITS.players.max
      ? `, or play with at least ${pluralize(waits.length + 1, 'player')}`
      : '';
  return {
    code: 'deadlock',
    severity: 'problem',
    message: `In ${percent(deadlock.rate)} of games ${fate}. Those games are deadlocked, and have no winner.`,
    advice: `Keep fewer waiting squares than players: change "wait" on ${which} to a fixed cost, such as "miss 3"${company}.`,
    evidence: { deadlockRate: deadlock.rate.value, waitingSquares: waits.length, players },
    squares,
  };
}

export function cannotFinish(facts: Facts): Finding | null {
  const { reach, exact, deadlock } = facts;
  const isAlwaysDeadlocked = deadlock !== undefined && deadlock.rate.value > 1 - 1e-9;
  if (reach.canFinish && (isAlwaysDeadlocked || exact?.minRounds !== null)) return null;
  const compiled = ignoreLoneWaits(facts.compiled);
  // A lone piece that could finish but for waiting is held up by what the other findings name.
  if (reach.canFinish && compiled !== facts.compiled) return null;
  const walls = findWalls(compiled, reach.deadEnds);
  const { rules } = compiled;
  const blameThird = !reach.canFinish && canFinish({ ...compiled, rules: { ...rules, thirdInARow: 'move' } });
  const third = typeof rules.rollAgainOn === 'number' ? rules.rollAgainOn : `throw of ${rules.rollAgainOn}`;
  const why = blameThird ? `, because a third ${third} in one turn never moves` : '';
  const cause = walls.length > 0 ? ` There is no way past ${nameSquares('slide', walls)}${why}.` : '';
  return {
    code: 'cannot-finish',
    severity: 'problem',
    message: `Nobody can win: no ${nameMoves(compiled)} take a piece to square ${compiled.squares}${walls.length > 0 ? '' : why}.${cause}`,
    advice:
      suggestWayOut(facts, walls) + (blameThird ? ' Or let the third such roll in a row move as usual.' : ''),
    evidence: { finishProbability: 0 },
    squares: walls.length > 0 ? walls : [compiled.squares],
  };
}

export function trappedForEver(facts: Facts): Finding | null {
  const { compiled, exact, deadlock } = facts;
  const { deadEnds } = facts.reach;
  if (deadEnds.length === 0) return null;
  const walls = findWalls(ignoreLoneWaits(compiled), deadEnds);
  const cause =
    walls.length > 0
      ? `there is no way past ${nameSquares('slide', walls)}`
      : `no ${nameMoves(compiled)} lead from there to the finish`;
  const rescue = describeRescue(compiled);
  const isKnown = exact !== null && !deadlock?.rate.interval;
  const neverEnds = isKnown
    ? Number(Math.max(0, 1 - exact.finishProbability - (deadlock?.rate.value ?? 0)).toFixed(9))
    : 0;
  const toll =
    neverEnds > 0 ? ` As a result, ${percent({ value: neverEnds, interval: null })} of games never end.` : '';
  return {
    code: 'trapped-for-ever',
    severity: 'problem',
    message: `A piece that stops on ${deadEnds.length > 1 ? 'any of squares' : 'square'} ${formatRanges(deadEnds)} cannot finish by its own ${nameMoves(compiled)}: ${cause}.${rescue}${toll}`,
    advice: suggestWayOut(facts, walls),
    evidence: { deadEnds: deadEnds.length, ...(isKnown && { neverEnds }) },
    squares: walls.length > 0 ? walls : deadEnds,
  };
}

function describeRescue({ players, rules, traits: { piecesSwap } }: CompiledBoard): string {
  if (players === 1) return '';
  if (rules.capture === 'start')
    return ` Only being captured${piecesSwap ? ', or a swap,' : ''} can free it.`;
  return piecesSwap ? ' Only a swap can free it, and that leaves the other piece stuck instead.' : '';
}

export function outlastsCap(facts: Facts): Finding | null {
  const { figures, exact, reach, deadlock } = facts;
  // Deadlocks are the business of `deadlocks`, and other games that could never end that of `trappedForEver`.
  const capped = deadlock?.rate.value
    ? difference(figures.unfinishedRate, deadlock.rate)
    : figures.unfinishedRate;
  // Two figures from one sample differ by no noise. A sampled rate taken from an exact one does.
  const least = figures.games === null ? toBounds(capped)[0] : capped.value;
  const unexplained =
    exact && reach.deadEnds.length > 0 ? figures.unfinishedRate.value - (1 - exact.finishProbability) : least;
  if (unexplained < NOTICEABLE_UNFINISHED) return null;
  return {
    code: 'outlasts-round-cap',
    severity: capped.value >= GRAVE_UNFINISHED ? 'problem' : 'remark',
    message: `In ${percent(capped)} of games nobody has won when the round cap is reached.`,
    advice: suggestShortening(facts),
    evidence: { unfinishedRate: capped.value },
    squares: [],
  };
}

function suggestShortening(facts: Facts): string {
  const { compiled, reach, exact, deadlock, figures, maxRounds, isClassic } = facts;
  if (reach.deadEnds.length > 0) return 'First open a way out for the pieces that get stuck.';
  const raise = 'If games are meant to be this long, raise the cap on rounds.';
  if (isClassic) return `Shorten the longest slides, add ladders, or let pieces share a square. ${raise}`;
  // A sample cannot prove that games are stuck, but they are not merely slow if all the others end long before the cap.
  const isStuck = exact
    ? 1 - exact.finishProbability - (deadlock ? toBounds(deadlock.rate)[1] : 0) > NOTICEABLE_UNFINISHED
    : figures.p99Rounds !== null && 10 * figures.p99Rounds.value < maxRounds;
  if (isStuck && compiled.players > 1 && compiled.traits.piecesInteract) return suggestKeepingApart(facts);
  const setbacks = formatList(listSetbacks(compiled), 'or');
  return `Shorten the board${setbacks && `, or cut down on ${setbacks}`}. ${raise}`;
}

/** Each remedy is tried, since taking away one way for pieces to meet can make another worse. */
function suggestKeepingApart({ board, figures, maxRounds }: Facts): string {
  const placements = listPlacements(board);
  const without = (type: EffectType): Board =>
    withPlacements(
      board,
      placements.filter((each) => each.type !== type),
    );
  const stops = placements.flatMap(({ type, square }) => (type === 'stop' ? square : []));
  const isStop = new Set(stops);
  const remedies: [string, Board][] = [
    [
      `make the stop on ${labelSquares(board, stops, 'and')} safe`,
      withPlacements(board, [
        ...placements.filter(({ type, square }) => type !== 'safe' || !isStop.has(square)),
        ...stops.map((square) => ({ type: 'safe' as const, square })),
      ]),
    ],
    [
      'let pieces share a square',
      withPlacements({ ...board, rules: { ...board.rules, capture: 'none' } }, placements),
    ],
    ['remove the swap squares', without('swap')],
    ['remove the waiting squares', without('wait')],
  ];
  const plan = {
    ...REMEDY_SAMPLE,
    maxRounds: Math.min(maxRounds, 20 * (figures.p99Rounds?.value ?? board.squares)),
  };
  const helpful = remedies.flatMap(([remedy, changed]) => {
    if (JSON.stringify(changed) === JSON.stringify(withPlacements(board, placements))) return [];
    const { games, wins, deadlocked } = playSample(compile(changed), plan, 'remedy', plan.rolls);
    return games === wins.reduce((sum, won) => sum + won, deadlocked) ? remedy : [];
  });
  const advice =
    helpful.length > 0 ? formatList(helpful, 'or') : 'look at the stops, captures, swaps and waits together';
  return `Pieces can keep each other from ever finishing: ${advice}.`;
}

function nameMoves({ rules }: CompiledBoard): string {
  return rules.deck === undefined ? 'rolls' : 'cards';
}

/** For a board with effects or cards, where no slide is in the way. */
function suggestOtherMoves(facts: Facts): string {
  const { board, compiled, reach } = facts;
  const { rules, moves, marks, nextStop, squares } = compiled;
  if (reach.canFinish && reach.deadEnds.length === 0) return suggestKeepingApart(facts);
  if (rules.finish !== 'overshoot') {
    const eased = findReach(ignoreLoneWaits(compile({ ...board, rules: { ...rules, finish: 'overshoot' } })));
    if (eased.canFinish && eased.deadEnds.length === 0)
      return `Let any move past the end win, or ${rules.deck === undefined ? 'use dice' : 'add a card'} that can land on the last square.`;
  }
  const last = reach.deadEnds.at(-1) ?? rules.start;
  const next = moves.findIndex((move, square) => square > last && (move ?? marks[square]) !== undefined);
  const barrier = nextStop[last] < squares && moves[nextStop[last]] ? nextStop[last] : next;
  const mover =
    rules.deck === undefined
      ? 'Change the dice'
      : `Add cards that go further to the deck ${truncate(rules.deck, 40)}`;
  const where = labelSquares(board, [barrier], 'and');
  // No roll or card that walks gets past a stop.
  if (barrier === nextStop[last]) return `Remove the stop on ${where}, or change what happens there.`;
  return `${mover}${barrier > 0 ? `, or change what happens on ${where}` : ''}, so that a piece can get beyond square ${last}.`;
}

function suggestWayOut(facts: Facts, walls: readonly number[]): string {
  const { rules } = facts.compiled;
  if (walls.length === 0 && !facts.isClassic) return suggestOtherMoves(facts);
  if (walls.length === 0 && rules.finish === 'overshoot')
    return `Change the dice or the slides${rules.capture === 'none' ? '' : ', or let pieces share a square'}.`;
  if (walls.length === 0)
    return 'Let any roll past the end win, or use dice that can land on the last square.';
  const which = `${walls.length > 1 ? 'one of ' : ''}${nameSquares('slide', walls)}`;
  return `Move or remove ${which}, or add a ladder that leads past.`;
}
