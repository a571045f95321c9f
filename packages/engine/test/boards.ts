import { readFileSync } from 'node:fs';
import { analyze, readBoard } from '../src/index.ts';

/** A file's bytes, from its text or from a document. */
export const bytesOf = (file) =>
  new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));

export function designOf(file, flags?) {
  const { design, diagnostics } = readBoard(bytesOf(file), flags);
  if (!design) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return design;
}

export const boardOf = (file, flags?) => designOf(file, flags).board;
export const diagnosticsOf = (file, flags?) => readBoard(bytesOf(file), flags).diagnostics;
export const resultOf = (file, flags?) => analyze(bytesOf(file), { key: 'board.yaml', flags });

export function vectors(name) {
  const lines = readFileSync(new URL(`vectors/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line, index) => ({ line: index + 1, note: '', ...JSON.parse(line) }));
}

/** The rules of taste, read literally, for each jump that `earlier` did not have. */
export function listTasteFaults({ jumps }, earlier = { jumps: {} }) {
  const all = Object.entries(jumps).map(([from, to]) => [Number(from), to]);
  return all
    .filter(([from, to]) => earlier.jumps[from] !== to)
    .filter(
      ([from, to]) =>
        Math.abs(to - from) < 3 ||
        all.some(([start, end]) => start !== from && (Math.abs(start - from) === 1 || end === to)),
    );
}
