// Brings the fresh report after a save, but never under the organiser's finger, and back at the same place.
import { reloadKeepingFocus, takeKeptFocus } from '../../local/focus.ts';
import { ENTERING_ATTRIBUTE, isBusy, READY_EVENT } from '../../uploads/signals.ts';

/** Results come in bursts, and a tap on a page that is loading would be lost. */
const QUIET_MS = 1500;
/** People pause as they type a name, and a reload loses keys and puts a phone's keyboard away. */
const QUIET_WHILE_SEARCHING_MS = 10_000;
const INTERVAL_MS = 200;

export class Reloader {
  isWanted = false;
  #heldUntil = 0;
  readonly #hasWork: () => boolean;

  constructor(panel: HTMLElement, hasWork: () => boolean) {
    this.#hasWork = hasWork;
    for (const type of ['pointerdown', 'keydown', 'click', 'input']) {
      panel.addEventListener(type, ({ target }) => {
        const quiet = target instanceof HTMLInputElement ? QUIET_WHILE_SEARCHING_MS : QUIET_MS;
        this.#heldUntil = performance.now() + quiet;
        this.#hold();
      });
    }
    const timer = setInterval(() => {
      this.#hold();
      if (!this.isWanted || isBusy()) return;
      clearInterval(timer);
      reloadKeepingFocus();
    }, INTERVAL_MS);
  }

  /** The attribute also holds back the reload that `serve` makes when somebody else saves. */
  #hold(): void {
    const isTouched = performance.now() < this.#heldUntil;
    document.documentElement.toggleAttribute(ENTERING_ATTRIBUTE, isTouched || this.#hasWork());
  }
}

/** The controls come after the browser has restored the scroll, and the standings above them may have grown. */
export function keepPlace(section: HTMLElement): void {
  const storageKey = `boardwright-place ${location.pathname}`;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = sessionStorage.getItem(storageKey);
  if (kept && arrival?.type === 'reload') scrollBy(0, section.getBoundingClientRect().top - Number(kept));
  addEventListener('pagehide', () => {
    const { top, bottom } = section.getBoundingClientRect();
    sessionStorage.setItem(storageKey, top < innerHeight && bottom > 0 ? String(top) : '');
  });
  takeKeptFocus()();
  // Under `serve`, the script that reloads pages has taken the kept focus, and restores it on this signal.
  dispatchEvent(new Event(READY_EVENT));
}
