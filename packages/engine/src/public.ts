// What `import … from 'boardwright'` gives. Every name here must keep working in later releases, so it is a short
// list. Each function checks its arguments, and then calls the one that the other workspaces use.
import * as engine from './index.ts';
import { toBoard, toDesign, toJson, type BoardInput, type DesignInput } from './board/files/objects.ts';
import {
  checkCallback,
  checkInteger,
  checkNumber,
  checkObject,
  checkType,
  getTypeTag,
} from './core/arguments.ts';
import { formatList } from './core/prose.ts';
import { nearest } from './files/nearest.ts';
import type { Form } from './kinds.ts';

export { FlagError, FormError } from './index.ts';
export type { BoardInput, DesignInput, Form };
export type { BoardMetric, SamplePlan } from './board/model/design.ts';
export type { Target } from './core/targets/target.ts';
// Types of results.
export type { CardWorth, Deadlock, VariantAnalysis } from './index.ts';
export type { BoardResult, BrokenResult, Diagnostic, Kind, LifeResult, Result } from './index.ts';
export type { Estimate, Exact, Experience, Figures, Finding, Interval, Sample, Worth } from './index.ts';
export type { Census, CensusObject, Growth } from './index.ts';
export type { Fate, Life, Tournament, TournamentResult, Verdict } from './index.ts';
export type { BoardSummary, LifeSummary, Summary, TournamentSummary } from './index.ts';
// Types of arguments, and of what the other functions give.
export type { About, AnalyzeOptions, Board, BoardForm, DesignBrief, Flags, Rules, Variant } from './index.ts';
/** What `readBoard` gives has all of it. One that a program writes out may do without a brief and variants. */
export type Design = Omit<engine.Design, 'brief' | 'variants'> & Partial<engine.Design>;
export type { Card, Deck, Effect, Throw } from './index.ts';
export type { GameEvent, Move, Outcome, PlayOptions, TuneOptions, Tuning } from './index.ts';
export type { GeneratedBoard, GenerateOptions, Generation, Limit, Obstacle } from './index.ts';
export type { BoardChange, ComparedMetric, FigureDifference, Placement, RuleChange } from './index.ts';
export type { Brief, Criterion, Ranked, Score } from './index.ts';

/** A file's text or bytes, or its document as an object. */
export type GameInput = string | Uint8Array | ArrayBuffer | BoardInput | Record<string, unknown>;

function toBytes(input: GameInput): Uint8Array {
  const tag = getTypeTag(input);
  if (typeof input === 'string') return new TextEncoder().encode(input);
  if (tag === 'Object') return toBytes(toJson(input));
  if (tag === 'ArrayBuffer') return new Uint8Array(input as ArrayBuffer);
  checkType(tag === 'Uint8Array', 'the file', input, 'text, bytes or a board');
  return input as Uint8Array;
}

function parseBoard(input: BoardInput | string): engine.Board {
  if (typeof input !== 'string') return toBoard(input);
  const { design, diagnostics } = engine.readBoard(toBytes(input));
  if (design) return design.board;
  throw new RangeError(diagnostics[0].message);
}

/**
 * Refuses a key that is plainly meant to have an effect and would have none: a slip for an option, or one of `misplaced`.
 * Any other key is let through, since callers spread larger objects, such as `design.simulation`, into their options.
 */
function checkOptionNames(options: object, known: readonly string[], misplaced: string[] = []): void {
  for (const [key, value] of Object.entries(options)) {
    if (known.includes(key) || value === undefined) continue;
    if (misplaced.includes(key))
      throw new TypeError(`${key} is not an option but a flag; pass { flags: { ${key}: … } }`);
    const meant = nearest(key, known);
    if (meant && !(meant in options)) throw new TypeError(`${key} is not an option; did you mean ${meant}?`);
  }
}

function checkResult(result: engine.Result): engine.Result {
  checkObject('the result', result, 'what analyze gives', 'kind', 'status');
  return engine.upgradeResult(result);
}

/**
 * Analyses a game of any kind. A bad file gets an `invalid` result, and a bad flag throws a `FlagError`.
 * @example
 * const result = analyze('squares: 30\njumps: { 3: 22 }', { key: 'short.yaml', flags: { players: 3 } });
 * if (result.status === 'ok' && result.kind === 'board') console.log(result.figures.meanRounds);
 */
export function analyze(input: GameInput, options: Partial<engine.AnalyzeOptions> = {}): engine.Result {
  checkObject('options', options, "an object such as { key: 'short.yaml' }");
  if (!('flags' in options)) checkOptionNames(options, ['key', 'flags'], Object.keys(engine.ALL_FLAGS));
  const { key = 'Untitled', flags } = options;
  checkType(typeof key === 'string', 'key', key, "the file's name");
  return engine.analyze(toBytes(input), { key, flags });
}

/**
 * Reads a board without playing it. There is no `design` if the file has errors.
 * @example console.log(readBoard('square,to\n3,22', { squares: 30 }).design?.board.jumps);
 */
