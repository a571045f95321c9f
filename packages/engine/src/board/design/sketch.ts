// Draws a board by eye alone: each kind of effect spread along the track, and each where it looks best.
import type { Random } from '../../core/random.ts';
import type { Board } from '../model/board.ts';
import { isJump, placeEffect, placeJump, type Effect, type Jump, type Placement } from '../model/effects.ts';
import { countColumns } from '../model/grid.ts';
import type { Layout } from './layout-faults.ts';
import type { Looks } from './looks.ts';
import { SHORTEST_JUMP, type Taste } from './taste.ts';

/** Each effect is the best-looking of this many places. More would make boards alike. */
const PLACES_COMPARED = 8;
const MOST_DRAWS = 200;

/** Where each kind begins, as shares of the track. */
const STRETCH = { ladder: [0, 0.82], slide: [0.18, 1], mark: [0.08, 0.97] };

/** How many ladders, and how many slides, suit a board whose layout does not say. The classic 100 squares have 9 and 10. */
export function suggestJumpCount(squares: number): { min: number; max: number } {
  const usual = squares <= 100 ? squares / 13 : Math.sqrt(squares) / 1.3;
  return { min: Math.max(1, Math.round(0.8 * usual)), max: Math.max(2, Math.round(1.2 * usual)) };
}

export interface Sketcher {
  blank: Board;
  layout: Layout;
  taste: Taste;
  looks: Looks;
  random: Random;
}

/** On a crowded board it may have fewer effects than the layout asks for. */
export function sketch(sketcher: Sketcher): Placement[] {
  const { blank, layout, taste, random } = sketcher;
  const drawCount = (type: string): number => {
    const usual = suggestJumpCount(blank.squares);
    const { min, max } = layout.counts[type] ?? usual;
    // A generous limit is no wish for a crowded board.
    return random.between(min, Math.min(max, Math.max(min, usual.max), blank.squares));
  };
  const planKind = (kind: Effect | Jump['type']): Draw[] => {
    const count = Math.min(blank.squares, drawCount(typeof kind === 'string' ? kind : kind.type));
    const draw =
      typeof kind === 'string' ? drawJumps(kind, sketcher) : (square: number) => placeEffect(square, kind);
    const [first, last] = STRETCH[typeof kind === 'string' ? kind : 'mark'].map(
      (share) => share * blank.squares,
    );
    const toSquare = (index: number): number => Math.round(first + ((last - first) * index) / count);
    return Array.from(
      { length: count },
      (_, index) => () => draw(random.between(toSquare(index), toSquare(index + 1))),
    );
  };

  const placements: Placement[] = [];
  const jumps = random.shuffle([...planKind('ladder'), ...planKind('slide')]);
  for (const draw of [...jumps, ...taste.marks.flatMap(planKind)]) {
    const best = pickPlace(draw, placements, sketcher);
    if (best) placements.push(best);
  }
  return placements;
}

type Draw = () => Placement;

/** Some boards get long ladders and short slides and some the reverse, so that sketches differ in length of game. */
function drawJumps(type: Jump['type'], { blank, taste, random }: Sketcher): (square: number) => Placement {
  const rows = random.between(15, 45) / 10;
  const reach = Math.round(rows * Math.max(countColumns(blank), Math.sqrt(blank.squares)));
  const longest = Math.max(SHORTEST_JUMP, Math.min(taste.longestJump, reach));
  return (square) =>
    placeJump(square, square + (type === 'ladder' ? 1 : -1) * random.between(SHORTEST_JUMP, longest));
}

function pickPlace(
  draw: Draw,
  standing: readonly Placement[],
  { taste, looks }: Sketcher,
): Placement | undefined {
  const fits = taste.fitAmong(standing);
  const places: { placement: Placement; penalty: number }[] = [];
  for (let draws = 0; draws < MOST_DRAWS && places.length < PLACES_COMPARED; draws++) {
    const placement = draw();
    if (fits(placement)) places.push({ placement, penalty: looks.measureClutter(placement, standing) });
  }
  return places.sort((a, b) => a.penalty - b.penalty).at(0)?.placement;
}

/** Whether a jump begins in each third of the track. Where there is room, a square on the line between two counts for neither. */
export function spansTrack(placements: readonly Placement[], squares: number): boolean {
  const [third, margin] = [squares / 3, squares >= 24 ? 1 : 0];
  const starts = placements.filter(isJump).map(({ square }) => square);
  return [0, 1, 2].every((index) =>
    starts.some((square) => square > index * third + margin && square <= (index + 1) * third - margin),
  );
}
