// The picture as a file that needs no stylesheet, with its name above and its legend below, so that a print can be played on.
import type { Board } from '@boardwright/engine';
import { drawBoard, FONT, LONGEST_LABEL, MAX_LABELS, measurePicture } from './draw.ts';
import {
  describeOmissions,
  explainColours,
  explainDecks,
  explainSquares,
  type LegendEntry,
} from './legend.ts';
import { escapeText, paint, tag, withFileColours } from './svg.ts';
import { measureText, wrapText } from './text.ts';

// All is laid out on a page of this width, and as long as it needs to be.
const PAGE = 1000;
const MARGIN = 24;
const WIDTH = PAGE - 2 * MARGIN;
const GAP = 16;
const TALLEST_BOARD = 1400;
/** In pixels. At this width the legend can be read without zooming. */
const MIN_FILE_WIDTH = 800;

const TITLE_SIZES = { least: 28, most: 52 };
const TEXT_SIZE = 17;
const LEADING = 1.25;
const ICON = 44;
const COLUMNS = 2;

/** Drawn from the origin, rightwards and down. */
interface Block {
  drawing: string;
  height: number;
}

export function pictureFile(board: Board, name = ''): string {
  const { pixels } = measurePicture(board);
  const scale = Math.min(WIDTH / pixels.width, TALLEST_BOARD / pixels.height);
  const transform = `translate(${Math.round((WIDTH - scale * pixels.width) / 2)} 0) scale(${scale.toFixed(4)})`;
  const picture = { drawing: tag('g', { transform }, drawBoard(board)), height: scale * pixels.height };
  const page = stack([drawTitle(name), picture, ...drawLegend(board)], GAP);

  const height = Math.ceil(page.height + 2 * MARGIN);
  // A large board keeps the size at which its numbers can be read.
  const zoom = Math.max(MIN_FILE_WIDTH / PAGE, 1 / scale);
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${PAGE} ${height}`,
      width: Math.round(PAGE * zoom),
      height: Math.round(height * zoom),
      ...FONT,
    },
    name && tag('title', {}, escapeText(name)),
    tag('rect', { width: PAGE, height, fill: '#fff' }),
    shift(MARGIN, MARGIN, page.drawing),
  );
  return `${withFileColours(svg)}\n`;
}

function shift(x: number, y: number, drawing: string): string {
  return x || y ? tag('g', { transform: `translate(${Math.round(x)} ${Math.round(y)})` }, drawing) : drawing;
}

/** One below the other. An empty block leaves no gap. */
function stack(blocks: Block[], gap = 0): Block {
  let [drawing, top] = ['', 0];
  for (const block of blocks.filter(({ height }) => height > 0)) {
    drawing += shift(0, top, block.drawing);
    top += block.height + gap;
  }
  return { drawing, height: Math.max(0, top - gap) };
}

function drawText(
  text: string,
  width: number,
  { size = TEXT_SIZE, bold = false, centred = false } = {},
): Block {
  const lines = wrapText(text, width / size).map((line, index) =>
    tag(
      'text',
      { x: centred ? width / 2 : undefined, y: Math.round(size * (1 + index * LEADING)) },
      escapeText(line),
    ),
  );
  const type = {
    'font-size': size,
    'font-weight': bold ? 700 : undefined,
    'text-anchor': centred ? 'middle' : undefined,
  };
  return {
    drawing: tag('g', { fill: paint('ink'), ...type }, ...lines),
    height: lines.length * size * LEADING,
  };
}

/** A long name shrinks before it wraps. */
function drawTitle(name: string): Block {
  const { least, most } = TITLE_SIZES;
  const size = Math.max(least, Math.min(most, Math.floor(WIDTH / measureText(name))));
  return drawText(name, WIDTH, { size, bold: true, centred: true });
}

function drawLegend(board: Board): Block[] {
  const decks = explainDecks(board).map(({ title, about, cards }) =>
    stack(
      [stack([drawText(title, WIDTH, { bold: true }), drawText(about, WIDTH)]), drawEntries(cards)],
      GAP / 2,
    ),
  );
  const cutLabels = Object.entries(board.labels ?? {})
    .filter(([, label]) => [...label].length > LONGEST_LABEL)
    .slice(0, MAX_LABELS)
    .map(([square, label]) => `${square}:\u00a0${label}`);
  return [
    drawEntries([...explainSquares(board), ...explainColours(board)]),
    drawText(cutLabels.join(' · '), WIDTH),
    ...decks,
    drawText(describeOmissions(board), WIDTH),
  ];
}

function drawEntries(entries: LegendEntry[]): Block {
  const column = WIDTH / COLUMNS;
  const indent = ICON + GAP / 2;
  const width = column - indent - GAP / 2;
  const cells = entries.map(({ icon, name, meaning }, index): Block => {
    const words = stack([drawText(name, width, { bold: true }), drawText(meaning, width)]);
    const drawing = tag('svg', { width: ICON, height: ICON }, icon) + shift(indent, 0, words.drawing);
    return { drawing: shift((index % COLUMNS) * column, 0, drawing), height: Math.max(ICON, words.height) };
  });
  const rows = Array.from({ length: Math.ceil(cells.length / COLUMNS) }, (_, index): Block => {
    const row = cells.slice(index * COLUMNS, (index + 1) * COLUMNS);
    return {
      drawing: row.map(({ drawing }) => drawing).join(''),
      height: Math.max(...row.map(({ height }) => height)),
    };
  });
  return stack(rows, GAP / 2);
}
