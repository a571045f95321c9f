import { execFileSync } from 'node:child_process';

/** The words of each page, with single spaces between them. */
export function readPdfPages(pdf: Buffer): string[] {
  const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input: pdf, encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}

/** The first page at this width, as rows of colours such as `#f6cd5b`. */
export function readPdfPixels(pdf: Buffer, width: number): string[][] {
  const size = ['-scale-to-x', String(width), '-scale-to-y', '-1'];
  const ppm = execFileSync('pdftoppm', ['-singlefile', ...size, '-'], { input: pdf, maxBuffer: 1e8 });
  const header = ppm.toString('latin1', 0, 30).split('\n', 3).join('\n');
  const rows = ppm.toString('hex', header.length + 1).match(new RegExp(`.{${6 * width}}`, 'g')) ?? [];
  return rows.map((row) => Array.from(row.matchAll(/.{6}/g), ([colour]) => `#${colour}`));
}
