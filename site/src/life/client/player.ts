import { formatNumber, LifeLimitError, pluralize } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { Run, type Cell, type Start } from './run.ts';
import { View } from './view.ts';

const LAST_GENERATION = 1e9;
const LONGEST_JUMP_MS = 20_000;

/** Advances a run on each animation frame, and keeps the readout up to date. */
export class Player {
  readonly view: View;
  run: Run;
  readonly #place: HTMLElement;
  /** The pending animation frame, or null while paused. */
  #frame: number | null = null;

  constructor(place: HTMLElement, start: Start) {
    this.#place = place;
    this.view = new View(find(place, 'canvas'));
    this.run = new Run(start);
  }

  load(start: Start, words = ''): void {
    this.run = new Run(start);
    this.view.fit(this.run);
    this.pause(words);
  }

  show(): void {
    const { run } = this;
    const readout = find(this.#place, '.life-readout');
    readout.ariaLive = this.#frame === null ? 'polite' : 'off';
    readout.textContent = `Generation ${formatNumber(run.generation)} · ${pluralize(run.population(), 'cell')}`;
    find(this.#place, '[name=play]').textContent = this.#frame === null ? 'Play' : 'Pause';
    this.view.paint(run);
  }

  say(words: string): void {
    find(this.#place, '[role=status]').textContent = words;
  }

  pause(words = ''): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.say(words);
    this.show();
  }

  toggle(): void {
    if (this.#frame !== null) return this.pause();
    const speed = find<HTMLSelectElement>(this.#place, '[name=speed]');
    let [then, owed] = [performance.now(), 1];
    this.#animate(() => {
      const now = performance.now();
      owed += (Math.min(now - then, 100) / 1000) * Number(speed.value);
      this.run.advanceTowards(Math.min(LAST_GENERATION, this.run.generation + Math.floor(owed)));
      [then, owed] = [now, owed % 1];
      if (this.run.generation === LAST_GENERATION) this.pause('This is the last generation.');
    });
  }

  jump(generation: number): void {
    const goal = Math.min(generation, LAST_GENERATION);
    if (goal < this.run.generation) this.run = new Run(this.run.start);
    const deadline = performance.now() + LONGEST_JUMP_MS;
    this.#animate(() => {
      this.run.advanceTowards(goal);
      if (this.run.generation === goal) this.pause();
      else if (performance.now() > deadline)
        this.pause(`Stopped at the limit of ${LONGEST_JUMP_MS / 1000} seconds. Jump again to go on.`);
    });
    if (this.#frame !== null) this.say(`On the way to generation ${formatNumber(goal)}. Pause stops it.`);
  }

  /** The edited pattern becomes generation 0 of a new run. */
  draw(cells: Cell[], alive: boolean): void {
    const { world } = this.run.start;
    const inside = cells.filter(
      ([row, column]) =>
        world === 'plane' || (row >= 0 && column >= 0 && row < world.height && column < world.width),
    );
    if (inside.length === 0) return;
    this.withinLimits(() => {
      this.run = new Run({ ...this.run.start, pattern: this.run.pattern(inside, alive), fate: null });
      this.view.follows = false;
      this.pause('Your drawing is now generation 0. The rest of the report describes the original.');
    });
  }

  withinLimits(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof LifeLimitError)) throw error;
      this.pause(`Stopped: ${error.message}.`);
    }
  }

  #animate(work: () => void): void {
    const tick = (): void => {
      this.#frame = requestAnimationFrame(tick);
      this.withinLimits(work);
      this.show();
    };
    this.pause();
    tick();
  }
}
