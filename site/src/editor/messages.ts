// The engine words its messages for files and the command line. The editor has controls in their place.
import {
  capitalize,
  describeFigure,
  EFFECT_TYPES,
  EFFECTS,
  ruleWords,
  toLayoutKey,
  type Diagnostic,
  type EffectType,
} from '@boardwright/engine';

/** The labels of the controls, by the key that a file has for each. */
export const LABELS = {
  name: 'Name',
  squares: 'Squares',
  columns: 'Columns',
  players: 'Players',
  secondsPerTurn: 'Seconds a turn',
  longWait: 'Turns in a long wait',
  games: 'Games to play',
  seed: 'Seed',
  maxRounds: 'Rounds before giving up',
  colours: 'Colours that repeat along the track',
  preset: 'Start from the rules called',
  dice: 'Dice',
  rollAgainOn: 'Roll again on',
  longestJump: 'Longest jump',
};

export const labelCount = (type: EffectType): string => capitalize(`${EFFECTS[type].noun}s`);

const quoteRule = (...rule: Parameters<typeof ruleWords>): string => `“${ruleWords(...rule)[0]}”`;
const quoteChoice = (...rule: Parameters<typeof ruleWords>): string => `“${ruleWords(...rule)[1]}”`;

type Rewording = [pattern: RegExp | string, words: string];

const WITHOUT_FLAGS: Rewording[] = [
  [/, or lift the budget with --max-rolls/, ''],
  [/ or pass --preset basic/, ''],
  [/; --(games|players|exact) [^;]*$/, ''],
  [
    /^this looks like a brief.*/,
    'the board has a brief, but nothing on it yet; “Generate” draws boards for it',
  ],
];

const AS_CONTROLS: Rewording[] = [
  [
    /the rule chain to stop \(.*\)/,
    `${quoteRule('chain', 'stop')} to ${quoteChoice('chain', 'stop')} or ${quoteChoice('chain', 'follow')}`,
  ],
  ['the rule chain to stop', `${quoteRule('chain', 'stop')} to ${quoteChoice('chain', 'stop')}`],
  [
    'the rule start to 0 if they should begin off the board',
    `${quoteRule('start', 0)} to ${quoteChoice('start', 0)}`,
  ],
  ['under capture: none every square is safe', 'a piece that is landed on shares its square anyway'],
  ['the rule capture', quoteRule('capture', 'none')],
  ['the rule finish', quoteRule('finish', 'stay')],
  ['or the rule deck', `or set ${quoteRule('deck', undefined)} to ${quoteChoice('deck', undefined)}`],
  ['so opening cannot', 'so an opening throw cannot'],
  ['trapRoll: walk', 'walking the roll that opens a trap'],
  [/put "draw .*" in the rules/, `make a card square, or set ${quoteRule('deck', undefined)} in the rules`],
  [/^(in the variant .*, )?the target (\w+) is a share/, '$1the limit on $2 is a share'],
  ...EFFECT_TYPES.map((type): Rewording => [
    new RegExp(`^${toLayoutKey(type)}(?= is )`),
    `“${labelCount(type)}”`,
  ]),
];

const reword = (message: string, rewordings: Rewording[]): string =>
  rewordings.reduce((text, [pattern, words]) => text.replace(pattern, words), message);

function nameKey(key: string): string {
  if (Object.hasOwn(LABELS, key)) return `“${LABELS[key as keyof typeof LABELS]}”`;
  const { name } = describeFigure(key, null);
  return name === key ? key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : `“${name}”`;
}

/** What is in quotes is the designer's own text, and is matched only to be passed over. */
const KEY = new RegExp(
  `"[^"]*"|(\\b[a-z][a-z\\d]*(?:[A-Z][a-z]*)+\\b|^(?:${Object.keys(LABELS).join('|')})(?= (?:is|has) ))`,
  'g',
);

const nameKeys = (message: string): string =>
  message.replace(KEY, (all, key?: string) => (key ? nameKey(key) : all));

/** For a message about the board that is being edited. */
export const toEditorWords = (message: string): string =>
  nameKeys(reword(message, [...WITHOUT_FLAGS, ...AS_CONTROLS]));

/** An error on a line is mended in the file, so its advice stays a file's, and a misspelt key is given its spelling. */
export function describeDiagnostic({ severity, code, message, line }: Diagnostic): string {
  if (line === undefined) return toEditorWords(message);
  const words = reword(message, severity === 'error' ? WITHOUT_FLAGS : [...WITHOUT_FLAGS, ...AS_CONTROLS]);
  return `Line ${line}: ${code === 'unknown-key' ? words : nameKeys(words)}`;
}
