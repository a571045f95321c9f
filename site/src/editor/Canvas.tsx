import {
  EFFECTS,
  formatList,
  isJump,
  listPlacements,
  removePlacement,
  writeEffect,
} from '@boardwright/engine';
import type { Board, EffectType } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { drawBoard, measurePicture } from '../board/picture/draw.ts';
import { CELL, gridFor, squareAt, squareCentre, squareCorner, type Point } from '../board/picture/grid.ts';
import { clearSquare, findColour, listOnSquare, setEffect } from './edits.ts';
import type { SquareProps } from './SquareForm.tsx';
import type { JumpDrag } from './use-jump-drag.ts';

interface Props extends SquareProps {
  drag: JumpDrag;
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
function findSquare({ squares, rules }: Board, point: Point): number | undefined {
  const grid = gridFor(squares);
  const { x, y } = squareCentre(grid, 0);
  const isOnZero = Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) < CELL / 2;
  return isOnZero && rules.start === 0 ? 0 : squareAt(grid, point);
}

export function Canvas({ board, square, drag, onSelect, onChange }: Props): JSX.Element {
  const overlay = useRef<SVGSVGElement>(null);
  const grid = gridFor(board.squares);
  // The picture escapes the user's text that it holds.
  const picture = useMemo(() => ({ __html: drawBoard(board) }), [board]);

  function squareUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const toPicture = overlay.current?.getScreenCTM()?.inverse();
    return findSquare(board, new DOMPoint(clientX, clientY).matrixTransform(toPicture));
  }

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const pressed = squareUnder(event);
    if (pressed === undefined || event.button !== 0) return;
    // A field that is being typed in commits now, while its square is still the selected one.
    event.currentTarget.focus({ preventScroll: true });
    event.currentTarget.setPointerCapture(event.pointerId);
    onSelect(pressed);
    drag.pickUp(pressed);
  }

  function onPointerMove(event: PointerEvent): void {
    const over = event.buttons === 1 && drag.isDragging ? squareUnder(event) : undefined;
    if (over !== undefined) onSelect(over);
  }

  function findKeyAction(key: string): (() => unknown) | undefined {
    const arrow = ARROWS[key];
    const { x, y } = squareCentre(grid, square);
    if (arrow) return () => onSelect(findSquare(board, { x: x + arrow[0], y: y + arrow[1] }) ?? square);
    if (key === 'Enter' || key === ' ')
      return drag.isDragging ? () => drag.putDown(square) : () => drag.pickUp(square);
    if (drag.isDragging) return key === 'Escape' ? drag.cancel : undefined;
    if (key === 'Delete' || key === 'Backspace') return () => onChange(clearSquare(board, square));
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

  const ends = new Set(listPlacements(board).flatMap((each) => (isJump(each) ? [each.square, each.to] : [])));
  return (
    <div>
      <div
        class={drag.isDragging ? 'canvas dragging' : 'canvas'}
        role="application"
        aria-label="Board"
        aria-describedby="canvas-help"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => drag.putDown(squareUnder(event))}
        onPointerCancel={drag.cancel}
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
            return <circle cx={x} cy={y} r={CELL * 0.3} />;
          })}
          {['halo', undefined].map((name) => (
            <rect class={name} {...squareCorner(grid, square)} width={CELL} height={CELL} rx={8} />
          ))}
        </svg>
      </div>
      <p class="unseen" aria-live="polite">
        {describeSquare(board, square)}
        {drag.isDragging && '. Carrying an end of a jump.'}
      </p>
      <p id="canvas-help" class="note screen-only">
        Pick a square to give it an effect. Drag either end of a jump, or drag from an empty square to draw
        one. By keyboard: arrows move, Enter picks an end up and puts it down, Esc lets go, T sets a trap, S a
        skip, and Delete takes off its effects.
      </p>
    </div>
  );
}
