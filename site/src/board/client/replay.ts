import type { Board } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { explainCard } from '../picture/legend.ts';
import type { Game } from '../section/games.ts';
import { Pieces } from './pieces.ts';
import { buildFrames, describeMove, planSteps, type Frame, type Step } from './timeline.ts';
import { prefersReducedMotion, type BoardView } from './view.ts';

/** Milliseconds between moves at normal speed, in which to read the words. */
const REST = 550;

/** Wires up the replay's controls. Nothing moves until the reader asks. */
export function setUpReplay(controls: HTMLElement, view: BoardView, games: Game[]): void {
  const [play, back, forward] = ['play', 'back', 'forward'].map((name) => find(controls, `[name=${name}]`));
  const scrubber = find<HTMLInputElement>(controls, '[name=move]');
  const speed = find<HTMLSelectElement>(controls, '[name=speed]');
  const words = find(controls, '[role=status]');
  const cards = controls.querySelector('.replay-cards');
  const pieces = new Pieces(view);
  let game: Game;
  let frames: Frame[];
  let at = 0;
  let timer: number | undefined;
  const ended = (): boolean => at === frames.length - 1;

  /** With a `pace`, the move is being played, and each card turns up when it is drawn. */
  function describe(pace?: number): void {
    const { move } = frames[at];
    const draws = move ? planSteps(move).filter(({ card }) => card) : [];
    cards?.replaceChildren(...draws.map((draw) => createCard(view.board, draw, pace)));
    words.textContent = move ? describeMove(move, view.board) : game.about;
    scrubber.value = String(at);
    scrubber.setAttribute('aria-valuetext', `Move ${at} of ${frames.length - 1}`);
    // A button that was truly disabled would drop the keyboard's focus.
    back.setAttribute('aria-disabled', String(at === 0));
    forward.setAttribute('aria-disabled', String(ended()));
    play.textContent = timer !== undefined ? 'Pause' : ended() ? 'Play again' : 'Play';
  }

  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function choose(index: number): void {
    game = games[index];
    frames = buildFrames(view.board, game);
    scrubber.max = String(frames.length - 1);
  }

  /** Pauses on a frame. */
  function seek(frame: number): void {
    stop();
    at = Math.max(0, frame);
    pieces.show(frames[at]);
    describe();
  }

  function step(keepPlaying: boolean): void {
    stop();
    if (ended()) return;
    if (at === 0) pieces.show(frames[0]);
    const pace = Number(speed.value);
    const moving = pieces.advance(frames[++at], pace);
    if (keepPlaying && !ended()) timer = window.setTimeout(() => step(true), moving + REST / pace);
    describe(pace);
  }

  play.addEventListener('click', () => {
    if (timer !== undefined) return seek(at);
    if (ended()) seek(0);
    step(true);
  });
  back.addEventListener('click', () => seek(at - 1));
  forward.addEventListener('click', () => step(false));
  scrubber.addEventListener('input', () => seek(scrubber.valueAsNumber));
  controls.querySelectorAll('[name=game]').forEach((choice, index) =>
    choice.addEventListener('change', () => {
      choose(index);
      seek(0);
    }),
  );

  choose(0);
  describe();
  controls.hidden = false;
}

function createCard(board: Board, { card = '', start, end }: Step, pace?: number): HTMLElement {
  const { icon, name } = explainCard(board, card);
  const element = Object.assign(document.createElement('p'), { className: 'panel', innerHTML: icon });
  element.append(name);
  if (pace && !prefersReducedMotion()) {
    const timing = { delay: start / pace, duration: (end - start) / 2 / pace, fill: 'backwards' } as const;
    element.animate({ transform: ['scaleX(0)', 'none'] }, timing);
  }
  return element;
}
