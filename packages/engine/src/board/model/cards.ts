// What a card, or a spinner's face, can say. play/interpreter.ts plays each.
import { pluralize } from '../../core/prose.ts';

export type Card =
  | { type: 'to'; to: number | 'start' }
  | { type: 'forward' | 'back'; steps: number }
  | { type: 'next'; colour: string; nth: number }
  | { type: 'miss'; turns: number }
  | { type: 'swap'; with: 'leader' | 'last' }
  | { type: 'again' | 'nothing' };

/** One of each kind, for advice and for an editor. */
export const CARD_EXAMPLES = [
  'to 12',
  'forward 3',
  'back 2',
  'next red',
  'miss 1',
  'again',
  'swap leader',
  'nothing',
];

/** Phrases are compared in lower case, with single spaces. */
export function normalizePhrase(written: string): string {
  return written.normalize('NFC').trim().toLowerCase().replace(/\s+/g, ' ');
}

export function parseCard(written: string): Card | undefined {
  const phrase = normalizePhrase(written)
    .replace(/^\+ ?/, 'forward ')
    .replace(/^[-−] ?/, 'back ')
    .replace(/^skip$/, 'miss 1');
  const [, verb, rest = ''] = /^(\S+) ?(.*)$/.exec(phrase) ?? [];
  const count = /^\d{1,9}$/.test(rest) ? Number(rest) : -1;
  if (verb === 'to' && (count >= 0 || rest === 'start'))
    return { type: verb, to: count < 0 ? 'start' : count };
  if ((verb === 'forward' || verb === 'back') && count > 0) return { type: verb, steps: count };
  if (verb === 'miss' && count > 0) return { type: verb, turns: count };
  if (verb === 'swap' && (rest === 'leader' || rest === 'last')) return { type: verb, with: rest };
  if (phrase === 'again' || phrase === 'nothing') return { type: phrase };
  const [, colour, nth = 1] = (verb === 'next' && /^(.+?)(?: ([1-9]\d{0,4}))?$/.exec(rest)) || [];
  return colour ? { type: 'next', colour, nth: Number(nth) } : undefined;
}

export function writeCard(card: Card): string {
  switch (card.type) {
    case 'to':
      return `to ${card.to}`;
    case 'forward':
    case 'back':
      return `${card.type} ${card.steps}`;
    case 'next':
      return `next ${card.colour}${card.nth > 1 ? ` ${card.nth}` : ''}`;
    case 'miss':
      return `miss ${card.turns}`;
    case 'swap':
      return `swap ${card.with}`;
    default:
      return card.type;
  }
}

/** As it might be printed: `go back 2 squares`. */
export function describeCard(card: Card): string {
  switch (card.type) {
    case 'to':
      return `go to ${card.to === 'start' ? 'the start' : `square ${card.to}`}`;
    case 'forward':
    case 'back':
      return `go ${card.type} ${pluralize(card.steps, 'square')}`;
    case 'next':
      return card.nth > 1
        ? `go to the ${['second', 'third'][card.nth - 2] ?? `number ${card.nth}`} ${card.colour} square ahead`
        : `go to the next ${card.colour} square`;
    case 'miss':
      return card.turns > 1 ? `miss ${card.turns} turns` : 'miss a turn';
    case 'swap':
      return `change places with whoever is ${card.with === 'leader' ? 'first' : 'last'}`;
    case 'again':
      return 'go again';
    case 'nothing':
      return 'nothing happens';
  }
}
