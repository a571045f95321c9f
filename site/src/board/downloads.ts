// The files that a reader can save from a report.
import { BOARD_METRICS, DEFAULT_TARGET, writeBoard } from '@boardwright/engine';
import type { BoardResult, Verdict } from '@boardwright/engine';

const LONGEST_STEM = 50;

/** A board's name as a file's, safe on any system: letters and digits, with hyphens between. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('').replace(/-$/, '');
  // Windows keeps these names for devices, whatever the extension.
  return /^(con|prn|aux|nul|(com|lpt)\p{N})$/u.test(stem) ? `${stem}-board` : stem;
}

const isDefault = ({ metric, min, max, line }: Verdict): boolean =>
  metric === DEFAULT_TARGET.metric && min === DEFAULT_TARGET.min && max === DEFAULT_TARGET.max && !line;

/** YAML that gives the same result when it is uploaded. */
export function boardFile({ name, description, author, board, simulation, targets }: BoardResult): string {
  const own = targets.flatMap((target) => {
    const metric = BOARD_METRICS.find((known) => known === target.metric);
    return metric && !isDefault(target) ? { ...target, metric } : [];
  });
  return writeBoard({ name, description, author, board, simulation, targets: own }, 'yaml');
}

/** Encodes only what it must, so that the file still compresses against the page's own picture. */
export function dataHref(type: string, text: string): string {
  // Half of a surrogate pair, which a JSON upload can spell, has no encoding.
  const encoded = text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[^ -~]+|["#%&<>]| $/g, encodeURIComponent);
  return `data:${type};charset=utf-8,${encoded}`;
}
