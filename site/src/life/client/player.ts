import { cellsToPattern, formatNumber, pluralize, type World } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { Edits, type Source } from './edits.ts';
import { chooseZoom, findVisibleCells, paint, type Blocks, type Stroke } from './paint.ts';
import type { Cell, Start } from './run.ts';
import { Abandoned, Simulation, SimulationError } from './simulation.ts';
import { contains, View, type Extent } from './view.ts';

const LAST_GENERATION = 1e9;
const DRAWN = 'Your drawing is now generation 0. The rest of the report describes the original.';
const NOT_KEPT = 'The browser cannot keep this drawing, so download it before you leave the page.';
const CORE_SHOWN = 'Far-off cells are out of view. Fit shows them all.';
const WHOLE_SHOWN = 'Every cell is in view. Fit again for a close look.';
const PART_SHOWN = 'This is a part of the torus. Fit shows all of it.';
const NONE_SHOWN = 'No cell is in view. Fit finds them.';
export const TOO_FAR_TO_DRAW = 'Zoom in to draw.';
const MIN_DRAWING_SCALE = 2;
/** These hold only until the view changes. */
const VIEW_WORDS = [CORE_SHOWN, WHOLE_SHOWN, PART_SHOWN, NONE_SHOWN];
const SET_ASIDE = 'The file has changed, and this is its new pattern. Undo brings back your drawing.';

interface Options {
  findStart: (source: Source) => Start;
  /** Names the reader's drawings in the browser's storage. */
  storageKey: string;
  /** Tells whether the file has changed since they were drawn. */
  fileVersion: string;
  /** What to say of the soup's other start. */
  longestWords: string;
}

/** Playing, or on the way to a generation. */
interface Motion {
  goal?: number;
}

/** Drives the simulation and shows it. The worker is asked for things in the order that the reader asked for them. */
export class Player {
  readonly view = new View();
  readonly canvas: HTMLCanvasElement;
  /** Being drawn, and not yet part of the pattern. The run waits for it. */
  stroke: Stroke | null = null;
  readonly #place: HTMLElement;
  readonly #options: Options;
  readonly #world: World;
  readonly #simulation = new Simulation();
  readonly #edits: Edits;
  /** Finished, but not yet in `#blocks`. */
  readonly #sentStrokes = new Set<Stroke>();
  #generation = 0;
  #hasCells = false;
  #extent: Extent = { whole: null, isTorus: false, core: null };
  #blocks: Blocks = { corners: new Float64Array(), zoom: 0 };
  #motion: Motion | null = null;
  /** Counts the times that the run was started or stopped. */
  #orders = 0;
  #queue = Promise.resolve();
  /** Tasks in the queue that need the present run. */
  #waiting = 0;
  #words = '';
  #isLookQueued = false;
  #isPaintQueued = false;

  constructor(place: HTMLElement, options: Options) {
    this.#place = place;
    this.#options = options;
    this.#world = options.findStart('first').world;
    this.#edits = Edits.restore(options.storageKey, options.fileVersion);
    this.canvas = find(place, 'canvas');
    this.resize();
    this.reset();
    this.#enqueue(() => this.say(this.#edits.wasSetAside ? SET_ASIDE : this.#describeSource()));
  }

