// The keys of a tournament document, and the flags that override them.
import type { BoardFlags } from '../../board/files/flags.ts';
import { DOCUMENT as BOARD_DOCUMENT } from '../../board/files/read/settings.ts';
import { formatList } from '../../core/prose.ts';
import { ABOUT_FIELDS, targetsField } from '../../files/common-fields.ts';
import { described, located, mismatch, oneOf, wholeNumber, type Field } from '../../files/fields.ts';
import { flag, type FlagValues } from '../../files/flags.ts';
import { section, type Values } from '../../files/section.ts';
import type { Mapping } from '../../files/tree.ts';
import { TOURNAMENT_METRICS } from '../analysis/analyze.ts';
import { BYE_RULES, DEFAULTS, FORMATS, LIMITS } from '../model.ts';
import { entrantsField, resultsField } from './entrants.ts';

/** Left as a tree for the board's own reader, which also needs the flags. */
const boardField: Field<Mapping> = {
  schema: BOARD_DOCUMENT.schema,
  read: (node, name, diagnostics) =>
    node.type === 'mapping'
      ? node
      : mismatch(node, name, 'the board itself, as in { squares: 30, jumps: { 3: 22 } }', diagnostics),
};

const SIMULATION = section({
  games: described(
    located(wholeNumber(LIMITS.games)),
    `How many whole tournaments to play; ${DEFAULTS.games} if left out.`,
  ),
  seed: described(wholeNumber(LIMITS.seed), 'The same seed plays the same tournaments.'),
});

const formatField = oneOf(FORMATS, {
  roundRobin: 'berger',
  allPlayAll: 'berger',
  singleElimination: 'bracket',
});

export const TOURNAMENT_FLAGS = { format: flag(formatField, 'name', formatList(FORMATS, 'or')) };

/** A board's flags apply to the board that decides the games. */
export type TournamentFlags = FlagValues<typeof TOURNAMENT_FLAGS> & BoardFlags;

export const DOCUMENT = section({
  entrants: described(entrantsField, 'Who plays: a list, or a number for entrants named A, B, C and so on.'),
  format: described(located(formatField), `Who plays whom; ${DEFAULTS.format} if left out.`),
  results: described(resultsField, 'The games played so far.'),
  drawSeed: described(wholeNumber(LIMITS.seed), "Fixes a knockout's pairings."),
  byes: described(oneOf(BYE_RULES), "Who gets a knockout's bye: anyone, or someone who has had the fewest."),
  board: described(boardField, 'A board whose seats decide the games, in place of ratings.'),
  simulation: described(SIMULATION, 'The sample of tournaments that is played.'),
  targets: described(targetsField(TOURNAMENT_METRICS), 'The limits that the figures should keep to.'),
  kind: described(oneOf(['tournament']), 'The kind of game. It may be left out.'),
  ...ABOUT_FIELDS,
});
export type Settings = Values<typeof DOCUMENT.fields>;
