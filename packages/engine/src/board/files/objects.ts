// Boards that a program passes as objects. The file reader checks them, so the two cannot come to differ.
import { checkInteger, checkObject, checkType } from '../../core/arguments.ts';
import { Diagnostics } from '../../core/diagnostics.ts';
import type { Diagnostic } from '../../core/schema.ts';
import { toTree } from '../../files/tree.ts';
import type { Board, Deck, Rules } from '../model/board.ts';
import type { Design, SamplePlan } from '../model/design.ts';
import { PRESETS } from '../model/rules.ts';
import { isThrow, listRolls } from '../model/throws.ts';
import type { BoardFlags } from './flags.ts';
import { readBoardFile } from './read/read.ts';

/** Whatever is left out has the default that it has in a file. */
export type BoardInput = Partial<Omit<Board, 'rules' | 'effects' | 'decks' | 'colours'>> & {
  /** Squares (`7`, `'5, 9'`, `'20-24'`): a phrase, or a list of them. */
  effects?: Record<string, string | readonly string[]>;
  decks?: Record<string, { cards: Deck['cards'] | readonly string[]; shuffle?: Deck['shuffle'] }>;
  colours?: readonly string[] | Record<string, string | readonly (number | string)[]>;
  rules?: Partial<Rules>;
};

export type DesignInput = Partial<Omit<Design, 'board' | 'brief' | 'simulation'>> & {
  brief?: Partial<Design['brief']>;
  board: BoardInput;
  simulation?: Partial<SamplePlan>;
};

/** Mistakes in a file that still leave one way to play. Programs may rely on `play` taking a complete board that has them. */
const PLAYABLE = ['chained-jumps', 'impossible-trap', 'two-marks', 'impossible-roll-again', 'unknown-key'];

/** The compiled board keeps squares in 16 bits. */
const MAX_SQUARES = 32_000;

/** Programs call `play` and `narrate` in loops, and reading a board costs more than playing it. */
let last: { json: string; board: Board } | undefined;

/** A `Map` or a `Set` would otherwise come out empty, and its jumps be lost in silence. */
export function toJson(document: unknown): string {
  return JSON.stringify(document, (key, value: unknown) => {
    checkType(
      !(value instanceof Map || value instanceof Set || typeof value === 'bigint'),
      key,
      value,
      'a plain object, list or number',
    );
    return value;
  });
}

export function toBoard(input: BoardInput): Board {
  checkObject('the board', input, 'an object such as { squares: 30 }');
  const json = toJson(input);
  if (last?.json !== json)
    last = { json, board: isComplete(input) ? checkBoard(input) : readDesign(input).board };
  return last.board;
}

export function toDesign(input: DesignInput): Design {
  checkObject('the design', input, 'an object with a board, as readBoard gives it', 'board');
  const { targets = [], brief = {}, variants = [], simulation, exact, maxRolls, quick } = input;
  checkType(Array.isArray(targets), 'targets', targets, "a list such as [{ metric: 'meanRounds', max: 25 }]");
  checkType([undefined, 'auto', 'always', 'never'].includes(exact), 'exact', exact, 'auto, always or never');
  checkObject('brief', brief, 'an object such as { minPlayers: 2, secondsPerTurn: 12 }');
  checkType(Array.isArray(variants), 'variants', variants, 'a list, as readBoard gives it');
  const { minPlayers, secondsPerTurn, longWait } = brief;
  if (minPlayers !== undefined) checkInteger('minPlayers', minPlayers, 1);
  const limits = Object.fromEntries(targets.map(({ metric, min, max }) => [metric, { min, max }]));
  const design = readDesign(
    { simulation, targets: limits, secondsPerTurn, longWait },
    { exact, maxRolls, quick: quick ? 'true' : 'false' },
  );
  const board = structuredClone(toBoard(input.board));
  return { ...design, board, brief: { ...brief, ...design.brief }, targets, variants };
}

function isComplete(board: BoardInput): board is Board {
  const { squares, players, jumps, traps, skips, rules } = board;
  const options = (Object.keys(PRESETS.extended) as (keyof Rules)[]).map((option) => rules?.[option]);
  return ![squares, players, jumps, traps, skips, ...options].includes(undefined);
}

/** A complete board is held only to what can be played, which is more than a file may hold. */
function checkBoard({ squares, players, ...contents }: Board): Board {
  checkInteger('squares', squares, 2, MAX_SQUARES);
  checkInteger('players', players, 1);
  const { rules } = contents;
  // In a file, the basic preset turns traps into skips.
  const isBasic = rules.preset === 'basic';
  const document = isBasic ? { ...contents, rules: { ...rules, preset: 'extended' } } : contents;
  const { design, errors } = read(document, { squares, players: { min: players, max: players } });
  if (design)
    return isBasic ? { ...design.board, rules: { ...design.board.rules, preset: 'basic' } } : design.board;

  // Only the reader's own checks show that effects and decks cannot go round for ever.
  const isClassic = !contents.effects && !contents.decks && !rules.opening && !rules.deck;
  const unplayable = errors.filter(({ code }) => !isClassic || !PLAYABLE.includes(code));
  if (unplayable.length > 0) throw toError(unplayable);
  const { rollAgainOn: again, thirdInARow } = rules;
  const isEndless =
    again !== null &&
    thirdInARow === 'move' &&
    listRolls(rules.dice, [again]).every((roll) => isThrow(again, roll));
  if (isEndless) throw toError(errors);
  return structuredClone({ squares, players, ...contents });
}

function readDesign(document: object, flags: BoardFlags = {}): Design {
  const { design, errors } = read(document, flags);
  if (!design) throw toError(errors);
  return design;
}

function read(document: object, flags: BoardFlags): { design?: Design; errors: Diagnostic[] } {
  const diagnostics = new Diagnostics();
  const { design } = readBoardFile({ form: 'json', tree: toTree(document) }, flags, diagnostics);
  return { design, errors: diagnostics.list().filter(({ severity }) => severity === 'error') };
}

function toError(errors: Diagnostic[]): Error {
  const message = errors.map((error) => error.message).join('\n');
  return ['bad-value', 'unknown-key'].includes(errors[0].code)
    ? new TypeError(message)
    : new RangeError(message);
}
