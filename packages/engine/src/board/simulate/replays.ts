import { Random, type RandomState } from '../../core/random.ts';
import type { SamplePlan } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { drawAtRandom, playGame, type ChanceSource } from '../play/game.ts';
import { canFinish } from '../play/reach.ts';
import { scaleAllowance } from './budget.ts';
import { GAMES_IN_A_BLOCK } from './sample.ts';
import { scalarKernelAccepts, tallyWithScalarKernel } from './scalar-kernel.ts';
import type { Replay, Replays } from './schema.ts';
import { tallyGames } from './tally.ts';

interface Played {
  dice: RandomState;
  rounds: number;
  rolls: number;
}

/** Plays the simulation's first block again, to pick three of its games and write down their rolls. */
export function pickReplays(compiled: CompiledBoard, { games, seed, maxRounds }: SamplePlan): Replays | null {
  if (!canFinish(compiled)) return null;
  const random = Random.stream(seed, 'simulation', 0);
  // The scalar kernel makes the interpreter's draws, so it finds the same games sooner.
  const playAgain = scalarKernelAccepts(compiled) ? tallyWithScalarKernel : tallyGames;
  const finished: Played[] = [];
  const allowance = scaleAllowance(compiled, EFFORT.replays.rolls);
  let played = 0;
  for (let spent = 0; played < Math.min(games, GAMES_IN_A_BLOCK) && spent < allowance; played++) {
    const dice = random.state;
    const { lengths, rolls } = playAgain(compiled, random, 1, maxRounds);
    for (const rounds of lengths.keys()) finished.push({ dice, rounds, rolls });
    spent += rolls;
  }
  if (finished.length === 0) return null;

  finished.sort((a, b) => a.rounds - b.rounds);
  const at = (index: number): Replay | null => record(compiled, finished[index]);
  return {
    games: played,
    shortest: at(0),
    typical: at(Math.ceil(finished.length / 2) - 1),
    longest: at(finished.length - 1),
  };
}

function record(compiled: CompiledBoard, game: Played): Replay | null {
  if (game.rolls > EFFORT.replays.rollsKept) return null;
  const rolls: Replay['rolls'] = [];
  const draw = drawAtRandom(compiled, new Random(game.dice));
  const writeDown: ChanceSource = (chance) => {
    const outcome = draw(chance);
    rolls.push(compiled.chances[chance].labels[outcome]);
    return outcome;
  };
  const { rounds, winner } = playGame(compiled, writeDown, game.rounds);
  return winner === null ? null : { rounds, winner, rolls };
}
