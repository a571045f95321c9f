import type { Board } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { drawBoard, measurePicture } from '../board/picture/draw.ts';
import { CELL, gridFor, squareAt, squareCentre, squareCorner } from '../board/picture/grid.ts';
import { highestRoll, markOn, withMark, withoutJump } from './edits.ts';
import type { JumpDrag } from './use-jump-drag.ts';
import type { Session } from './use-session.ts';

interface Props {
  board: Board;
  square: number;
  drag: JumpDrag;
  onSelect(square: number): void;
  onChange: Session['changeBoard'];
}

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};

function describeSquare(board: Board, square: number): string {
  const mark = markOn(board, square);
  const arriving = Object.keys(board.jumps).filter((from) => board.jumps[from] === square);
  const parts = [
    `Square ${square}`,
    square in board.jumps && `jumps to ${board.jumps[square]}`,
    arriving.length > 0 && `end of the jump from ${arriving.join(' and ')}`,
    mark && (mark === 'skip' ? 'skip a turn' : `trap, freed by ${mark}`),
  ];
  return parts.filter(Boolean).join(', ');
}

export function Canvas({ board, square, drag, onSelect, onChange }: Props): JSX.Element {
  const overlay = useRef<SVGSVGElement>(null);
  const grid = gridFor(board.squares);
  // The picture holds figures only, and none of a user's text.
  const picture = useMemo(() => ({ __html: drawBoard(board) }), [board]);

  function squareUnder({ clientX, clientY }: PointerEvent): number | undefined {
    return squareAt(
      grid,
      new DOMPoint(clientX, clientY).matrixTransform(overlay.current?.getScreenCTM()?.inverse()),
    );
  }

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const pressed = squareUnder(event);
    if (!pressed || event.button !== 0) return;
    // A field that is being typed in commits now, while its square is still the selected one.
    event.currentTarget.focus({ preventScroll: true });
    event.currentTarget.setPointerCapture(event.pointerId);
    onSelect(pressed);
    drag.pickUp(pressed);
  }

  function onPointerMove(event: PointerEvent): void {
    const over = event.buttons === 1 && drag.isDragging && squareUnder(event);
    if (over) onSelect(over);
  }

  function findKeyAction(key: string): (() => unknown) | undefined {
    const arrow = ARROWS[key];
    const { x, y } = squareCentre(grid, square);
    if (arrow) return () => onSelect(squareAt(grid, { x: x + arrow[0], y: y + arrow[1] }) ?? square);
    if (key === 'Enter' || key === ' ')
      return drag.isDragging ? () => drag.putDown(square) : () => drag.pickUp(square);
    if (drag.isDragging) return key === 'Escape' ? drag.cancel : undefined;
    const mark = markOn(board, square);
    if (key === 't')
      return () =>
        onChange(withMark(board, square, typeof mark === 'number' ? undefined : highestRoll(board)));
    if (key === 's') return () => onChange(withMark(board, square, mark === 'skip' ? undefined : 'skip'));
    if (key === 'Delete' || key === 'Backspace')
      return () => onChange(withMark(withoutJump(board, square), square, undefined));
    return undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = findKeyAction(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  const ends = new Set(Object.entries(board.jumps).flatMap(([from, to]) => [Number(from), to]));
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
          <rect {...squareCorner(grid, square)} width={CELL} height={CELL} rx={8} />
        </svg>
      </div>
      <p class="unseen" aria-live="polite">
        {describeSquare(board, square)}
        {drag.isDragging && '. Carrying an end of a jump.'}
      </p>
      <p id="canvas-help" class="note screen-only">
        Drag either end of a jump, or drag from an empty square to draw one. By keyboard: arrows move, Enter
        picks an end up and puts it down, Esc lets go, T sets a trap, S a skip, and Delete clears the square.
      </p>
    </div>
  );
}
