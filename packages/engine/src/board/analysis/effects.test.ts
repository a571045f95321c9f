// The analysis of boards with effects and cards.
import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf, designOf, resultOf } from '../../../test/boards.ts';
import { generatedEffectBoards } from '../../../test/generated-boards.ts';
import { Diagnostics } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import { DEFAULT_BRIEF, scoreBoard } from '../compare/ranking.ts';
import { headline, overview } from '../describe.ts';
import { compile } from '../play/compile.ts';
import { drawAtRandom, playGame } from '../play/game.ts';
import { emptyTally, tallyGames } from '../simulate/tally.ts';
import { solve, solveDeadlock, WORK } from '../solve/solve.ts';
import { summarizeBoard } from '../summary.ts';
import { measureDeadlock } from './deadlock.ts';
import { measureExperience } from './experience.ts';
import { exactFigures } from './figures.ts';
import { listFindings } from './findings/findings.ts';
import { Spectator } from './spectator.ts';
import { measureWorth } from './worth.ts';

const GOOSE = readFileSync(new URL('../../../../../examples/goose.yaml', import.meta.url), 'utf8');
const QUICK = { quick: 'true' };
const PLAN = { seed: 1, maxRounds: 2000, maxGames: 500, maxRolls: 1e6 };
const listCodes = (items) => items.map(({ code }) => code);

/** What the spectator should count, read from the moves of a game. */
function countFromMoves(moves, { players, squares }) {
  const isBlocked = ({ events }) => events.some(({ type }) => type === 'block');
  const all = moves.flatMap(({ events }) => events);
  const made = moves.filter((move) => !isBlocked(move)).flatMap(({ events }) => events);
  const count = (events, ...types) => events.filter(({ type }) => types.includes(type)).length;
  const turns = [...Map.groupBy(moves, ({ round, seat }) => `${round} ${seat}`).values()];
  const waits = new Array(players + 1).fill(0);
  let [longestWait, extraRolls] = [0, 0];
  for (const turn of turns) {
    const events = turn.filter((move) => !isBlocked(move)).flatMap((move) => move.events);
    const hasMoved =
      count(events, 'cancel') === 0 && events.some(({ type, from, to }) => from !== to || type === 'restart');
    const { seat } = turn[0];
    waits[seat] = hasMoved ? 0 : waits[seat] + 1;
    longestWait = Math.max(longestWait, waits[seat]);
    extraRolls += turn.slice(0, -1).filter((move) => !move.isOnlyForTrap).length;
  }
  const landings = new Array(squares + 1).fill(0);
  for (const { type, to } of made) if (type === 'land' || type === 'jump') landings[to]++;
  const jumps = made.filter(({ type }) => type === 'jump');
  const counts = {
    captures: count(all, 'capture'),
    ladders: jumps.filter(({ from, to }) => to > from).length,
    slides: jumps.filter(({ from, to }) => to < from).length,
    turnsLostToSkips: count(all, 'skip'),
    turnsLostToTraps: count(all, 'held'),
    turnsLostWaiting: count(all, 'wait'),
    cardsDrawn: count(all, 'card', 'draw'),
    swaps: count(all, 'swap') / 2,
    repeats: count(made, 'repeat'),
    blockedMoves: count(all, 'block'),
    extraRolls,
    longestWait,
  };
  return { counts, landings };
}

test('the spectator counts what the moves show, and gives up no game that is won', async () => {
  const agrees = fc.property(generatedEffectBoards({ memory: true }), fc.nat(), (board, seed) => {
    const compiled = compile(board);
    const moves = [];
    const { winner } = playGame(compiled, drawAtRandom(compiled, Random.stream(seed, 'game')), 200, (move) =>
      moves.push({ ...move, isOnlyForTrap: move.type === 'freed' && board.rules.trapRoll !== 'walk' }),
    );
    const spectator = new Spectator(compiled, Random.stream(seed, 'game'));
    const game = spectator.watch(200, Infinity);
    expect(game.end).toBe(winner ? 'won' : 'unfinished');
    if (!winner) return;
    const { counts, landings } = countFromMoves(moves, board);
    expect(game.counts).toMatchObject(counts);
    expect([...spectator.landings.times]).toEqual(landings);

    // What has happened is not among the things that are said to be impossible.
    const perGame = measureExperience(compiled, { ...PLAN, maxRounds: 200, maxGames: 5 })?.perGame;
    for (const [name, times] of Object.entries(perGame ? counts : {}))
      if (times > 0) expect(perGame[name].interval[1], name).toBeGreaterThan(0);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 400 });
});

