import { find } from '../../shared/dom.ts';
import type { Game } from '../section/games.ts';
import { Pieces } from './pieces.ts';
import { buildFrames, describeMove, type Frame } from './timeline.ts';
import type { BoardView } from './view.ts';

/** Milliseconds between moves at normal speed, in which to read the words. */
const REST = 550;

/** Wires up the replay's controls. Nothing moves until the reader asks. */
export function setUpReplay(controls: HTMLElement, view: BoardView, games: Game[]): void {
  const [play, back, forward] = ['play', 'back', 'forward'].map((name) => find(controls, `[name=${name}]`));
  const scrubber = find<HTMLInputElement>(controls, '[name=move]');
  const speed = find<HTMLSelectElement>(controls, '[name=speed]');
  const words = find(controls, '[role=status]');
  const pieces = new Pieces(view);
  let game: Game;
  let frames: Frame[];
  let at = 0;
  let timer: number | undefined;
  const ended = (): boolean => at === frames.length - 1;

  function describe(): void {
    const { move } = frames[at];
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
    describe();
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