  resize(): void {
    [this.view.width, this.view.height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    this.view.frame(this.#extent);
  }

  /** Paints what is known at once, and again when the worker has said what else is in view. */
  show(): void {
    this.#paint();
    if (this.#isLookQueued || this.#motion) return;
    this.#isLookQueued = true;
    this.#enqueue(() => {
      this.#isLookQueued = false;
      return this.#look();
    });
  }

  say(words: string): void {
    find(this.#place, '[role=status]').textContent = this.#words = words;
  }

  fit(): void {
    this.view.fit(this.#extent);
    this.say(this.#describeView());
    this.show();
  }

  pause(words = ''): void {
    this.#setMotion(null);
    this.say(words);
  }

  toggle(): void {
    if (this.#motion) {
      this.pause();
      return this.show();
    }
    const speed = find<HTMLSelectElement>(this.#place, '[name=speed]');
    let [then, owed] = [performance.now(), 1];
    this.say('');
    void this.#move({}, () => {
      const now = performance.now();
      const due = owed + (Math.min(now - then, 100) / 1000) * Number(speed.value);
      [then, owed] = [now, due % 1];
      return this.#generation + Math.floor(due);
    });
  }

  step(): void {
    this.pause();
    this.#enqueue(() => this.#advanceTowards(this.#generation + 1));
  }

  jump(generation: number): void {
    const goal = Math.min(generation, LAST_GENERATION);
    if (goal < this.#generation) this.#abandonRun();
    this.#enqueue(() => (goal < this.#generation ? this.#restart() : undefined));
    this.say(`On the way to generation ${formatNumber(goal)}.`);
    void this.#move({ goal }, () => goal);
  }

  reset(): void {
    this.#startAfresh(() => '');
  }

  load(source: Source): void {
    this.#startAfresh(() => {
      this.#edits.replace(source, this.#generation);
      return this.#save(source === 'longest' ? this.#options.longestWords : '');
    });
  }

  clear(): void {
    this.load(cellsToPattern([]));
    // The next stroke may begin before the worker answers.
    if (this.#world === 'plane') this.#extent = { ...this.#extent, whole: null, core: null };
    this.view.frame(this.#extent);
  }

  /** Goes back, or forward, to another version, at the generation where it was left. */
  revisit(direction: 'undo' | 'redo'): void {
    this.pause();
    const orders = this.#orders;
    this.#enqueue(async () => {
      const version = this.#edits[direction](this.#generation);
      if (!version) return;
      const words = this.#save(this.#describeSource());
      await this.#restart();
      this.say(words);
      if (orders !== this.#orders) return;
      if (version.generation > 0) return this.jump(version.generation);
      // A version that lies elsewhere, or is too small to see, would seem to be empty.
      if (this.#blocks.corners.length > 2 || this.view.follows) return;
      const { whole } = this.#extent;
      if (whole && (this.#blocks.zoom > 0 || !contains(this.view.visible(), whole))) this.fit();
    });
  }

  get isTooFarToDraw(): boolean {
    return this.view.scale < MIN_DRAWING_SCALE;
  }

  isInWorld([row, column]: Cell): boolean {
    const world = this.#world;
    return (
      world === 'plane' || contains({ row: 0, column: 0, ...world }, { row, column, height: 1, width: 1 })
    );
  }

  /** The edited pattern becomes generation 0 of a new run. */
  draw(stroke: Stroke): void {
    if (stroke.cells.length === 0) return;
    this.pause();
    this.view.follows = null;
    this.#sentStrokes.add(stroke);
    this.#enqueue(() => this.#apply(stroke).finally(() => this.#sentStrokes.delete(stroke)));
  }

  flip(cell: Cell): void {
    if (!this.isInWorld(cell)) return;
    this.pause();
    this.view.follows = null;
    this.#enqueue(async () => {
      const alive = !(await this.#simulation.ask('isAlive', cell));
      await this.#apply({ cells: [cell], alive }, describeCell(cell, alive));
    });
  }

  announce(cell: Cell): void {
    this.#enqueue(async () => this.say(describeCell(cell, await this.#simulation.ask('isAlive', cell))));
  }

  writeRle(receive: (rle: string, generation: number) => void): void {
    this.#enqueue(async () => receive(await this.#simulation.ask('writeRle'), this.#generation));
  }

  async #apply(stroke: Stroke, words = DRAWN): Promise<void> {
    if (!(await this.#simulation.ask('changesCells', stroke))) return this.#paint();
    this.#edits.replace(await this.#simulation.ask('applyStroke', stroke), this.#generation);
    this.say(this.#save(words));
    await this.#restart();
  }

  #describeView(): string {
    if (!this.view.follows) return this.#hasCells && this.#blocks.corners.length === 0 ? NONE_SHOWN : '';
    if (!this.#extent.core) return '';
    if (!this.view.followsCore(this.#extent)) return WHOLE_SHOWN;
    return this.#extent.isTorus ? PART_SHOWN : CORE_SHOWN;
  }

  #describeSource(): string {
    const { source } = this.#edits;
    if (source === 'first') return '';
    return source === 'longest'
      ? this.#options.longestWords
      : 'This is your drawing. The rest of the report describes the original.';
  }

  /** Gives the words to say: these, or a warning. */
  #save(words: string): string {
    const isKept = this.#edits.save(this.#options.storageKey);
    return isKept || typeof this.#edits.source === 'string' ? words : NOT_KEPT;
  }

  #startAfresh(choose: () => string): void {
    this.pause();
    this.#abandonRun();
    this.view.follows = 'most';
    this.#enqueue(() => {
      const words = choose();
      if (words) this.say(words);
      return this.#restart();
    });
  }

  /** The run is about to be replaced, so an advance need not finish unless something else waits for it. */
  #abandonRun(): void {
    if (this.#waiting === 1) this.#simulation.abandonAdvance();
  }

  async #restart(): Promise<void> {
    for (const [name, isPossible] of [
      ['undo', this.#edits.canUndo],
      ['redo', this.#edits.canRedo],
    ] as const)
      find(this.#place, `[name=${name}]`).ariaDisabled = String(!isPossible);
    await this.#simulation.ask('load', this.#options.findStart(this.#edits.source));
    await this.#measure();
    this.view.frame(this.#extent);
    await this.#look();
  }

  async #move(motion: Motion, findGoal: () => number): Promise<void> {
    this.#setMotion(motion);
    while (this.#motion === motion) {
      this.#enqueue(async () => {
        if (this.#motion !== motion || this.stroke) return;
        await this.#advanceTowards(findGoal());
        if (this.#motion !== motion) return;
        if (this.#generation === motion.goal) this.#arrive();
        else if (this.#generation === LAST_GENERATION) this.pause('This is the last generation.');
      });
      await this.#queue;
      if (motion.goal === undefined || this.stroke) await new Promise(requestAnimationFrame);
    }
  }

  #arrive(): void {
    this.view.frame(this.#extent);
    this.pause(this.#describeView());
    this.show();
  }

  #setMotion(motion: Motion | null): void {
    this.#motion = motion;
    this.#orders++;
    find(this.#place, '.life-readout').ariaLive = motion ? 'off' : 'polite';
    const label = !motion ? 'Play' : motion.goal === undefined ? 'Pause' : 'Stop';
    find(this.#place, '[name=play]').textContent = label;
  }

  async #advanceTowards(goal: number): Promise<void> {
    try {
      await this.#simulation.ask('advanceTowards', Math.min(goal, LAST_GENERATION));
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      // It may have got part of the way.
      this.pause(`Stopped: ${error.message}.`);
    }
    await this.#measure();
    this.view.follow(this.#extent);
    await this.#look();
  }

  async #measure(): Promise<void> {
    const { generation, population, extent } = await this.#simulation.ask('measure');
    [this.#generation, this.#extent, this.#hasCells] = [generation, extent, population > 0];
    find(this.#place, '.life-readout').textContent =
      `Generation ${formatNumber(generation)} · ${pluralize(population, 'cell')}`;
  }

  async #look(): Promise<void> {
    const { view } = this;
    this.#blocks = await this.#simulation.ask(
      'listBlocks',
      findVisibleCells(view, this.#world),
      chooseZoom(view),
    );
    const isOutdated =
      this.#words === TOO_FAR_TO_DRAW
        ? !this.isTooFarToDraw
        : VIEW_WORDS.includes(this.#words) && this.#words !== this.#describeView();
    if (isOutdated) this.say(this.#describeView());
    this.#paint();
  }

  #paint(): void {
    if (this.#isPaintQueued) return;
    this.#isPaintQueued = true;
    requestAnimationFrame(() => {
      this.#isPaintQueued = false;
      const strokes = [...this.#sentStrokes, ...(this.stroke ? [this.stroke] : [])];
      paint(this.canvas, this.view, { world: this.#world, blocks: this.#blocks, strokes });
    });
  }

  #enqueue(task: () => Promise<void> | void): void {
    this.#waiting++;
    this.#queue = this.#queue
      .then(task)
      .catch((error: unknown) => {
        if (error instanceof Abandoned) return;
        this.pause(`Stopped: ${error instanceof Error ? error.message : String(error)}.`);
        this.#paint();
        if (!(error instanceof SimulationError)) reportError(error);
      })
      .finally(() => this.#waiting--);
  }
}

const describeCell = ([row, column]: Cell, isAlive: boolean): string =>
  `Row ${row + 1}, column ${column + 1}: ${isAlive ? 'alive' : 'dead'}.`;