export function readBoard(
  input: GameInput,
  flags?: engine.Flags,
): { about: engine.About; design?: engine.Design; diagnostics: engine.Diagnostic[] } {
  return engine.readBoard(toBytes(input), flags);
}

/**
 * A file in another form. There is no `text` if the file has errors. Throws a `FormError` rather than lose anything.
 * @example console.log(convert('pattern: glider', 'rle').text);
 */
export function convert(
  input: GameInput,
  form: Form | (string & {}),
  flags?: engine.Flags,
): { text?: string; diagnostics: engine.Diagnostic[] } {
  checkType(typeof form === 'string', 'form', form, formatList(engine.FORMS, 'or'));
  return engine.convert(toBytes(input), form, flags);
}

/**
 * A file that reads back as the same board. Throws a `FormError` rather than lose anything.
 * @example console.log(writeBoard({ name: 'Short', board: { squares: 30, jumps: { 3: 22 } } }, 'csv'));
 */
export function writeBoard(file: engine.About & DesignInput, form: engine.BoardForm): string {
  if (!BOARD_FORMS.includes(form))
    throw new RangeError(`form is ${form}, but must be ${formatList(BOARD_FORMS, 'or')}`);
  return engine.writeBoard({ ...file, ...toDesign(file) }, form);
}

/**
 * Plays one game, with dice from a seed or with the given totals (`9`), dice (`'4+5'`) and cards (`'back 2'`).
 * Throws a `RangeError` for one that cannot be played.
 * @example console.log(play({ squares: 30, jumps: { 3: 22 } }, { seed: 7 }).winner);
 */
export function play(board: BoardInput | string, options: engine.PlayOptions): engine.Outcome {
  checkObject('options', options, 'an object such as { seed: 1 } or { rolls: [3, 6] }');
  checkOptionNames(options, ['seed', 'rolls', 'maxRounds', 'onMove']);
  if ('rolls' in options)
    checkType(
      getTypeTag(options.rolls).endsWith('Array'),
      'rolls',
      options.rolls,
      'a list of totals, dice or cards',
    );
  else {
    // A fraction names a stream of dice as well as a whole number does. NaN would play one game over and over.
    const isSeed = Number.isFinite(options.seed) || ['string', 'bigint'].includes(typeof options.seed);
    checkType(isSeed, 'seed', options.seed, 'a finite number');
  }
  checkNumber('maxRounds', options.maxRounds ?? 0, 0);
  checkCallback('onMove', options.onMove);
  return engine.play(parseBoard(board), options);
}

/**
 * A move in words, to follow the player's name.
 * @example
 * const board = { squares: 30, jumps: { 3: 22 } };
 * play(board, { rolls: [2], onMove: (move) => console.log(`Seat ${move.seat} ${narrate(move, board)}`) });
 */
export function narrate(move: Parameters<typeof engine.narrate>[0], board: BoardInput | string): string {
  checkObject('the move', move, 'one that play gave to onMove', 'type', 'from');
  return engine.narrate(move, parseBoard(board));
}

/**
 * Searches for the smallest change to a board's effects that meets its targets and keeps to its layout.
 * @example
 * const board = { squares: 20, players: 1 };
 * console.log(tune({ board, targets: [{ metric: 'meanRounds', max: 8 }] }, { maxChanges: 1 }).steps);
 */
export function tune(design: DesignInput, options: engine.TuneOptions = {}): engine.Tuning {
  checkObject('options', options, 'an object such as { maxChanges: 2 }');
  checkOptionNames(options, ['locked', 'maxChanges', 'onProgress']);
  const { locked = [], onProgress } = options;
  checkType(Array.isArray(locked), 'locked', locked, 'a list of squares');
  for (const square of locked) checkInteger('a locked square', square, 0);
  checkCallback('onProgress', onProgress);
  return engine.tune(toDesign(design), options);
}

/**
 * Draws boards that pass a design's brief, on a blank track with its size and rules.
 * @example
 * const board = { squares: 30, players: 1 };
 * console.log(generate({ board, targets: [{ metric: 'meanRounds', max: 15 }] }, { count: 1 }).boards);
 */
export function generate(design: DesignInput, options: engine.GenerateOptions = {}): engine.Generation {
  checkObject('options', options, 'an object such as { count: 3 }');
  checkOptionNames(options, ['count', 'seed', 'others', 'onProgress', 'onBoard']);
  const { seed, others = [], onProgress, onBoard } = options;
  if (seed !== undefined) checkInteger('seed', seed, 0);
  checkType(Array.isArray(others), 'others', others, 'a list of boards');
  checkCallback('onProgress', onProgress);
  checkCallback('onBoard', onBoard);
  return engine.generate(toDesign(design), { ...options, others: others.map(parseBoard) });
}

/**
 * A result in one line: its main figures, or the first thing wrong with the file.
 * @example console.log(headline(analyze('entrants: [Aino, Eero, Mia]')));
 */
export function headline(result: engine.Result): string {
  return engine.headline(checkResult(result));
}

