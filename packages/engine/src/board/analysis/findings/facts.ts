import type { Board } from '../../model/board.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import type { Reach } from '../../play/reach.ts';
import type { Exact } from '../../solve/schema.ts';
import type { Deadlock, Experience, Figures } from '../schema.ts';

/** What the analysis has learnt of a board. */
export interface Known {
  board: Board;
  figures: Figures;
  experience: Experience | null;
  exact: Exact | null;
  deadlock?: Deadlock;
  maxRounds: number;
  longWait: number;
}

/** All that a finding may draw on. */
export interface Facts extends Known {
  compiled: CompiledBoard;
  /** With no account of waiting, which is the business of `deadlock`. */
  reach: Reach;
  /** The board has only dice, jumps, traps, skips and captures, so nothing else can be to blame. */
  isClassic: boolean;
}
