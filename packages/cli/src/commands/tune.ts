import {
  alignColumns,
  DEFAULT_MAX_CHANGES,
  describeChange,
  describeFigure,
  describeSideEffects,
  listTuningMetrics,
  pluralize,
  printable,
  rewriteBoard,
  type Figures,
  type Tuning,
} from '@boardwright/engine';
import { InvalidArgumentError, type Command } from 'commander';
import { loadBoardOrExit, readInput } from '../inputs.ts';
import { addExamples, addTuningFlags, getFlags, wholeNumber } from '../options.ts';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { printVerdicts } from '../verdicts/report.ts';

interface Options {
  out: string;
  lock?: SquareRange[];
  maxChanges?: number;
  json?: boolean;
  brief?: string;
}

const parseCount = wholeNumber(1, 999_999);

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('tune'), {
    'tune winter.yaml --out tuned.yaml': 'meet the targets in the file',
    'tune winter.csv --target meanRounds=18..22 --out tuned.csv': 'a game of about 20 rounds',
    'tune winter.yaml --lock 28,90-100 --max-changes 2 --out tuned.yaml': 'spare the artwork',
    'tune winter.yaml --seed 2 --out other.yaml': 'search again with other luck',
  })
    .description("find the smallest change that meets a board's targets, and write that board")
    .argument('[file]', 'a board; standard input if there is none, or -')
    .requiredOption('--out <file>', 'where to write the board, in the form that it came in')
    .option('--lock <squares>', 'leave these alone, with any jump that touches them: 4,17,20-30', parseLocks)
    .option(
      '--max-changes <count>',
      `the most changes to make (default: ${DEFAULT_MAX_CHANGES} more than the layout needs)`,
      parseCount,
    )
    .option('--json', 'print { met, board, before, after, steps, targets, obstacles, newProblems }');

  addTuningFlags(command).action(async (file: string | undefined, options: Options) => {
    const { out, lock = [], maxChanges, json } = options;
    const flags = await getFlags(command, terminal);
    const input = await readInput(file, terminal);
    const design = loadBoardOrExit(input, flags, terminal);
    if (!input.bytes) return;
    const locked = lockedSquares(lock, design.board.squares);
    const output: Output = { flag: '--out', path: out, type: 'board' };
    await checkOutputs([output], [file ?? [], options.brief ?? []].flat(), terminal);

    const { runSearch } = await import('../threads/long-run.ts');
    const tuning = await runSearch({ design, locked, maxChanges }, terminal);
    const asksNothing = design.targets.length === 0 && !design.brief.layout;
    if (asksNothing && tuning.met && tuning.steps.length === 0) throw noTarget(input.path);

    const { text, warnings } = rewriteBoard(input.bytes, tuning.board, flags);
    await saveOutput(output, text, terminal);
    for (const warning of warnings) terminal.tell(`${printable(out)}: warning: ${printable(warning)}`);
    if (json) terminal.printJson(tuning);
    else printTuning(tuning, out, terminal);
    if (!tuning.met) terminal.fail(EXIT.missed);
  });
}

function noTarget(path: string): CommandError {
  return new CommandError(
    `${printable(path)} has no target to tune for; add --target meanRounds=18..22, or put "targets: { meanRounds: { min: 18, max: 22 } }" in the file`,
  );
}

type SquareRange = [first: number, last: number];

/** Reads `4,17,20-30`, and adds it to what earlier flags gave. */
function parseLocks(text: string, earlier: SquareRange[] = []): SquareRange[] {
  const ranges = text.split(',').map((part): SquareRange => {
    const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(part.trim()) ?? [];
    if (Number(first) >= 1 && Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new InvalidArgumentError('Give squares from 1 up, or rising ranges of them, such as 4,17,20-30.');
  });
  return [...earlier, ...ranges];
}

function lockedSquares(ranges: readonly SquareRange[], squares: number): number[] {
  const beyond = ranges.find(([, last]) => last > squares);
  if (beyond) throw new CommandError(`--lock: there is no square ${beyond[1]}; the board ends at ${squares}`);
  return Array.from({ length: squares }, (_, index) => index + 1).filter((square) =>
    ranges.some(([first, last]) => first <= square && square <= last),
  );
}

/** Tells what was changed, what each change did, and where that leaves the targets. */
function printTuning(tuning: Tuning, out: string, terminal: Terminal): void {
  const { met, steps, targets } = tuning;
  const lines = steps.length > 0 ? ['', ...stepLines(tuning), '', ...figureLines(tuning)] : [];
  for (const line of [describeTuning(tuning), ...lines, '']) terminal.print(line);
  printVerdicts(targets, terminal);
  const remarks = [...describeSideEffects(tuning), ...(met ? [] : adviceLines(tuning))];
  for (const line of remarks.length > 0 ? ['', ...remarks] : []) terminal.print(line);
  terminal.print(`\nWrote ${printable(out)}.`);
}

function describeTuning({ met, steps }: Tuning): string {
  const changes = pluralize(steps.length, 'change');
  if (met)
    return steps.length > 0
      ? `The targets are met with ${changes}.`
      : 'The board meets its targets as it is.';
  const nearest = steps.length > 0 ? `The nearest has ${changes}.` : 'No change came nearer.';
  return `No board was found that meets the targets. ${nearest}`;
}

function adviceLines({ obstacles }: Tuning): string[] {
  const messages = obstacles.map(({ message }) => message);
  // A conflict has its own remedy, and more changes would not help.
  if (obstacles.some(({ type }) => type === 'conflict')) return messages;
  return [...messages, 'Ask for less, lock less, or raise --max-changes.'];
}

function stepLines(tuning: Tuning): string[] {
  const { before, steps } = tuning;
  return steps.flatMap(({ change, figures }, index) => {
    const earlier = steps[index - 1]?.figures ?? before;
    const effects = compareFigures(tuning, earlier, figures).map(
      ([name, from, to]) => `     ${name}: ${from === to ? `stays ${to}` : `${from} → ${to}`}`,
    );
    return [`  ${index + 1}. ${printable(describeChange(change))}`, ...effects];
  });
}

function figureLines(tuning: Tuning): string[] {
  const { before, after } = tuning;
  const heading = [`with ${pluralize(after.players, 'player')}`, 'before', 'after'];
  return alignColumns([heading, ...compareFigures(tuning, before, after)]).map((line) => `  ${line}`);
}

function compareFigures(
  tuning: Tuning,
  before: Figures,
  after: Figures,
): [name: string, from: string, to: string][] {
  return listTuningMetrics(tuning).map((metric) => {
    const [from, to] = [before, after].map((figures) => describeFigure(metric, figures[metric]));
    return [from.name, from.value, to.value];
  });
}
