// How the functions share what an account allows.
import { Duration } from 'aws-cdk-lib';

/** The least memory with which Lambda gives a function a whole core. Below it, the share falls in proportion. */
const ONE_CORE_MB = 1769;

const LIMITS = {
  memory: { min: 512, max: 10_240, unit: 'megabytes' },
  // Lambda polls a queue with at least two functions, and the catalog and a rerun need one each.
  concurrency: { min: 4, max: 1000, unit: 'functions' },
};

export interface CapacityProps {
  /** For each function, in MB: 1,769 by default, and at least 512. Less is slower, so the time limits grow. */
  readonly memory?: number;
  /** The most functions that run at once, all told. The default, 10, is a new account's quota. */
  readonly concurrency?: number;
}

export class Capacity {
  readonly memorySize: number;
  /** How many times as long work takes as on a whole core. */
  readonly slowdown: number;
  readonly analysesAtOnce: number;
  readonly rerunBatchesAtOnce: number;

  constructor({ memory = ONE_CORE_MB, concurrency = 10 }: CapacityProps) {
    check('memory', memory);
    check('concurrency', concurrency);
    this.memorySize = memory;
    this.slowdown = Math.max(1, ONE_CORE_MB / memory);
    // One is the catalog's. Where there is room, another is left for uploads from the pages, and for a deploy's functions.
    const shared = Math.max(3, concurrency - 2);
    this.rerunBatchesAtOnce = Math.max(1, Math.floor(shared / 4));
    this.analysesAtOnce = shared - this.rerunBatchesAtOnce;
  }

  /** The time to allow for work that gets so many seconds on a whole core. */
  allowSeconds(seconds: number): Duration {
    return Duration.seconds(Math.ceil(seconds * this.slowdown));
  }
}

function check(option: keyof typeof LIMITS, value: number): void {
  const { min, max, unit } = LIMITS[option];
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Error(
    `The option ${option} is ${value}, but must be a whole number of ${unit} from ${min} to ${max}.`,
  );
}
