// Heat maps: how often something happens on each square, in a few bands of colour.
import type { Experience } from '@boardwright/engine';
import { scaleLinear } from 'd3-scale';
import { CELL, cornerOf, type Grid } from './grid.ts';
import { tag } from './svg.ts';

/** As many as styles/board/heat.css has colours. */
const SHADES = 6;
/** The scale covers this share of the squares, so that one hot spot does not wash out the rest. */
const SCALED_SHARE = 0.95;

export interface Band {
  /** A band runs from here up to the next. The last has no end. */
  from: number;
  shade: number;
}

export interface HeatMap {
  name: 'landings' | 'captures';
  /** By square, from 0. */
  perGame: number[];
  bands: Band[];
}

/** Only those with something to show. */
export function heatMapsOf(experience: Experience | null): HeatMap[] {
  if (!experience) return [];
  return (['landings', 'captures'] as const)
    .map((name) => ({ name, perGame: experience[name], bands: bandsOf(experience[name]) }))
    .filter(({ bands }) => bands.length > 0);
}

export function bandsOf(perGame: number[]): Band[] {
  const values = perGame.filter((value) => value > 0).sort((a, b) => a - b);
  if (values.length === 0) return [];
  const scale = scaleLinear([0, values[Math.floor(values.length * SCALED_SHARE)]], [0, 1]);
  let starts = scale.ticks(SHADES);
  for (let count = SHADES - 1; starts.length > SHADES; count--) starts = scale.ticks(count);
  return starts.map((from, index) => ({
    from,
    shade: 1 + Math.round((index * (SHADES - 1)) / Math.max(1, starts.length - 1)),
  }));
}

/** A stroke one square wide for each band. A square where nothing ever happens stays bare. */
export function drawHeat(grid: Grid, { name, perGame, bands }: HeatMap): string {
  const paths = bands.map(() => '');
  const bandAt = (square: number): number =>
    perGame[square] > 0 ? bands.findLastIndex(({ from }) => perGame[square] >= from) : -1;
  for (let first = 1, next = 2; first <= grid.squares; first = next++) {
    const band = bandAt(first);
    while (next <= grid.squares && (next - 1) % grid.columns > 0 && bandAt(next) === band) next++;
    const [start, end] = [cornerOf(grid, first), cornerOf(grid, next - 1)];
    if (band >= 0) paths[band] += `M${Math.min(start.x, end.x) / CELL} ${start.y / CELL}h${next - first}`;
  }
  return tag(
    'g',
    { class: 'heat', 'data-heat': name, transform: `scale(${CELL})translate(0 .5)` },
    ...bands.map(({ shade }, band) => tag('path', { class: `shade-${shade}`, d: paths[band] })),
  );
}

/** The squares where it happens most, the busiest first. */
export function hottest({ perGame }: HeatMap, count: number): number[] {
  const squares = [...perGame.keys()].filter((square) => perGame[square] > 0);
  return squares.sort((a, b) => perGame[b] - perGame[a]).slice(0, count);
}
