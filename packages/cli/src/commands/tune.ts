import { DEFAULT_MAX_CHANGES, printable, rewriteBoard } from '@boardwright/engine';
import { InvalidArgumentError, type Command } from 'commander';
import { designOf } from '../design.ts';
import { addTuningFlags, flagsOf } from '../game-flags.ts';
import { examples } from '../help.ts';
import { readInput } from '../inputs.ts';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { runSearch } from '../threads/search.ts';
import { printTuning } from '../tuning/account.ts';
import { lockedSquares, parseLocks, type Stretch } from '../tuning/locks.ts';

interface Options {
  out: string;
  lock?: Stretch[];
  maxChanges?: number;
  json?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('tune')
    .description("find the smallest change that meets a board's targets, and write that board")
    .argument('[file]', 'a board; standard input if there is none, or -')
    .requiredOption('--out <file>', 'where to write the board, in the form that it came in')
    .option('--lock <squares>', 'leave these alone, with any jump that touches them: 4,17,20-30', parseLocks)
    .option('--max-changes <count>', `the most changes to make (default ${DEFAULT_MAX_CHANGES})`, parseCount)
    .option('--json', 'print { met, board, before, after, steps, targets }')
    .addHelpText(
      'after',
      examples({
        'tune winter.yaml --out tuned.yaml': 'meet the targets in the file',
        'tune winter.csv --target meanRounds=18..22 --out tuned.csv': 'a game of about 20 rounds',
        'tune winter.yaml --lock 28,90-100 --max-changes 2 --out tuned.yaml': 'spare the artwork',
        'tune winter.yaml --seed 2 --out other.yaml': 'search again with other luck',
      }),
    );

  addTuningFlags(command).action(async (file: string | undefined, options: Options) => {
    const { out, lock = [], maxChanges, json } = options;
    const flags = flagsOf(command);
    const input = await readInput(file, terminal);
    const design = designOf(input, flags, terminal);
    if (!design || !input.bytes) return;
    const locked = lockedSquares(lock, design.board.squares);
    const output: Output = { flag: '--out', path: out, type: 'board' };
    await checkOutputs([output], file === undefined ? [] : [file], terminal);

    const tuning = await runSearch({ design, locked, maxChanges }, terminal);
    if (design.targets.length === 0 && tuning.met && tuning.steps.length === 0) throw noTarget(input.path);

    const { text, warnings } = rewriteBoard(input.bytes, tuning.board, flags);
    await saveOutput(output, text, terminal);
    for (const warning of warnings) terminal.tell(`${printable(out)}: warning: ${printable(warning)}`);
    if (json) terminal.printJson(tuning);
    else printTuning(tuning, out, terminal);
    if (!tuning.met) terminal.fail(EXIT.missed);
  });
}

function parseCount(text: string): number {
  if (/^\d{1,6}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up, such as 3.');
}

function noTarget(path: string): CommandError {
  return new CommandError(
    `${printable(path)} has no target to tune for; add --target meanRounds=18..22, or put "targets: { meanRounds: { min: 18, max: 22 } }" in the file`,
  );
}
