// The games played so far, as a file gives them.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { quote } from '../../core/prose.ts';
import {
  described,
  getText,
  listOf,
  located,
  mismatch,
  parseDecimal,
  parseYesOrNo,
  wholeNumber,
  yesOrNo,
} from '../../files/fields.ts';
import type { Field, Located } from '../../files/fields.ts';
import { section, type Values } from '../../files/section.ts';
import { LIMITS, type Entrant, type Played } from '../model.ts';
import { lookUpEntrants, nameField } from './entrants.ts';

type Pair = readonly [Located<string>, Located<string>];

export interface DraftResult extends Omit<Played, 'players'> {
  /** If the game has a winner, that is first. */
  names: Pair;
}

const EXAMPLES = '{ winner: Aino, loser: Eero }, { draw: [Aino, Eero] } or { forfeit: [Aino, Eero] }';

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

const forfeitField: Field<boolean | Pair> = {
  schema: { anyOf: [yesOrNo.schema, pairField.schema] },
  read(node, name, diagnostics) {
    if (node.type === 'list') return pairField.read(node, name, diagnostics);
    const expected = 'true, beside a winner and a loser, or the two names if neither came';
    return parseYesOrNo(getText(node)) ?? mismatch(node, name, expected, diagnostics);
  },
};

/** `3-1`, `3:1`, `2.5 – 1.5` or `2½-1½`. Undefined for anything else. */
export function parseScore(written: string): [number, number] | undefined {
  const parts = written.split(/[-–—:]/).map((part) => parseDecimal(part.replace(/\s*½/, '.5')) ?? NaN);
  const isSound =
    parts.length === 2 && parts.every((part) => part >= LIMITS.score.min && part <= LIMITS.score.max);
  return isSound ? [parts[0], parts[1]] : undefined;
}

const scoreField: Field<[number, number]> = {
  schema: {
    anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'number' }, minItems: 2, maxItems: 2 }],
  },
  read: (node, name, diagnostics) =>
    parseScore(node.type === 'list' ? node.items.map(getText).join('-') : getText(node)) ??
    mismatch(node, name, "two numbers that are not negative, the winner's first, as in 3-1", diagnostics),
};

const RESULT = section({
  winner: player,
  loser: player,
  draw: pairField,
  forfeit: described(forfeitField, 'true if the game was won but not played, or the two who both lose.'),
  score: described(scoreField, "Such as 3-1, the winner's first."),
  round: described(wholeNumber(LIMITS.round), 'Which meeting it is. A Swiss needs it.'),
});

function toDraft({ winner, loser, draw, forfeit }: Values<typeof RESULT.fields>): DraftResult | undefined {
  const absent = typeof forfeit === 'object' ? forfeit : undefined;
  if (winner && loser && !draw && !absent)
    return { names: [winner, loser], drawn: false, ...(forfeit && { forfeit: 'loser' }) };
  if (winner || loser) return undefined;
  if (draw) return forfeit ? undefined : { names: draw, drawn: true };
  return absent && { names: absent, drawn: false, forfeit: 'both' };
}

function explainBadScore(
  { drawn, forfeit }: DraftResult,
  [first, second]: [number, number],
): string | undefined {
  if (forfeit === 'both') return 'a game that both forfeit has no score; remove it';
  if (drawn && first !== second)
    return `this game was drawn, but its score is ${first}-${second}; correct it, or name a winner and a loser`;
  if (first >= second) return undefined;
  return `the winner's score comes first, but this is ${first}-${second}; write ${second}-${first}, or swap the names`;
}

const resultField: Field<DraftResult> = {
  schema: {
    ...RESULT.schema,
    oneOf: [
      { required: ['winner', 'loser'] },
      { required: ['draw'] },
      { required: ['forfeit'], properties: { forfeit: pairField.schema } },
    ],
  },
  read(node, _name, diagnostics) {
    if (node.type !== 'mapping') return mismatch(node, 'a result', `like ${EXAMPLES}`, diagnostics);
    const errors = diagnostics.errorCount;
    const given = RESULT.read(node, 'a result', diagnostics) ?? {};
    if (diagnostics.errorCount > errors) return undefined;
    const [draft, { score, round }, { line }] = [toDraft(given), given, node];
    const shape = `a result has both a winner and a loser, or else only a draw, or two who forfeit; write it like ${EXAMPLES}`;
    if (!draft) return diagnostics.error('bad-result', shape, line);
    const fault = score && explainBadScore(draft, score);
    return fault ? diagnostics.error('bad-result', fault, line) : { ...draft, score, round, line };
  },
};

export const resultsField = listOf(resultField, '[{ winner: Aino, loser: Eero }]');

/** Finds each result's players among the entrants. Whether the schedule holds that game is not known here. */
export function resolveResults(
  drafts: readonly DraftResult[],
  entrants: readonly Entrant[],
  diagnostics: Diagnostics,
): Played[] {
  const findEntrant = lookUpEntrants(entrants, diagnostics);
  return drafts.flatMap(({ names, ...result }): Played | [] => {
    const [first, second] = names.map(findEntrant);
    if (first === undefined || second === undefined) return [];
    if (first !== second) return { players: [first, second], ...result };
    const message = `${quote(entrants[first].name)} is on both sides of this game; name the opponent`;
    return diagnostics.error('bad-result', message, result.line) ?? [];
  });
}
