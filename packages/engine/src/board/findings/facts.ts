import type { Exact } from '../exact/schema.ts';
import type { Experience } from '../experience/schema.ts';
import type { Reach } from '../reach.ts';
import type { Board, Figures } from '../schema.ts';
import type { Table } from '../table.ts';

/** What the analysis has learnt of a board. */
export interface Known {
  board: Board;
  figures: Figures;
  experience: Experience | null;
  exact: Exact | null;
}

/** All that a finding may draw on. */
export interface Facts extends Known {
  table: Table;
  reach: Reach;
}
