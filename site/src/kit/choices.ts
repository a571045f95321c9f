// What the reader chooses, and how the address keeps it.
import { PAPERS, type Paper } from './layout.ts';

export interface Choices {
  paper: Paper;
  /** For the board. */
  sheets: 1 | 4;
  /** A kit with very many cards prints in parts, which count from 1. */
  part: number;
}

/** A value that makes no sense gives way to the default, and `complaints` says so. */
export function readChoices(search: string, parts: number): { choices: Choices; complaints: string[] } {
  const query = new URLSearchParams(search);
  const complaints: string[] = [];
  function read<Value>(key: keyof Choices, values: Value[], complaint: string): Value {
    const asked = query.get(key)?.toLowerCase();
    const found = values.find((value) => String(value) === asked);
    if (asked && !found) complaints.push(complaint);
    return found ?? values[0];
  }
  const numbers = Array.from({ length: parts }, (_, index) => index + 1);
  const choices = {
    paper: read(
      'paper',
      Object.keys(PAPERS) as Paper[],
      'The paper in the address is neither A4 nor Letter, so this is A4.',
    ),
    sheets: read<1 | 4>('sheets', [1, 4], 'A board prints on one sheet or on four, so this is one.'),
    part: read('part', numbers, 'This kit has no such part as the address names, so this is the first.'),
  };
  return { choices, complaints };
}

export function writeChoices(search: string, { paper, sheets, part }: Choices): string {
  const query = new URLSearchParams(search);
  query.set('paper', paper);
  query.set('sheets', String(sheets));
  if (part > 1) query.set('part', String(part));
  else query.delete('part');
  return `?${query}`;
}
