import { scanLines } from './remarks.ts';

export type PatternForm =
  'rle' | 'plaintext' | 'life-1.05' | 'life-1.06' | 'cells' | 'apgcode' | 'macrocell' | 'mcell';

const LINES_SEEN = 20;
const PICTURE_ROW = /^([.Oo*]+|[ Oo*]+)$/;
export const RLE_HEADER = /^(?:[xy] *= *-?\d+ *(?:,|[xy] *=|$)|rule *= *[^\s,;])/i;
const APGCODE_START = /^(x[spq]|yl)\d+_[\w/-]*$/i;

/** An object's address at Catagolue ends in its code and its rule, so nothing is fetched. */
export const stripAddress = (text: string): string =>
  text.replace(/^(?:https?:\/\/)?catagolue\.[\w.]+\/object\/(\w+(?:\/[\w-]+)?)\/?(?:[?#].*)?$/i, '$1');

export const isApgcode = (text: string): boolean => APGCODE_START.test(stripAddress(text));

const MARKERS: [RegExp, PatternForm][] = [
  [/^\[M2\]/, 'macrocell'],
  [/^#MCell/i, 'mcell'],
  [/^#Life 1\.05\b/i, 'life-1.05'],
  [/^#Life 1\.06\b/i, 'life-1.06'],
  [/^#CXRLE/, 'rle'],
];

/** Tells a pattern file by its opening lines. Neither a board nor a tournament can open in any of these ways. */
export function detectPatternForm(text: string): PatternForm | undefined {
  const content: string[] = [];
  let [from, hasBlocks, hasRemarks] = [0, false, false];
  for (const [line, , start] of scanLines(text)) {
    if (line === '') continue;
    const marked = content.length === 0 && MARKERS.find(([marker]) => marker.test(line));
    if (marked) return marked[1];
    if (line[0] === '#') hasBlocks ||= /^#P +-?\d+ +-?\d+$/.test(line);
    else if (line[0] === '!') hasRemarks ||= content.length === 0 && /^! *Name:/i.test(line);
    else if (content.push(line.slice(0, 1000)) === 1) from = start;
    if (content.length === LINES_SEEN) break;
  }
  if (content.length === 0) return hasRemarks ? 'plaintext' : undefined;
  if (RLE_HEADER.test(content[0])) return 'rle';
  if (isApgcode(content[0])) return 'apgcode';
  if (/^\{ *\{/.test(content.slice(0, 2).join(''))) return 'cells';
  const rows = content.filter((line) => PICTURE_ROW.test(line)).length;
  if (2 * rows > content.length || (hasRemarks && /^[.O*]{2}/.test(content[0])))
    return hasBlocks ? 'life-1.05' : 'plaintext';
  return isBareRle(content[0], text.slice(from, from + 10_000)) ? 'rle' : undefined;
}

/** A title such as `boo!` is sound RLE, so the text after it decides. */
function isBareRle(opening: string, text: string): boolean {
  if (/^[\dbo]*[bo]\d*\$/.test(opening)) return true;
  const [runs, ...after] = text.split('!');
  // LifeHistory has a dot and A to F for its cells. Names may too, but have no `$` or `!` among them.
  if (/^[\d.A-F$\s]+$/.test(runs) && /[A-F]/.test(runs))
    return /\$\s*\S/.test(runs) || (after.length > 0 && /\d[A-F]/.test(runs));
  if (/[^\dbo$\s]/.test(runs) || !runs.includes('o') || /^\d+[ \t]+\d/.test(opening)) return false;
  return /[\d$]/.test(runs) || after.join('').trim() === '';
}
