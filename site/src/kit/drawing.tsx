// What the sheets are drawn with. Their units are millimetres.
import type { ComponentChildren, JSX } from 'preact';
import type { Box, Size } from './layout.ts';

const LINE_HEIGHT = 1.25;
const MAX_LINES = 5;
/** Text is laid out this much larger and then shrunk, since a browser may refuse a font of a few pixels. */
const ENLARGED = 10;

/** One printed page. */
export function Sheet({
  size,
  label,
  children,
}: {
  size: Size;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="kit-page">
      <svg viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={label}>
        {children}
      </svg>
    </div>
  );
}

/** An `<svg>` element from the board's picture, fitted to a box. */
export function Picture({ svg, ...box }: Box & { svg: string }): JSX.Element {
  const fitted = svg.replace(/^<svg[^>]*/, (opening) =>
    opening.replace(/ (width|height|role|aria-label)="[^"]*"/g, ''),
  );
  return <svg {...box} dangerouslySetInnerHTML={{ __html: fitted }} />;
}

/** In ems, on the generous side, which leaves room for the ends of lines. */
const estimateWidth = (text: string): number =>
  [...text].reduce((sum, character) => sum + (/[a-ln-vx-z\d\s.,:()]/.test(character) ? 0.72 : 1.2), 0);

/** Centred in a box, at `size` or as much smaller as it takes to fit. */
export function FittedText({
  text,
  size,
  x,
  y,
  width,
  height,
  title,
}: Box & { text: string; size: number; title?: boolean }): JSX.Element {
  const ems = estimateWidth(text);
  const fits = Array.from({ length: MAX_LINES }, (_, index) =>
    Math.min(height / (LINE_HEIGHT * (index + 1)), (width * (1 + 0.8 * index)) / ems),
  );
  const fontSize = `${ENLARGED * Math.min(size, Math.max(...fits))}px`;
  return (
    <foreignObject
      transform={`translate(${x} ${y})scale(${1 / ENLARGED})`}
      width={ENLARGED * width}
      height={ENLARGED * height}
    >
      <div
        class={title ? 'kit-text kit-title' : 'kit-text'}
        style={{ fontSize, lineHeight: String(LINE_HEIGHT) }}
        dir="auto"
      >
        {text}
      </div>
    </foreignObject>
  );
}
