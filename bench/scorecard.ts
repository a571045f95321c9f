import { fastestRun, timeProcess, type Run } from './measure.ts';

/** Prints figures against their targets as they come, and remembers whether any was missed. */
export class Scorecard {
  /** The baseline for times: how long `node -e 0` takes in this run. */
  readonly nodeStart = fastestRun(10, () => timeProcess(process.execPath, ['-e', '0'])).seconds;
  missed = 0;

  seconds(label: string, seconds: number, atMost?: number): void {
    const figure = `${withUnit(seconds, 's')}, ${withUnit(seconds / this.nodeStart, '×')} a bare node start`;
    this.#print(label, figure, atMost === undefined ? undefined : [`at most ${atMost} s`, seconds <= atMost]);
  }

  /** The time and the memory of one run, each against its limit. */
  cost(label: string, run: Run, maxSeconds: number | undefined, maxMegabytes: number): void {
    this.seconds(label, run.seconds, maxSeconds);
    this.atMost('  peak memory', run.megabytes, 'MB', maxMegabytes);
  }

  atMost(label: string, value: number, unit: string, limit: number): void {
    this.#print(label, withUnit(value, unit), [`at most ${withUnit(limit, unit)}`, value <= limit]);
  }

  atLeast(label: string, value: number, unit: string, limit: number): void {
    this.#print(label, withUnit(value, unit), [`at least ${withUnit(limit, unit)}`, value >= limit]);
  }

  /** A figure with no target. */
  note(label: string, value: number, unit: string): void {
    this.#print(label, withUnit(value, unit));
  }

  #print(label: string, figure: string, [target, met]: [string, boolean] | [] = []): void {
    if (met === false) this.missed++;
    const verdict = target ? `${met ? 'met' : 'MISSED'} the target of ${target}` : '';
    console.log(`  ${label.padEnd(66)}${figure.padEnd(36)}${verdict}`.trimEnd());
  }
}

function withUnit(value: number, unit: string): string {
  return (
    value.toLocaleString('en', { maximumSignificantDigits: 3 }) + (unit.startsWith('×') ? unit : ` ${unit}`)
  );
}
