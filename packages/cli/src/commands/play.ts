import { narrate, play, pluralize, type Design, type Move, type Outcome } from '@boardwright/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadBoardOrExit, readInput } from '../inputs.ts';
import { addExamples, addRuleFlags, getFlags } from '../options.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';

interface Options {
  seed?: string;
  rolls?: number[];
  trace?: boolean;
  json?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('play'), {
    'play --preset basic < board.txt': 'one number: the round in which the game was won',
    'play winter.yaml --seed 7 --trace': 'the same game every time, move by move',
    'play winter.yaml --rolls 3,6,1 --json': 'where the pieces stand after these rolls',
  })
    .description("play one game, and print the winner's round")
    .argument('[file]', 'a board; standard input if there is none, or -')
    .option('--seed <number>', 'fixes the dice, which are otherwise fresh each time')
    .addOption(
      new Option('--rolls <totals>', 'the rolls to play, such as 3,6,1')
        .argParser(parseRolls)
        .conflicts('seed'),
    )
    .option('--trace', 'tell every move, on standard error')
    .option('--json', 'print { rounds, winner, positions }');

  addRuleFlags(command).action(async (file: string | undefined, options: Options) => {
    const flags = getFlags(command);
    const design = loadBoardOrExit(await readInput(file, terminal), flags, terminal);

    const outcome = playAsAsked(design, options, terminal);
    if (options.json) terminal.printJson(outcome);
    else if (outcome.winner !== null) terminal.print(String(outcome.rounds));
    else terminal.tell(whyNoWinner(outcome, design));
    if (outcome.winner === null) terminal.fail(EXIT.missed);
  });
}

function parseRolls(text: string): number[] {
  const totals = text.split(/[\s,]+/).filter(Boolean);
  if (totals.every((total) => /^\d+$/.test(total))) return totals.map(Number);
  throw new InvalidArgumentError('Give whole numbers with commas between, such as 3,6,1.');
}

function playAsAsked({ board, simulation }: Design, options: Options, terminal: Terminal): Outcome {
  const { rolls, seed, trace } = options;
  const dice = rolls
    ? { rolls }
    : { seed: seed === undefined ? Math.floor(Math.random() * 2 ** 47) : simulation.seed };
  const tellMove = (move: Move): void =>
    terminal.tell(`round ${move.round}: seat ${move.seat} ${narrate(move, board)}`);
  try {
    return play(board, { ...dice, maxRounds: simulation.maxRounds, onMove: trace ? tellMove : undefined });
  } catch (error) {
    throw rolls && error instanceof RangeError ? new CommandError(`--rolls: ${error.message}`) : error;
  }
}

function whyNoWinner({ rounds }: Outcome, { simulation }: Design): string {
  return rounds < simulation.maxRounds
    ? `No winner: the rolls ran out in round ${rounds}.`
    : `No winner after ${pluralize(rounds, 'round')}; --max-rounds allows more.`;
}
