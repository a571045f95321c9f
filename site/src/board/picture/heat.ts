// Heat maps: how often something happens on each square, in a few bands of colour.
import type { Experience } from '@boardwright/engine';
import { CELL, squareCorner, type Grid } from './grid.ts';
import { tag } from './svg.ts';

/** As many as styles/board/heat.css has colours. */
const SHADES = 6;
/** The scale covers this share of the squares, so that one hot spot does not wash out the rest. */
const SCALED_SHARE = 0.95;
const ROUND_STEPS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

export interface HeatMap {
  name: 'landings' | 'captures';
  /** By square, from 0. */
  perGame: number[];
  /** Where each band of colour starts. The last has no end. */
  bands: number[];
}

/** Only those with something to show. */
export function listHeatMaps(experience: Experience | null): HeatMap[] {
  if (!experience) return [];
  return (['landings', 'captures'] as const)
    .map((name) => ({ name, perGame: experience[name], bands: chooseBands(experience[name]) }))
    .filter(({ bands }) => bands.length > 0);
}

export function chooseBands(perGame: number[]): number[] {
  const values = perGame.filter((value) => value > 0).sort((a, b) => a - b);
  if (values.length === 0) return [];
  const even = values[Math.floor(values.length * SCALED_SHARE)] / SHADES;
  const decade = 10 ** Math.floor(Math.log10(even));
  const step = (ROUND_STEPS.find((round) => round * decade >= even) ?? 10) * decade;
  return Array.from({ length: SHADES }, (_, band) => Number((band * step).toPrecision(3)));
}

/** A stroke one square wide for each band. A square where nothing ever happens stays bare. */
export function drawHeat(grid: Grid, { name, perGame, bands }: HeatMap): string {
  const paths = bands.map(() => '');
  const bandAt = (square: number): number =>
    perGame[square] > 0 ? bands.findLastIndex((from) => perGame[square] >= from) : -1;
  for (let first = 1, next = 2; first <= grid.squares; first = next++) {
    const band = bandAt(first);
    while (next <= grid.squares && (next - 1) % grid.columns > 0 && bandAt(next) === band) next++;
    const [start, end] = [squareCorner(grid, first), squareCorner(grid, next - 1)];
    if (band >= 0) paths[band] += `M${Math.min(start.x, end.x) / CELL} ${start.y / CELL}h${next - first}`;
  }
  return tag(
    'g',
    { class: 'heat', 'data-heat': name, transform: `scale(${CELL})translate(0 .5)` },
    ...paths.map((d, band) => tag('path', { class: `shade-${band + 1}`, d })),
  );
}

/** The squares where it happens most, the busiest first. */
export function findBusiestSquares({ perGame }: HeatMap, count: number): number[] {
  const squares = [...perGame.keys()].filter((square) => perGame[square] > 0);
  return squares.sort((a, b) => perGame[b] - perGame[a]).slice(0, count);
}
