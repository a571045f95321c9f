import { LifeLimitError } from '../model/universe.ts';

export interface Limits {
  /** A power of two. A node takes 48 bytes. */
  nodes: number;
  /** One unit is about the cost of looking up one node. */
  work: number;
}

export const LIMITS: Limits = { nodes: 2 ** 22, work: 50_000_000 };

/** Work is counted, not timed, so that a file gets the same answer on every machine. */
export class WorkBudget {
  left: number;

  constructor(work: number) {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) {
      throw new LifeLimitError(
        'This pattern needs more than the limit of work on the plane (about 10 seconds).',
      );
    }
  }
}
