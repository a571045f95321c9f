// The keys of a tournament document, and the flags that override them.
import type { BoardFlags } from '../../board/files/flags.ts';
import { DOCUMENT as BOARD_DOCUMENT } from '../../board/files/read/settings.ts';
import { ABOUT_FIELDS, targetsField } from '../../files/common-fields.ts';
import {
  described,
  getText,
  listOf,
  located,
  mismatch,
  oneOf,
  parseDecimal,
  wholeNumber,
  yesOrNo,
  type Field,
} from '../../files/fields.ts';
import { flag, type FlagValues } from '../../files/flags.ts';
import { section, type Values } from '../../files/section.ts';
import type { Mapping } from '../../files/tree.ts';
import { TOURNAMENT_METRICS } from '../analysis/analyze.ts';
import { BYE_RULES, DEFAULTS, FORMATS, LIMITS, TIE_BREAKS } from '../model.ts';
import { entrantsField, withdrawnField } from './entrants.ts';
import { resultsField } from './results.ts';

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

const pointsField: Field<number> = {
  schema: { type: 'number', minimum: LIMITS.points.min, maximum: LIMITS.points.max },
  read(node, name, diagnostics) {
    const { min, max } = LIMITS.points;
    const points = parseDecimal(getText(node).replace('½', '.5')) ?? NaN;
    if (points >= min && points <= max && Number(points.toFixed(2)) === points) return points;
    return mismatch(node, name, `a number from ${min} to ${max}, with at most two decimals`, diagnostics);
  },
};

const POINTS = section({ win: pointsField, draw: pointsField, loss: pointsField, bye: pointsField });

const tieBreakField = oneOf(TIE_BREAKS, {
  goalDifference: 'scoreDifference',
  goalsFor: 'scoreFor',
  directEncounter: 'headToHead',
});

export const TOURNAMENT_FLAGS = { format: flag(formatField, 'name', FORMATS.join(', ')) };

/** A board's flags apply to the board that decides the games. */
export type TournamentFlags = FlagValues<typeof TOURNAMENT_FLAGS> & BoardFlags;

export const DOCUMENT = section({
  entrants: described(entrantsField, 'Who plays: a list, or a number for entrants named A, B, C and so on.'),
  format: described(located(formatField), `Who plays whom; ${DEFAULTS.format} if left out.`),
  results: described(resultsField, 'The games played so far.'),
  withdrawn: described(
    withdrawnField,
    'Entrants who have left. They forfeit their other games, and no pairing moves.',
  ),
  legs: described(
    located(wholeNumber(LIMITS.legs)),
    'How many times a round robin is played, with the sides changed.',
  ),
  rounds: described(
    located(wholeNumber(LIMITS.swissRounds)),
    'The rounds of a Swiss; log₂ of the entrants if left out.',
  ),
  thirdPlace: described(located(yesOrNo), "Whether a bracket's losing semi-finalists meet."),
  points: described(
    located(POINTS),
    'What a win, a draw, a loss and a bye earn: 1, 0.5, 0 and 0, but a Swiss bye is a win.',
  ),
  tieBreaks: described(
    listOf(tieBreakField, '[headToHead, sonnebornBerger]'),
    'What settles places and the title, in order.',
  ),
  drawSeed: described(wholeNumber(LIMITS.seed), "Fixes a knockout's pairings."),
  byes: described(oneOf(BYE_RULES), "Who gets a knockout's bye: anyone, or someone who has had the fewest."),
  board: described(boardField, 'A board whose seats decide the games, in place of ratings.'),
  simulation: described(SIMULATION, 'The sample of tournaments that is played.'),
  targets: described(targetsField(TOURNAMENT_METRICS), 'The limits that the figures should keep to.'),
  kind: described(oneOf(['tournament']), 'The kind of game. It may be left out.'),
  ...ABOUT_FIELDS,
});
export type Settings = Values<typeof DOCUMENT.fields>;
