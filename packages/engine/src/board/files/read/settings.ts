// The keys of a board document.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { quote } from '../../../core/prose.ts';
import { ABOUT_FIELDS, targetsField } from '../../../files/common-fields.ts';
import {
  described,
  isBlank,
  listOf,
  located,
  mismatch,
  oneOf,
  orNone,
  text,
  wholeNumber,
  type Field,
} from '../../../files/fields.ts';
import { readMargins } from '../../../files/margins.ts';
import { reportRepeat, section, type Values } from '../../../files/section.ts';
import type { Sheet } from '../../../files/sheet.ts';
import type { Entry, Mapping } from '../../../files/tree.ts';
import { BOARD_METRICS } from '../../model/design.ts';
import { DEFAULTS, LIMITS, OPTION_VALUES } from '../../model/limits.ts';
import { BRIEF_FIELDS, LAYOUT } from './brief.ts';
import { decksField, nameField } from './decks.ts';
import { coloursField, labelsField } from './tags.ts';
import { diceField } from './dice-field.ts';
import { effectsField, openingField, throwField } from './effect-fields.ts';
import { bySquare, jumpsField, squareField } from './jump-fields.ts';

/** As the top rows of a text file give them. */
export const SIZE_FIELDS = { squares: wholeNumber(LIMITS.squares), players: wholeNumber(LIMITS.players) };

export const RULE_FIELDS = {
  preset: described(oneOf(OPTION_VALUES.preset), 'The rules to start from; extended if left out.'),
  start: described(oneOf([1, 0]), 'Where pieces begin: on 1, or 0 for off the board.'),
  finish: described(oneOf(OPTION_VALUES.finish), 'What a roll past the last square does.'),
  capture: described(oneOf(OPTION_VALUES.capture), 'What happens to a piece that is landed on.'),
  chain: described(oneOf(OPTION_VALUES.chain), 'What happens when a jump ends where another starts.'),
  dice: described(diceField, 'Dice such as d6 or 2d6, or the faces of one die.'),
  rollAgainOn: described(located(orNone(throwField)), 'The throw that earns another roll.'),
  thirdInARow: described(oneOf(OPTION_VALUES.thirdInARow), 'What the third such roll in one turn does.'),
  trapRoll: described(
    located(oneOf(OPTION_VALUES.trapRoll)),
    'Whether the roll that opens a trap is rolled again, or walked.',
  ),
  opening: described(openingField, 'Throws that go straight to a square, when made from the start.'),
  deck: described(located(orNone(nameField)), 'The deck that a turn draws from, in place of a roll.'),
};

export const SIMULATION_FIELDS = {
  games: described(wholeNumber(LIMITS.games), `How many games to play; ${DEFAULTS.games} if left out.`),
  seed: described(wholeNumber(LIMITS.seed), 'The same seed plays the same games.'),
  maxRounds: described(wholeNumber(LIMITS.maxRounds), 'The round after which a game is given up.'),
};

const slidesField = described(jumpsField('{ 17: 7 }', 'slide'), 'Jumps that must lead down.');

export const VARIANT_KEYS = [
  ...['rules', 'jumps', 'ladders', 'slides', 'snakes', 'chutes', 'traps', 'skips', 'effects', 'decks'],
  ...['colours', 'labels', 'squares', 'columns', 'players', 'secondsPerTurn', 'longWait', 'targets'],
];

/** Left as a tree, since it means something only once it is laid over the board. */
export interface DraftVariant {
  name: string;
  patch: Mapping;
  line?: number;
}

const variantsField: Field<DraftVariant[]> = {
  schema: {
    type: 'object',
    maxProperties: LIMITS.variants,
    additionalProperties: { type: 'object', propertyNames: { enum: VARIANT_KEYS } },
  },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping')
      return mismatch(node, name, 'a map such as { gentle: { rules: { capture: none } } }', diagnostics);
    if (node.entries.length > LIMITS.variants) {
      const message = `there are ${node.entries.length} variants; keep at most ${LIMITS.variants}`;
      return diagnostics.error('beyond-limit', message, node.entries[LIMITS.variants].line);
    }
    const seen = new Map<string, Entry>();
    return node.entries.flatMap((entry) => {
      const { key, value: patch, line } = entry;
      const own = text(60).read({ type: 'scalar', text: key, line }, 'the name of a variant', diagnostics);
      if (own === '') diagnostics.error('bad-value', 'a variant has no name; give it one', line);
      if (!own) return [];
      const [called, earlier] = [`the variant ${quote(own)}`, seen.get(own)];
      seen.set(own, entry);
      if (earlier) reportRepeat(called, earlier, entry, diagnostics);
      if (patch.type === 'mapping') return { name: own, patch, line };
      return (
        mismatch(patch, called, 'the keys that differ, as in { rules: { capture: none } }', diagnostics) ?? []
      );
    });
  },
};

