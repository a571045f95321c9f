import { fastestRun, timeProcess } from './measure.ts';

/** Prints figures against their targets as they come, and remembers whether any was missed. */
export class Scorecard {
  /** The baseline for times: how long `node -e 0` takes in this run. */
  readonly nodeStart = fastestRun(10, () => timeProcess(process.execPath, ['-e', '0'])).seconds;
  missed = 0;

  seconds(label: string, seconds: number, atMost?: number): void {
    const figure = `${seconds.toFixed(2)} s (${(seconds / this.nodeStart).toFixed(1)}× node)`;
    this.#print(label, figure, atMost === undefined ? undefined : [`≤ ${atMost} s`, seconds <= atMost]);
  }

  atMost(label: string, value: number, unit: string, limit: number): void {
    this.#print(label, withUnit(value, unit), [`≤ ${withUnit(limit, unit)}`, value <= limit]);
  }

  atLeast(label: string, value: number, unit: string, limit: number): void {
    this.#print(label, withUnit(value, unit), [`≥ ${withUnit(limit, unit)}`, value >= limit]);
  }

  /** A figure with no target. */
  note(label: string, value: number, unit: string): void {
    this.#print(label, withUnit(value, unit));
  }

  #print(label: string, figure: string, [target, met]: [string, boolean] | [] = []): void {
    if (met === false) this.missed++;
    const verdict = target ? `${target.padEnd(12)}${met ? 'met' : 'MISSED'}` : '';
    console.log(`  ${label.padEnd(62)}${figure.padEnd(26)}${verdict}`.trimEnd());
  }
}

function withUnit(value: number, unit: string): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 }) + (unit === '×' ? unit : ` ${unit}`);
}
