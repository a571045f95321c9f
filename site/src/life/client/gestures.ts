// What the pointer, the wheel and the keyboard do on the canvas.
import type { Player } from './player.ts';
import type { Cell } from './run.ts';

type Point = [x: number, y: number];

const MIN_DRAWING_SCALE = 2;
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

export function followPointer(player: Player, tool: HTMLSelectElement): void {
  const { view } = player;
  const { canvas } = view;
  const pointers = new Map<number, Point>();
  const locatePointer = ({ offsetX, offsetY }: MouseEvent): Point => [
    offsetX - canvas.clientWidth / 2,
    offsetY - canvas.clientHeight / 2,
  ];
  const drag = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), locatePointer(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      const reach = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      view.zoom(reach(to) / reach(from), ...other);
    } else if (tool.value === 'move') view.pan(from[0] - to[0], from[1] - to[1]);
    else if (view.scale < MIN_DRAWING_SCALE) player.say('Zoom in to draw.');
    else player.draw(line(view.cellAt(...from), view.cellAt(...to)), tool.value === 'draw');
    player.show();
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locatePointer(event));
    if (tool.value !== 'move') drag(event);
  });
  canvas.addEventListener('pointermove', drag);
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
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
  const { view } = player;
  view.canvas.addEventListener('keydown', (event) => {
    const [arrow, action] = [ARROWS[event.key], actions[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!arrow && !action && event.key !== 'Enter') return;
    event.preventDefault();
    if (action) return action();
    if (arrow) {
      const cells = Math.ceil(4 / view.scale) * (event.shiftKey ? 10 : 1);
      view.step(arrow[0] * cells, arrow[1] * cells);
    }
    const cell = view.cellAt(0, 0);
    if (!arrow) player.draw([cell], !player.run.isAlive(cell));
    player.say(`Row ${cell[0] + 1}, column ${cell[1] + 1}: ${player.run.isAlive(cell) ? 'alive' : 'dead'}.`);
    player.show();
  });
  for (const type of ['focus', 'blur']) view.canvas.addEventListener(type, () => player.show());
}