test('the odds of a deadlock agree with a sample, square by square', async () => {
  const boards = generatedEffectBoards({ maxPlayers: 2 }).filter(
    (board) => compile(board).traits.canDeadlock,
  );
  const agrees = fc.property(boards, (board) => {
    const compiled = compile(board);
    const { rate, bySquare } = solveDeadlock(compiled, 1e9);
    const { games, deadlocked, deadlockSquares } = tallyGames(compiled, Random.stream(1, 'check'), 1000, 300);
    expect(Math.abs(deadlocked / games - rate)).toBeLessThan(0.06);
    for (const [square, times] of deadlockSquares)
      expect(Math.abs(times / games - bySquare.get(square))).toBeLessThan(0.06);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 40 });
});

test('Goose for two deadlocks, and is told so once, with a remedy that works', () => {
  const { design, compiled, exact, figures } = solveBoard(GOOSE);
  const deadlock = measureDeadlock(design, compiled, exact, emptyTally(2), WORK.auto);
  expect(deadlock).toEqual({
    rate: { value: expect.closeTo(0.22639, 5), interval: null },
    squares: [31, 52].map((square) => ({ square, share: 1 })),
  });
  const problems = listFindings(compiled, {
    board: design.board,
    exact,
    figures,
    deadlock,
    experience: null,
  }).filter(({ severity }) => severity === 'problem');
  expect(problems).toMatchObject([{ code: 'deadlock', squares: [31, 52] }]);
  expect(problems[0].message).toMatch(/22\.6% .* 31 \(Well\) and 52 \(Prison\)/);
  expect(problems[0].advice).toMatch(
    /31 \(Well\) or 52 \(Prison\) .*"miss 3", or play with at least 3 players/,
  );

  const mended = GOOSE.replace('31, 52: wait', '31: miss 3\n  52: wait');
  for (const { deadlock, targets } of [resultOf(mended, QUICK), resultOf(GOOSE, { ...QUICK, players: '3' })])
    expect([deadlock.rate, targets[0].verdict]).toEqual([{ value: 0, interval: null }, 'pass']);
});

test('a board that deadlocks fails the default target and ranks badly, in a quick analysis too', () => {
  const result = resultOf(GOOSE, QUICK);
  expect(result.deadlock.rate.value).toBe(result.simulation.deadlocked / 1000);
  expect(JSON.stringify([headline(result), overview(result), result.diagnostics])).not.toContain('30,000');
  expect(result.targets).toMatchObject([{ max: 0.001, verdict: 'fail' }]);
  expect(scoreBoard(summarizeBoard(result), DEFAULT_BRIEF).total.value).toBeLessThan(25);
});

test('so does one that deadlocks less often than the default target allows', () => {
  const rules = { dice: '5d6', start: 0, finish: 'overshoot' };
  const result = resultOf({ squares: 10, players: 1, effects: { 5: 'wait' }, rules });
  expect(result.deadlock.rate.value).toBeCloseTo(6 ** -5, 9);
  expect(result.targets).toMatchObject([{ max: 0, verdict: 'fail' }]);
  expect(scoreBoard(summarizeBoard(result), DEFAULT_BRIEF).total.value).toBeLessThan(50);
});

test.each([
  ['may', 'wait'],
  ['must', ['wait', 'stop']],
])('a lone player who %s wait is deadlocked, and not at a dead end', (_, effect) => {
  const result = resultOf({ squares: 12, players: 1, effects: { 5: effect } });
  expect(listCodes(result.findings)).toEqual(['deadlock']);
  expect(listCodes(result.diagnostics)).toEqual(['unfinished-games']);
  expect(headline(result) + result.diagnostics[0].message).not.toContain('30,000');
});

function solveBoard(file) {
  const design = designOf(file);
  const compiled = compile(design.board);
  const { exact } = solve(compiled, { maxRounds: 30_000, maxWork: 3e9 });
  return { design, compiled, exact, figures: exactFigures(exact) };
}

function measure(file) {
  const { design, figures } = solveBoard({ players: 1, ...file });
  const diagnostics = new Diagnostics();
  return { ...measureWorth(design, figures, null, diagnostics), notes: listCodes(diagnostics.list()) };
}