export const DOCUMENT = section(
  {
    squares: described(SIZE_FIELDS.squares, 'The size of the board. Reaching the last square wins.'),
    columns: described(
      located(wholeNumber(LIMITS.columns)),
      'How many squares lie in a row of the picture. It changes no figure.',
    ),
    players: BRIEF_FIELDS.players,
    jumps: described(jumpsField('{ 4: 14, 17: 7 }'), 'Ladders and slides: each square, and where it leads.'),
    traps: described(bySquare('{ 12: 6 }'), 'Each square that holds a piece, and the roll that frees it.'),
    skips: described(listOf(located(squareField), '[23, 34]'), 'The squares that cost a turn.'),
    effects: described(
      effectsField,
      'Squares, and the effect or effects of each. The three keys above are shorthand.',
    ),
    decks: described(decksField, 'Each deck of cards, or spinner, by its name.'),
    colours: described(
      coloursField,
      'Names that repeat along the track from square 1, or each name with its squares.',
    ),
    labels: described(labelsField, 'A name for each square that has one.'),
    rules: described(section(RULE_FIELDS), 'A preset, and any options that differ from it.'),
    simulation: described(section(SIMULATION_FIELDS), 'The sample of games that is played.'),
    targets: described(targetsField(BOARD_METRICS), 'The limits that the figures should keep to.'),
    secondsPerTurn: BRIEF_FIELDS.secondsPerTurn,
    longWait: BRIEF_FIELDS.longWait,
    layout: BRIEF_FIELDS.layout,
    variants: described(variantsField, 'Each name, and the keys that differ. null removes an entry.'),
    ladders: described(jumpsField('{ 4: 14 }', 'ladder'), 'Jumps that must lead up.'),
    slides: slidesField,
    snakes: slidesField,
    chutes: slidesField,
    kind: described(oneOf(['board']), 'The kind of game. It may be left out.'),
    ...ABOUT_FIELDS,
  },
  { aliases: { size: 'squares', colors: 'colours' } },
);
export type Settings = Values<typeof DOCUMENT.fields>;

/**
 * The settings above a sheet's rows. `# effects: none yet` and `# deck: blue box` are remarks in files that know nothing
 * of effects, so these keys count only with a value that is plainly meant for them.
 */
export function readSheetSettings(sheet: Sheet, top: number, diagnostics: Diagnostics): Settings {
  const hasDecks = [...sheet.comments, ...sheet.content].some(
    ({ text, line }) => line < top && /^\W{0,9}decks\W{1,9}\{/i.test(text),
  );
  return readMargins(sheet, top, DOCUMENT, diagnostics, (key, value, fits) => {
    if (key === 'deck') return !hasDecks;
    if (['trapRoll', 'secondsPerTurn', 'longWait'].includes(key)) return !fits;
    if (key === 'columns') return value.type !== 'scalar' || !/^[+-]?[\d.]+$/.test(value.text ?? '');
    const entries = value.type === 'mapping' ? value.entries : [];
    if (key === 'layout') return !entries.some((entry) => LAYOUT.keyFor(entry.key));
    if (key === 'variants') return !entries.some((entry) => entry.value.type === 'mapping');
    // What opens as a map, a list or a throw is a setting with a slip in it.
    const isSlip = value.type === 'scalar' && /^([[{]|[\d+, -]+:)/.test(value.text ?? '');
    if (isSlip) return false;
    if (key === 'colours') return value.type === 'scalar' || (!fits && !hasDecks);
    if (key === 'decks') return value.type !== 'mapping';
    const isNumbered = entries.some((entry) => /^(\d|double)/i.test(entry.key));
    return ['effects', 'labels', 'opening'].includes(key) && !isNumbered;
  });
}
