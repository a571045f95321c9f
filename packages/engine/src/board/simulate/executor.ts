import type { Board } from '../model/board.ts';
import type { Design, SamplePlan } from '../model/design.ts';
import { compile, type CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { rollsPerGame } from './budget.ts';
import { BRIEF_PILOT, playBlock, playSample, splitIntoBlocks, type Block } from './sample.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

/** All that a thread needs in order to play any block. It is plain data, so it can be sent there. */
export interface Simulation {
  board: Board;
  plan: SamplePlan;
}

/** A board's games, for whoever has threads to play them on. */
export interface Job {
  simulation: Simulation;
  /** A rough guess at the work. */
  rolls: number;
  /** Each must be played once, by a `blockPlayer`. They are made as they are asked for. */
  blocks: Iterator<Block, void>;
  /** Takes the tallies, in any order. */
  add(tally: Tally): void;
}

/** Plays a whole job and gives true, or leaves it untouched and gives false. */
export type Executor = (job: Job) => Promise<boolean>;

export async function playWithExecutor(
  { board, simulation: plan }: Design,
  compiled: CompiledBoard,
  share: Executor,
): Promise<Tally> {
  const sum = emptyTally(compiled.players);
  const isPlayed =
    canFinish(compiled) &&
    (await share({
      simulation: { board, plan },
      rolls: plan.games * rollsPerGame(compiled, plan, BRIEF_PILOT),
      blocks: splitIntoBlocks(compiled, plan),
      add: (tally) => addTally(sum, tally),
    }));
  return isPlayed ? sum : playSample(compiled, plan, 'simulation');
}

export function blockPlayer({ board, plan }: Simulation): (blocks: readonly Block[]) => Tally {
  const compiled = compile(board);
  return (blocks) => {
    const sum = emptyTally(compiled.players);
    for (const block of blocks) addTally(sum, playBlock(compiled, plan, 'simulation', block));
    return sum;
  };
}
