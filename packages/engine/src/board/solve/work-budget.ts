/** Thrown within the solver, and turned into its `declined` answer. The message is a plain clause. */
export class BudgetExceeded extends Error {}

export const TOO_MUCH_WORK = 'following its games to their end takes more work than is allowed';

/** Counts work, in units of about a nanosecond, so that what is declined never depends on the machine. */
export class WorkBudget {
  spent = 0;
  readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Pays in advance, so `spent` never passes the limit. */
  spend(work: number): void {
    if (work > this.left) throw new BudgetExceeded(TOO_MUCH_WORK);
    this.spent += work;
  }
}
