import {
  EFFECTS,
  formatList,
  isJump,
  listPlacements,
  removePlacement,
  writeEffect,
} from '@boardwright/engine';
import type { Board, BoardChange, EffectType } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { drawBoard, measurePicture } from '../board/picture/draw.ts';
import { CELL, gridFor, squareAt, squareCentre, squareCorner, type Point } from '../board/picture/grid.ts';
import { clearSquare, findColour, findJump, listOnSquare, setEffect } from './edits.ts';
import { ChangeMarks, LockMark } from './Marks.tsx';
import type { SquareProps } from './SquareForm.tsx';
import type { JumpDrag } from './use-jump-drag.ts';
import type { Locks } from './use-locks.ts';

interface Props extends SquareProps {
  drag: JumpDrag;
  locks: Locks;
  /** The changes that Tune proposes. */
  proposed: BoardChange[];
}

interface Press {
  square: number;
  /** It drags an end of a jump. Any other press is a tap, or the start of a scroll. */
  grabs: boolean;
  /** If it lifts without having moved, the end stays picked up for a second tap. */
  keepsHold: boolean;
}

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};

const SHORTCUTS: Partial<Record<string, EffectType>> = { t: 'trap', s: 'skip' };

function describeSquare(board: Board, square: number): string {
  const arriving = listPlacements(board).flatMap((each) =>
    isJump(each) && each.to === square ? each.square : [],
  );
  const parts = listOnSquare(board, square).map((each) =>
    isJump(each) ? `jumps to ${each.to}` : writeEffect(each),
  );
  if (arriving.length > 0) parts.push(`end of the jump from ${formatList(arriving, 'and')}`);
  return [`Square ${square}`, board.labels?.[square], findColour(board, square), ...parts]
    .filter(Boolean)
    .join(', ');
}

/** The square under a point, with square 0 where pieces start off the board. */
function findSquare(board: Board, point: Point): number | undefined {
  const grid = gridFor(board);
  const { x, y } = squareCentre(grid, 0);
  const isOnZero = Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) < CELL / 2;
  return isOnZero && board.rules.start === 0 ? 0 : squareAt(grid, point);
}