const spinner = (cards) => ({ luck: { shuffle: 'always', cards } });

test('a kind of card is worth what the game gains without all its copies', () => {
  const decks = spinner({ 'forward 1': 2, nothing: 2 });
  expect(measure({ squares: 6, decks, rules: { deck: 'luck' } }).cardWorth).toMatchObject([
    { deck: 'luck', card: 'forward 1', effect: 'needed' },
    { card: 'nothing', copies: 2, meanRoundsWithout: 5, rounds: { value: 5 } },
  ]);
});

test('an emptied deck moves nobody, and leaves its squares blank', () => {
  const decks = spinner({ 'forward 2': 3 });
  expect(measure({ squares: 7, decks, rules: { deck: 'luck' } }).cardWorth).toMatchObject([
    { effect: 'needed' },
  ]);
  const drawn = measure({ squares: 7, decks, effects: { 2: 'draw luck' }, rules: { dice: [1] } });
  expect(drawn.cardWorth).toMatchObject([{ meanRoundsWithout: 6, rounds: { value: -2 } }]);
});

test('an effect without which a move would go round for ever has no worth, and a note says so', () => {
  const effects = { 3: 'repeat', 4: 'stop', 5: 'to 3' };
  const { worth, notes } = measure({ squares: 9, effects, rules: { dice: [2, 3], chain: 'follow' } });
  expect([worth.map(({ type }) => type).sort(), notes]).toEqual([['repeat', 'slide'], ['worth-endless']]);
});

test.each([
  ['long-wait', 'turns missed on 3', { effects: { 3: ['miss 20', 'stop'] } }],
  ['long-wait', 'cards that cost turns', { decks: spinner({ 'forward 2': 3, 'miss 20': 1 }) }],
  ['long-wait', 'leave a piece where it is', { decks: spinner({ 'forward 2': 1, nothing: 9 }) }],
  ['long-tail', 'the card "to start"', { decks: spinner({ 'forward 3': 1, 'to start': 1 }) }],
  ['cannot-finish', 'Add cards that go further', { decks: spinner({ 'to 4': 1, 'to 6': 1 }) }],
])('%s blames %s, and no dice or slide', (code, words, file) => {
  const rules = { finish: 'overshoot', ...(file.decks && { deck: 'luck' }) };
  const document = { squares: 12, players: 1, ...file, rules };
  const { compiled, exact, figures } = solveBoard(document);
  const experience = measureExperience(compiled, PLAN);
  const findings = listFindings(compiled, { board: boardOf(document), exact, figures, experience });
  const { message, advice } = findings.find((finding) => finding.code === code);
  expect(message + advice).toContain(words);
  expect(message + advice).not.toMatch(/dice|roll|slide|trap/);
});

test.each([
  [{ decks: { luck: ['forward 1', 'forward 2'] }, rules: { deck: 'luck' } }, /"shuffle: always".* solved$/],
  [{ rules: { rollAgainOn: 6, thirdInARow: 'cancel' } }, /how it began, so a large sample stands in$/],
])('a game with a memory is not sent to --exact always (%#)', (file, words) => {
  const { diagnostics } = resultOf({ squares: 6, players: 1, ...file });
  expect(diagnostics.find(({ code }) => code === 'no-exact-answer').message).toMatch(words);
});

test.each(['auto', 'never'])(
  'pieces that swap on a stop for ever are not told to hurry (exact: %s)',
  (exact) => {
    const rules = { dice: [2, 3, 4], start: 0, finish: 'overshoot', capture: 'swap' };
    const file = { squares: 11, effects: { 9: 'stop' }, rules, simulation: { maxRounds: 100 } };
    const { advice } = resultOf(file, { exact }).findings.find(({ code }) => code === 'outlasts-round-cap');
    expect(advice).toBe(
      'Pieces can keep each other from ever finishing: make the stop on 9 safe or let pieces share a square.',
    );
  },
);

test('where pieces swap for ever at a stop, only remedies that help are offered', () => {
  const rules = { preset: 'classic', capture: 'swap', finish: 'overshoot' };
  const { findings } = resultOf({
    squares: 20,
    effects: { 10: 'stop', 5: 'wait' },
    rules,
    simulation: { maxRounds: 500 },
  });
  const { advice } = findings.find(({ code }) => code === 'outlasts-round-cap');
  expect(advice).toMatch(/make the stop on .*10 safe or let pieces share a square\.$/);
});
