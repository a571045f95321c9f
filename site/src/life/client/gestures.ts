// What the pointer, the wheel and the keyboard do on the canvas.
import { TOO_FAR_TO_DRAW, type Player } from './player.ts';
import type { Cell } from './run.ts';
import type { Point } from './view.ts';

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: number, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

/** A stroke counts only once the pointer lifts, since a first finger may turn out to be half of a pinch. */
export function followPointer(player: Player, tool: HTMLSelectElement): void {
  const { view, canvas } = player;
  const pointers = new Map<number, Point>();
  const locatePointer = ({ offsetX, offsetY }: MouseEvent): Point => [
    offsetX - canvas.clientWidth / 2,
    offsetY - canvas.clientHeight / 2,
  ];
  const extendStroke = (from: Point, to: Point): void =>
    void player.stroke?.cells.push(
      ...line(view.cellAt(...from), view.cellAt(...to)).filter((cell) => player.isInWorld(cell)),
    );
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const point = locatePointer(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    const draws = pointers.size === 1 && tool.value !== 'move';
    if (draws && player.isTooFarToDraw) player.say(TOO_FAR_TO_DRAW);
    player.stroke = draws && !player.isTooFarToDraw ? { cells: [], alive: tool.value === 'draw' } : null;
    extendStroke(point, point);
    player.show();
  });
  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), locatePointer(event)];
    if (!from || (from[0] === to[0] && from[1] === to[1])) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) view.pinch(from, to, other);
    else if (player.stroke) extendStroke(from, to);
    else view.pan(from[0] - to[0], from[1] - to[1]);
    player.show();
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, ({ pointerId }) => {
      if (!pointers.delete(pointerId)) return;
      const { stroke } = player;
      player.stroke = null;
      if (stroke && type === 'pointerup') player.draw(stroke);
      else player.show();
    });
  // Chromium takes a quick stroke for a fling, despite `touch-action`, and spends the next tap on stopping it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener('wheel', (event) => {
    // Let the page scroll unless the canvas has the focus.
    if (document.activeElement !== canvas && !event.ctrlKey) return;
    event.preventDefault();
    view.zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 200)), ...locatePointer(event));
    player.show();
  });
}

/** The keyboard's cursor is the cell in the middle of the canvas. */
export function followKeys(player: Player, actions: Partial<Record<string, () => void>>): void {
  const { view, canvas } = player;
  canvas.addEventListener('keydown', (event) => {
    const [arrow, action] = [ARROWS[event.key], actions[event.key.toLowerCase()]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!arrow && !action && event.key !== 'Enter') return;
    event.preventDefault();
    if (action) return action();
    if (!arrow) return player.flip(view.cellAt(0, 0));
    const cells = Math.ceil(4 / view.scale) * (event.shiftKey ? 10 : 1);
    view.step(arrow[0] * cells, arrow[1] * cells);
    player.announce(view.cellAt(0, 0));
    player.show();
  });
  for (const type of ['focus', 'blur']) canvas.addEventListener(type, () => player.show());
}

export function followUndoKeys(player: Player, place: HTMLElement): void {
  place.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    // A field has an undo of its own.
    if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
    if (key !== 'z' && !(key === 'y' && event.ctrlKey)) return;
    event.preventDefault();
    player.revisit(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