/**
 * A result's catalog entry.
 * @example console.log(summarize(analyze('pattern: glider')).life?.fate);
 */
export function summarize(result: engine.Result): engine.Summary {
  return engine.summarize(checkResult(result));
}

/**
 * A target's figure against its limit, in a line.
 * @example console.log(analyze({ squares: 12 }, { flags: { target: 'meanRounds=..9' } }).targets.map(describeVerdict));
 */
export function describeVerdict(verdict: engine.Verdict): string {
  checkObject('the verdict', verdict, "one of a result's targets", 'metric', 'value');
  return engine.describeVerdict(verdict);
}

/**
 * What turns one board into the other: size, players and rules, then effects by rising square, then decks, colours, labels and columns.
 * @example console.log(boardChanges({ jumps: { 3: 22 } }, { jumps: { 3: 25 } }));
 */
export function boardChanges(before: BoardInput | string, after: BoardInput | string): engine.BoardChange[] {
  return engine.boardChanges(parseBoard(before), parseBoard(after));
}

/**
 * A change in one sentence.
 * @example console.log(boardChanges({ players: 2 }, { players: 4 }).map(describeChange));
 */
export function describeChange(change: engine.BoardChange): string {
  checkObject('the change', change, 'one that boardChanges gave', 'type');
  return engine.describeChange(change);
}

/**
 * Every figure of one board's result against another's. `pairs` is how many such comparisons are looked at together.
 * @example
 * const [a, b] = [analyze({ squares: 12 }), analyze({ squares: 16 })];
 * if ('figures' in a && 'figures' in b) console.log(figureDifferences(a, b));
 */
export function figureDifferences(
  before: Pick<engine.BoardResult, 'figures' | 'experience'>,
  after: Pick<engine.BoardResult, 'figures' | 'experience'>,
  pairs = 1,
): engine.FigureDifference[] {
  for (const result of [before, after]) checkObject('a result', result, 'that of a valid board', 'figures');
  checkNumber('pairs', pairs, 1);
  return engine.figureDifferences(before, after, pairs, engine.BASIC_METRICS);
}

/**
 * Scores boards against a brief, best first. `DEFAULT_BRIEF` fills in what the brief leaves out.
 * @example
 * const { name, board } = summarize(analyze({ squares: 12 }));
 * if (board) console.log(rankBoards([{ name, board }], { minutes: 5, playerCounts: [2, 3, 4] }));
 */
export function rankBoards<Entry extends { board: engine.BoardSummary }>(
  entries: Entry[],
  brief: Partial<engine.Brief> = {},
): engine.Ranked<Entry>[] {
  checkType(Array.isArray(entries), 'entries', entries, 'a list');
  for (const entry of entries)
    checkObject("an entry's board", entry?.board, 'one that summarize gave', 'unfinishedRate');
  checkObject('the brief', brief, 'an object such as { rounds: 20 }');
  const numbers = ['rounds', 'minutes', 'secondsPerTurn', ...engine.CRITERIA] as const;
  checkOptionNames(brief, [...numbers, 'playerCounts']);
  const whole = { ...DEFAULT_BRIEF, ...brief };
  for (const key of numbers)
    if (key in DEFAULT_BRIEF || whole[key] !== undefined) checkNumber(key, whole[key] as number, 0);
  const { playerCounts = [] } = whole;
  checkType(Array.isArray(playerCounts), 'playerCounts', playerCounts, 'a list such as [2, 3, 4]');
  for (const count of playerCounts) checkInteger('a count of players', count, 1);
  return engine.rankBoards(entries, whole);
}

/**
 * The mean length that `rankBoards` looks for, and its weights.
 * @example console.log(rankBoards([], { ...DEFAULT_BRIEF, fairness: 5 }));
 */
export const DEFAULT_BRIEF: engine.Brief = engine.DEFAULT_BRIEF;

/**
 * The rules of each preset.
 * @example console.log(play({ squares: 30, rules: { ...PRESETS.classic, dice: '2d6' } }, { seed: 1 }));
 */
export const PRESETS: Readonly<Record<engine.Rules['preset'], Readonly<engine.Rules>>> = structuredClone(
  engine.PRESETS,
);

/**
 * The limits on a board file and its simulation.
 * @example console.log(`at most ${LIMITS.players.max} players`);
 */
export const LIMITS = engine.LIMITS;

/**
 * The forms that `writeBoard` writes.
 * @example console.log(BOARD_FORMS.map((form) => writeBoard({ board: { squares: 6 } }, form)));
 */
export const BOARD_FORMS = engine.BOARD_FORMS;

/**
 * The same file and options give the same result for as long as this stays the same.
 * @example console.log(analyze('entrants: 4').engineVersion === ENGINE_VERSION);
 */
export const ENGINE_VERSION = engine.ENGINE_VERSION;

/**
 * Changes only when a stored result needs a migration to be read.
 * @example console.log(analyze('entrants: 4').schemaVersion === SCHEMA_VERSION);
 */
export const SCHEMA_VERSION = engine.SCHEMA_VERSION;
