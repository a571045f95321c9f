import type { Diagnostics } from '../../core/diagnostics.ts';
import { quote } from '../../core/prose.ts';
import { listOf, located, mismatch, type Field, type Located } from '../../files/fields.ts';
import { section } from '../../files/section.ts';
import type { Entrant, Played } from '../model.ts';
import { nameField, nameKey, nearestName } from './entrants.ts';

type Pair = readonly [Located<string>, Located<string>];

export interface DraftResult {
  /** Unless the game was drawn, the winner is first. */
  names: Pair;
  drawn: boolean;
  line?: number;
}

/** A suggestion costs a pass over the whole field, and only the first few errors are shown. */
const MOST_SUGGESTIONS = 100;
const EXAMPLES = '{ winner: Aino, loser: Eero } or { draw: [Aino, Eero] }';

const player = located(nameField);

const pairField: Field<Pair> = {
  schema: { type: 'array', items: nameField.schema, minItems: 2, maxItems: 2 },
  read(node, name, diagnostics) {
    if (node.type !== 'list' || node.items.length !== 2)
      return mismatch(node, name, 'exactly two names, as in [Aino, Eero]', diagnostics);
    const [first, second] = node.items.map((item) => player.read(item, `a player of a ${name}`, diagnostics));
    return first && second && [first, second];
  },
};

const RESULT = section({ winner: player, loser: player, draw: pairField });

const resultField: Field<DraftResult> = {
  schema: { ...RESULT.schema, oneOf: [{ required: ['winner', 'loser'] }, { required: ['draw'] }] },
  read(node, _name, diagnostics) {
    if (node.type !== 'mapping') return mismatch(node, 'a result', `like ${EXAMPLES}`, diagnostics);
    const errors = diagnostics.errorCount;
    const { winner, loser, draw } = RESULT.read(node, 'a result', diagnostics) ?? {};
    if (diagnostics.errorCount > errors) return undefined;
    const { line } = node;
    if (winner && loser && !draw) return { names: [winner, loser], drawn: false, line };
    if (draw && !winner && !loser) return { names: draw, drawn: true, line };
    const message = `a result has both a winner and a loser, or else only a draw; write it like ${EXAMPLES}`;
    return diagnostics.error('bad-result', message, line);
  },
};

export const resultsField = listOf(resultField, '[{ winner: Aino, loser: Eero }]');

/** Finds each result's players among the entrants. Whether the schedule holds that game is not known here. */
export function resolveResults(
  drafts: readonly DraftResult[],
  entrants: readonly Entrant[],
  diagnostics: Diagnostics,
): Played[] {
  const keys = entrants.map(({ name }) => nameKey(name));
  const indexes = new Map(keys.map((key, index) => [key, index]));
  let strangers = 0;

  function findEntrant({ value, line }: Located<string>): number | undefined {
    const key = nameKey(value);
    if (indexes.has(key)) return indexes.get(key);
    const guess = strangers++ < MOST_SUGGESTIONS ? nearestName(key, keys) : -1;
    const advice =
      guess < 0 ? 'check the spelling, or add them to entrants' : `did you mean "${entrants[guess].name}"?`;
    return diagnostics.error('unknown-entrant', `${quote(value)} is not an entrant; ${advice}`, line);
  }

  return drafts.flatMap(({ names, drawn, line }): Played | [] => {
    const [first, second] = names.map(findEntrant);
    if (first === undefined || second === undefined) return [];
    if (first !== second) return { players: [first, second], drawn, line };
    const message = `${quote(entrants[first].name)} is on both sides of this game; name the opponent`;
    return diagnostics.error('bad-result', message, line) ?? [];
  });
}
