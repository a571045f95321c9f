import {
  formatRanges,
  narrate,
  play,
  pluralize,
  printable,
  type Design,
  type Move,
  type Outcome,
} from '@boardwright/engine';
import { Option, type Command } from 'commander';
import { loadBoardOrExit, readInput } from '../inputs.ts';
import { addExamples, addRuleFlags, getFlags } from '../options.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';

interface Options {
  seed?: string;
  rolls?: (number | string)[];
  trace?: boolean;
  json?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('play'), {
    'play --preset basic < board.txt': 'one number: the round in which the game was won',
    'play winter.yaml --seed 7 --trace': 'the same game every time, move by move',
    'play winter.yaml --rolls 3,6,1 --json': 'where the pieces stand after these rolls',
    'play trip.yaml --rolls "4+5, back 2, 3+3"': 'the dice one by one, and a card where one is drawn',
  })
    .description("play one game, and print the winner's round")
    .argument('[file]', 'a board; standard input if there is none, or -')
    .option('--seed <number>', 'fixes the dice and cards, which are otherwise fresh each time')
    .addOption(
      new Option('--rolls <rolls>', 'the totals, dice and cards to play, such as 3,6,1 or "4+5, back 2"')
        .argParser(parseRolls)
        .conflicts('seed'),
    )
    .option('--trace', 'tell every move, on standard error')
    .option('--json', 'print { rounds, winner, positions }, and deadlocked if it is');

  addRuleFlags(command).action(async (file: string | undefined, options: Options) => {
    const flags = await getFlags(command, terminal);
    const design = loadBoardOrExit(await readInput(file, terminal), flags, terminal);

    const outcome = playAsAsked(design, options, terminal);
    if (options.json) terminal.printJson(outcome);
    else if (outcome.winner !== null) terminal.print(String(outcome.rounds));
    else terminal.tell(explainNoWinner(outcome, design, options));
    if (outcome.winner === null) terminal.fail(EXIT.missed);
  });
}

/** A card has spaces in it, so only rolls may be parted by spaces alone. */
function parseRolls(text: string): (number | string)[] {
  return text
    .split(/[,\n]/)
    .map((entry) => entry.trim().replace(/\s+/g, ' '))
    .flatMap((entry) => (/^\d[\d +]*$/.test(entry) ? entry.replace(/ ?\+ ?/g, '+').split(' ') : entry))
    .filter(Boolean)
    .map((entry) => (/^\d+$/.test(entry) ? Number(entry) : entry));
}

function playAsAsked({ board, simulation }: Design, options: Options, terminal: Terminal): Outcome {
  const { rolls, seed, trace } = options;
  const dice = rolls
    ? { rolls }
    : { seed: seed === undefined ? Math.floor(Math.random() * 2 ** 47) : simulation.seed };
  const tellMove = (move: Move): void =>
    terminal.tell(`round ${move.round}: seat ${move.seat} ${printable(narrate(move, board))}`);
  try {
    return play(board, { ...dice, maxRounds: simulation.maxRounds, onMove: trace ? tellMove : undefined });
  } catch (error) {
    throw rolls && error instanceof RangeError
      ? new CommandError(`--rolls: ${printable(error.message)}`)
      : error;
  }
}

function explainNoWinner(
  { rounds, positions, deadlocked }: Outcome,
  { simulation }: Design,
  { rolls }: Options,
): string {
  if (deadlocked) {
    const who = positions.length > 1 ? 'every piece' : 'the piece';
    const squares = formatRanges(positions.toSorted((a, b) => a - b));
    return `No winner: the game is deadlocked in round ${rounds}, with ${who} waiting alone on ${squares}.`;
  }
  if (rounds >= simulation.maxRounds)
    return `No winner after ${pluralize(rounds, 'round')}; --max-rounds allows more.`;
  return rolls
    ? `No winner: the rolls ran out in round ${rounds}.`
    : `No winner: the game was given up in round ${rounds}, because its extra rolls would not end.`;
}
