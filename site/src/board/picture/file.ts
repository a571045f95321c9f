// The picture as a file that needs no stylesheet, with its legend below it, so that a print can be played on.
import { truncate, type Board } from '@boardwright/engine';
import { drawBoard, FONT, measurePicture } from './draw.ts';
import { explainColours, explainDecks, explainSquares, type LegendEntry } from './legend.ts';
import { escapeText, paint, tag, withFileColours } from './svg.ts';

// The legend is laid out on a page of this width, which is then scaled to the board's.
const PAGE = 1000;
const MARGIN = 10;
const ROW = 52;
const COLUMNS = 2;
const LONGEST_LINE = 52;

export function pictureFile(board: Board): string {
  const { pixels } = measurePicture(board);
  const legend = drawLegend([
    { entries: [...explainSquares(board), ...explainColours(board)] },
    ...explainDecks(board).map(({ title, about, cards }) => ({ title, about, entries: cards })),
  ]);
  const scale = pixels.width / PAGE;
  const { width } = pixels;
  const height = pixels.height + Math.ceil(legend.height * scale);
  const svg = tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}`, width, height },
    drawBoard(board),
    tag('g', { transform: `translate(0 ${pixels.height})scale(${scale})`, ...FONT }, legend.drawing),
  );
  return `${withFileColours(svg)}\n`;
}

interface Group {
  title?: string;
  about?: string;
  entries: LegendEntry[];
}

function drawLegend(groups: Group[]): { drawing: string; height: number } {
  let drawing = '';
  let top = 0;
  for (const { title, about = '', entries } of groups.filter(({ entries }) => entries.length > 0)) {
    top += 2 * MARGIN;
    if (title) {
      drawing += drawLines(MARGIN, top, title, about, COLUMNS * LONGEST_LINE);
      top += ROW;
    }
    entries.forEach(({ icon, name, meaning }, index) => {
      const x = MARGIN + ((index % COLUMNS) * PAGE) / COLUMNS;
      const y = top + Math.floor(index / COLUMNS) * ROW;
      drawing += tag('svg', { x, y, width: 44, height: 44 }, icon);
      drawing += drawLines(x + ROW, y, name, meaning, LONGEST_LINE);
    });
    top += Math.ceil(entries.length / COLUMNS) * ROW;
  }
  const paper = tag('rect', { width: PAGE, height: top, fill: '#fff' });
  return { drawing: paper + tag('g', { fill: paint('ink'), 'font-size': 16 }, drawing), height: top };
}

function drawLines(x: number, top: number, first: string, second: string, length: number): string {
  return (
    tag('text', { x, y: top + 18, 'font-weight': 700 }, escapeText(truncate(first, length))) +
    tag('text', { x, y: top + 38 }, escapeText(truncate(second, length)))
  );
}
