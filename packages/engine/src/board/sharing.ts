import { rollsPerGame } from './budget.ts';
import { reachOf } from './reach.ts';
import type { Design } from './read/read.ts';
import { blocksOf, BRIEF_PILOT, playBlock, playSample, type Block, type SamplePlan } from './sample.ts';
import type { Board } from './schema.ts';
import { compile, type Table } from './table.ts';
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
export type Share = (job: Job) => Promise<boolean>;

export async function playShared(
  { board, simulation: plan }: Design,
  table: Table,
  share: Share,
): Promise<Tally> {
  const sum = emptyTally(table.players);
  const isPlayed =
    reachOf(table).canFinish &&
    (await share({
      simulation: { board, plan },
      rolls: plan.games * rollsPerGame(table, plan, BRIEF_PILOT),
      blocks: blocksOf(table, plan),
      add: (tally) => addTally(sum, tally),
    }));
  return isPlayed ? sum : playSample(table, plan, 'simulation');
}

export function blockPlayer({ board, plan }: Simulation): (blocks: readonly Block[]) => Tally {
  const table = compile(board);
  return (blocks) => {
    const sum = emptyTally(table.players);
    for (const block of blocks) addTally(sum, playBlock(table, plan, 'simulation', block));
    return sum;
  };
}
