import { formatInteger } from '@boardwright/engine';
import cliProgress from 'cli-progress';
import type { Streams } from '../terminal.ts';

/** A run that is over sooner shows no bar, which would only flicker. */
const QUIET_MILLISECONDS = 500;

/** Shows a person at a terminal how far a long run has got. A pipe or a file gets nothing. */
export class ProgressBar {
  readonly #total: number;
  readonly #began = performance.now();
  #bar: cliProgress.SingleBar | undefined;
  #done = 0;

  /** `work` is what the bar is a share of, such as `1,000 games`. */
  constructor(total: number, work: string, stream: Streams['stderr']) {
    this.#total = total;
    if (!stream.isTTY || process.env.TERM === 'dumb') return;
    // The cursor stays shown and lines are cut to fit, so however the program ends, the terminal is as it was.
    this.#bar = new cliProgress.SingleBar(
      {
        stream,
        format: `{bar} {percentage}% of ${work}, {left} left`,
        barsize: 24,
        fps: 5,
        linewrap: true,
        clearOnComplete: true,
      },
      cliProgress.Presets.shades_classic,
    );
  }

  advance(amount: number): void {
    this.#done += amount;
    const elapsed = performance.now() - this.#began;
    if (!this.#bar || elapsed < QUIET_MILLISECONDS) return;
    const seconds = (elapsed / 1000) * (this.#total / this.#done - 1);
    const words = { left: duration(Math.ceil(seconds)) };
    if (this.#bar.isActive) this.#bar.update(this.#done, words);
    else this.#bar.start(this.#total, this.#done, words);
  }

  /** For good: a tally that comes late does not bring it back. */
  remove(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}

function duration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${formatInteger(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}