export function Canvas({ board, square, drag, locks, proposed, onSelect, onChange }: Props): JSX.Element {
  const canvas = useRef<HTMLDivElement>(null);
  const overlay = useRef<SVGSVGElement>(null);
  const press = useRef<Press>(undefined);
  const [isHeld, setHeld] = useState(false);
  const isCarrying = drag.origin !== undefined;
  const isLocked = locks.squares.includes(square);
  const grid = gridFor(board);
  // The picture escapes the user's text that it holds.
  const picture = useMemo(() => ({ __html: drawBoard(board) }), [board]);

  function squareUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const toPicture = overlay.current?.getScreenCTM()?.inverse();
    return findSquare(board, new DOMPoint(clientX, clientY).matrixTransform(toPicture));
  }

  /** A field that is being typed in commits now, while its square is still the selected one. */
  const takeFocus = (): void => canvas.current?.focus({ preventScroll: true });

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const pressed = squareUnder(event);
    if (pressed === undefined || event.button !== 0 || !event.isPrimary) return;
    const isMouse = event.pointerType === 'mouse';
    const grabs = isCarrying ? pressed === drag.origin : isMouse || findJump(board, pressed) !== undefined;
    press.current = { square: pressed, grabs, keepsHold: grabs && !isMouse && !isCarrying };
    if (!grabs) return;
    takeFocus();
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeld(true);
    onSelect(pressed);
    drag.pickUp(pressed);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current?.grabs || !event.isPrimary) return;
    const over = squareUnder(event);
    if (over !== press.current.square) press.current.keepsHold = false;
    if (over !== undefined) onSelect(over);
  }

  function release(): Press | undefined {
    const released = press.current;
    press.current = undefined;
    setHeld(false);
    return released;
  }

  function onPointerUp(event: PointerEvent): void {
    const released = event.isPrimary && release();
    if (!released || released.keepsHold) return;
    const over = squareUnder(event);
    takeFocus();
    if (over !== undefined) onSelect(over);
    drag.putDown(over);
  }

  function pickUp(): void {
    takeFocus();
    drag.pickUp(square);
  }

  function clear(): void {
    drag.cancel();
    onChange(clearSquare(board, square));
  }

  function toggleLock(): void {
    drag.cancel();
    locks.toggle(square);
  }

  function findKeyAction(key: string): (() => unknown) | undefined {
    const arrow = ARROWS[key];
    const { x, y } = squareCentre(grid, square);
    if (arrow) return () => onSelect(findSquare(board, { x: x + arrow[0], y: y + arrow[1] }) ?? square);
    if (key === 'Enter' || key === ' ')
      return isCarrying ? () => drag.putDown(square) : () => drag.pickUp(square);
    if (key === 'Delete' || key === 'Backspace') return clear;
    if (isCarrying) return key === 'Escape' ? drag.cancel : undefined;
    if (key === 'l') return toggleLock;
    const type = SHORTCUTS[key];
    const present = listOnSquare(board, square).find((each) => each.type === type);
    if (present) return () => onChange(removePlacement(board, present));
    return type && (() => onChange(setEffect(board, square, EFFECTS[type].sample(board))));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = findKeyAction(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  const isAsking = isCarrying && !isHeld;
  const isEmpty = clearSquare(board, square) === board;
  const ends = new Set(listPlacements(board).flatMap((each) => (isJump(each) ? [each.square, each.to] : [])));
  return (
    <div>
      <div
        ref={canvas}
        class={isCarrying ? 'canvas dragging' : 'canvas'}
        role="application"
        aria-label="Board"
        aria-describedby="canvas-help"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={() => release()?.grabs && drag.cancel()}
        // `touch-action` does nothing on a part of an SVG, and on the whole it would stop the page from scrolling.
        onTouchStart={(event) => press.current?.grabs && event.preventDefault()}
        onBlur={drag.cancel}
        onKeyDown={onKeyDown}
      >
        <div dangerouslySetInnerHTML={picture} />
        <svg
          ref={overlay}
          class="screen-only handles"
          viewBox={measurePicture(board).viewBox}
          aria-hidden="true"
        >
          {[...ends].map((end) => {
            const { x, y } = squareCentre(grid, end);
            return <circle class="handle" cx={x} cy={y} r={CELL * 0.3} />;
          })}
          {locks.squares.map((locked) => (
            <LockMark grid={grid} square={locked} />
          ))}
          {['selection halo', 'selection'].map((name) => (
            <rect class={name} {...squareCorner(grid, square)} width={CELL} height={CELL} rx={8} />
          ))}
          <ChangeMarks grid={grid} changes={proposed} decks={board.decks} />
        </svg>
      </div>
      {/* Pressing a button must not take the focus from the board, which would let go of the end. */}
      <div class="screen-only square-actions" onMouseDown={(event) => isCarrying && event.preventDefault()}>
        <p class={isAsking ? 'prompt' : undefined} aria-live="polite">
          {isAsking && <b>Now pick the square where this end of the jump goes. </b>}
          <span class={isAsking ? 'unseen' : undefined}>
            {describeSquare(board, square)}
            {isLocked && ', locked'}
          </span>
        </p>
        <div class="row fields">
          <button class={isAsking ? 'primary' : undefined} onClick={isAsking ? drag.cancel : pickUp}>
            {isAsking ? 'Cancel move' : ends.has(square) ? 'Move this end' : 'New jump'}
          </button>
          <button aria-disabled={isEmpty} onClick={isEmpty ? undefined : clear}>
            Delete
          </button>
          <button onClick={toggleLock}>{isLocked ? 'Unlock' : 'Lock'}</button>
        </div>
      </div>
      <p id="canvas-help" class="note screen-only">
        Pick a square to give it an effect. Drag either end of a jump, or tap it and then tap its new square.{' '}
        <span class="keyboard-help">
          Drag from an empty square to draw a jump. By keyboard: arrows move, Enter picks an end up and puts
          it down, Esc lets go, T sets a trap, S a skip, L a lock, and Delete takes off an effect or a jump.
        </span>
      </p>
    </div>
  );
}
