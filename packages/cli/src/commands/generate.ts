import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  alignColumns,
  BOARDS_TO_GENERATE,
  describeFigure,
  formatEstimate,
  isJump,
  listPlacements,
  pluralize,
  printable,
  readBoard,
  readBriefAsDesign,
  readFlags,
  writeBoard,
} from '@boardwright/engine';
import type { Board, Figures, GeneratedBoard } from '@boardwright/engine';
import type { Command } from 'commander';
import { readInput } from '../inputs.ts';
import { addExamples, addGeneratingFlags, getFlags, threadsOption, wholeNumber } from '../options.ts';
import { failToWrite } from '../outputs.ts';
import { CommandError, EXIT, tellDiagnostics, type Terminal } from '../terminal.ts';

interface Options {
  out: string;
  count: number;
  brief?: string;
  threads?: number;
  json?: boolean;
}

type Written = GeneratedBoard & { path: string };

const BOARD_NAME = /^board-(\d{1,9})\.yaml$/i;

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('generate'), {
    'generate --brief brief.yaml --count 10 --out candidates': 'ten boards that pass the brief',
    'generate --brief brief.yaml --seed 2 --out more': 'ten others',
    'generate --brief brief.yaml --squares 48 --out smaller': 'the same brief on a shorter track',
  })
    .description('draw different boards that all pass a brief')
    .requiredOption('--out <folder>', 'where to write board-01.yaml and so on; no file is replaced')
    .option(
      '--count <boards>',
      'how many to draw',
      wholeNumber(1, BOARDS_TO_GENERATE.most),
      BOARDS_TO_GENERATE.usual,
    )
    .addOption(threadsOption())
    .option('--json', 'print { boards, obstacles }');

  addGeneratingFlags(command).action(async ({ out, count, threads, json, brief: path }: Options) => {
    const { brief, seed, ...flags } = await getFlags(command, terminal);
    if (path === undefined || typeof brief !== 'string')
      throw new CommandError(
        'name a brief with --brief: a file such as "{ squares: 64, players: 2-4, targets: { meanMinutes: { max: 18 } } }"',
      );
    const { about, design, diagnostics } = readBriefAsDesign(brief, flags);
    tellDiagnostics(path, diagnostics, terminal);
    if (!design) throw new CommandError('');
    const { others, last } = await readFolder(out, terminal);

    const { runGeneration } = await import('../threads/long-run.ts');
    const search = { count, threads, others, seed: readFlags({ seed }).seed };
    const { boards, obstacles } = await runGeneration(design, search, terminal);
    if (boards.length > 0) await mkdir(out, { recursive: true }).catch(failToWrite(out));

    const digits = Math.max(2, String(last + count).length);
    const written: Written[] = [];
    for (const [index, found] of boards.entries()) {
      const number = last + index + 1;
      const file = join(out, `board-${String(number).padStart(digits, '0')}.yaml`);
      const name = about.name && `${about.name} ${number}`;
      const text = writeBoard({ ...about, ...design, name, board: found.board }, 'yaml');
      await writeFile(file, text, { flag: 'wx' }).catch(failToWrite(file));
      written.push({ path: file, ...found });
    }

    if (json) terminal.printJson({ boards: written, obstacles });
    else
      for (const line of [...describeBoards(written, count, out), ...obstacles.map(({ message }) => message)])
        terminal.print(line);
    if (boards.length < count) terminal.fail(EXIT.missed);
  });
}

/** New boards are numbered after the `last` that the folder has, and differ from those `others`. */
async function readFolder(folder: string, terminal: Terminal): Promise<{ others: Board[]; last: number }> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOTDIR')
      throw new CommandError(`--out ${printable(folder)}: this is a file; name a folder`);
    return error.code === 'ENOENT' ? [] : failToWrite(folder)(error);
  });
  const taken = entries.filter(({ name }) => BOARD_NAME.test(name));
  const others: Board[] = [];
  for (const { name } of taken.filter((entry) => entry.isFile())) {
    const { bytes } = await readInput(join(folder, name), terminal);
    const board = bytes && readBoard(bytes).design?.board;
    if (board) others.push(board);
  }
  const last = Math.max(0, ...taken.map(({ name }) => Number(BOARD_NAME.exec(name)?.[1])));
  if (last > 0)
    terminal.tell(
      `${printable(folder)}: note: the boards here are kept; new ones differ from them, and are numbered from ${last + 1}`,
    );
  return { others, last };
}

function describeBoards(boards: readonly Written[], wanted: number, folder: string): string[] {
  if (boards.length === 0) return ['No board was found that passes the brief.'];
  const counts = boards[0].playerCounts.map(({ players }) => players);
  const heading = ['', 'ladders', 'slides', `minutes for ${counts.join(', ')}`, 'best seat', 'long waits'];
  const rows = boards.map(({ path, board, playerCounts }) => {
    const jumps = listPlacements(board).filter(isJump);
    const ladders = jumps.filter(({ type }) => type === 'ladder').length;
    return [
      basename(path),
      String(ladders),
      String(jumps.length - ladders),
      playerCounts
        .map(({ meanMinutes }) => (meanMinutes ? formatEstimate(meanMinutes, 'number') : '–'))
        .join(', '),
      `+${describeWorst('seatAdvantage', playerCounts)}`,
      describeWorst('longWaitRate', playerCounts),
    ];
  });
  const shortfall = boards.length < wanted ? `, but found no more of the ${wanted} that were asked for` : '';
  const wrote = `Wrote ${pluralize(boards.length, 'passing board')} to ${printable(folder)}${shortfall}.`;
  return [...alignColumns([heading, ...rows]), '', wrote];
}

function describeWorst(metric: 'seatAdvantage' | 'longWaitRate', playerCounts: readonly Figures[]): string {
  const [worst] = playerCounts
    .map((figures) => figures[metric])
    .sort((a, b) => (b?.value ?? 0) - (a?.value ?? 0));
  return describeFigure(metric, worst).value;
}
