// A board's variants. Each is laid over the board as a document, which is then read like any other.
import { Diagnostics } from '../../../core/diagnostics.ts';
import { formatList, pluralize, quote } from '../../../core/prose.ts';
import { isBlank, parseWhole } from '../../../files/fields.ts';
import { normalizeWord } from '../../../files/nearest.ts';
import { applyPatch, makePatch, type PatchRules } from '../../../files/patch.ts';
import { toTree, type Entry, type Mapping } from '../../../files/tree.ts';
import { isMap, type Values } from '../../../files/write.ts';
import { parseCard, writeCard } from '../../model/cards.ts';
import { isOwnTarget, listPlayerCounts, writePlayers, type Variant } from '../../model/design.ts';
import { EFFECTS, isJump, parseEffect, writeEffect, type EffectType } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { listAllPlacements } from '../../model/placements.ts';
import { compile, estimateTravels } from '../../play/compile.ts';
import { writeTargets } from '../write/settings.ts';
import { nestBareCards } from './decks.ts';
import { ANY_DOCUMENT } from './document.ts';
import type { Draft } from './draft.ts';
import { readSquares } from './effect-fields.ts';
import { VARIANT_KEYS, type DraftVariant } from './settings.ts';

type Game = Pick<Variant, 'board' | 'brief' | 'targets'>;

/** The board that the variants are laid over. `ruleNames` are the options that its file or a flag gave. */
export interface Base {
  game: Game;
  draft: Draft;
  ruleNames: string[];
  /** The keys of the brief that a shared brief or a flag sets, for the variants too. */
  overruled: string[];
}

/** The kinds of effect that each shorthand key stands for. */
const SHORTHAND: Partial<Record<string, EffectType[]>> = {
  jumps: ['ladder', 'slide'],
  ladders: ['ladder'],
  slides: ['slide'],
  snakes: ['slide'],
  chutes: ['slide'],
  traps: ['trap'],
  skips: ['skip'],
};

export function readVariants(
  base: Base,
  readGame: (document: Mapping, diagnostics: Diagnostics) => Game | undefined,
  diagnostics: Diagnostics,
): Variant[] {
  const drafts = base.draft.settings.variants ?? [];
  const known = new Set(drafts.length > 0 ? diagnostics.list().map(({ message }) => message) : []);
  let travels = drafts.length > 0 ? estimateTravels(compile(base.game.board)) : 0;
  const variants: Variant[] = [];
  for (const draft of drafts) {
    const { name, line } = draft;
    const own = new Diagnostics();
    const document = layOver(base, draft, own);
    const game = own.errorCount === 0 ? readGame(document, own) : undefined;
    const keys = game && listDifferences(base.game, game);
    const overruled = draft.patch.entries
      .map(({ key }) => ANY_DOCUMENT.keyFor(key) ?? key)
      .filter((key) => base.overruled.includes(key));
    if (overruled.length > 0)
      own.note(
        'overruled-variant',
        `${formatList(overruled, 'and')} is set by the shared brief or a flag in this run`,
      );
    else if (keys && Object.keys(keys).length === 0)
      own.warning(
        'idle-variant',
        'nothing differs from the board as it is analysed; change something, or remove it',
      );
    for (const { severity, code, message, line: at = line } of own.list())
      if (!known.has(message)) diagnostics[severity](code, `in the variant ${quote(name)}, ${message}`, at);
    if (!game || !keys) continue;
    travels += listPlayerCounts(game).length * estimateTravels(compile(game.board));
    if (travels > LIMITS.variantTravels) {
      const message = `this board is too large to analyse with ${pluralize(drafts.length, 'variant')}, and has room for ${variants.length || 'none'}; give the rest files of their own${game.brief.minPlayers ? ', or name fewer counts of players' : ''}`;
      return diagnostics.error('beyond-limit', message, line) ?? [];
    }
    variants.push({ name, ...game, keys });
  }
  return variants;
}

function layOver(
  { game, draft, ruleNames }: Base,
  { patch }: DraftVariant,
  diagnostics: Diagnostics,
): Mapping {
  const warnOfNothing = ({ key, line }: Entry, path: readonly string[]): void => {
    const where = path.length > 0 ? ` in ${path[0]}` : '';
    diagnostics.warning(
      'idle-removal',
      `null removes nothing, as the board has no ${quote(key)}${where}`,
      line,
    );
  };
  const { start } = game.board.rules;
  let phrases = [
    ...draft.placements.flatMap((each) =>
      isJump(each) && each.to === each.square ? [] : { square: each.square, text: writeEffect(each) },
    ),
    ...draft.phrases,
  ].map(({ square, text }) => ({ square, text, type: parseEffect(text, square, start)?.type }));

  // The board's effects are all laid out as phrases, so a shorthand key takes away those that it replaces.
  const entries = patch.entries.flatMap((entry): Entry[] => {
    const key = ANY_DOCUMENT.keyFor(entry.key);
    if (key && !VARIANT_KEYS.includes(key)) {
      const message = `${key} cannot differ; move it to the board, or give only ${formatList(VARIANT_KEYS, 'or')}`;
      return diagnostics.error('unknown-key', message, entry.line) ?? [];
    }
    const types = SHORTHAND[key ?? ''];
    const { value } = entry;
    if (!types) return [{ ...entry, key: key ?? entry.key, value: spellOut(key, value, diagnostics) }];
    if (value.type !== 'mapping') {
      phrases = phrases.filter(({ type }) => !type || !types.includes(type));
      return isBlank(value) ? [] : [entry];
    }
    const { slot } = EFFECTS[types[0]];
    const inSlot = new Set(phrases.filter(({ type }) => type && EFFECTS[type].slot === slot));
    const taken = new Set([...inSlot].map(({ square }) => square));
    const named = new Set(value.entries.map((each) => parseWhole(each.key)));
    phrases = phrases.filter((phrase) => !inSlot.has(phrase) || !named.has(phrase.square));
    for (const each of value.entries)
      if (isBlank(each.value) && !taken.has(parseWhole(each.key) ?? NaN)) warnOfNothing(each, [entry.key]);
    return [{ ...entry, value: { ...value, entries: value.entries.filter((each) => !isBlank(each.value)) } }];
  });

  const rules = Object.entries(game.board.rules).filter(([option]) => ruleNames.includes(option));
  const document = {
    ...toComparable(game),
    effects: groupBySquare(phrases),
    rules: Object.fromEntries(rules),
  };
  const patchRules: PatchRules = {
    identify(key, path) {
      const card = path[0] === 'decks' && path.length === 3 && parseCard(key);
      return card ? writeCard(card) : normalizeWord(key);
    },
    onMissing: warnOfNothing,
  };
  return applyPatch(toTree(document), { ...patch, entries }, patchRules);
}

/** Gives each square of `5, 9` or `20-24` an entry of its own, and each deck its `cards`, as the board's document has them. */
function spellOut(key: string | undefined, value: Entry['value'], diagnostics: Diagnostics): Entry['value'] {
  if (value.type !== 'mapping') return value;
  if (key === 'decks')
    return {
      ...value,
      entries: value.entries.map((deck) => ({ ...deck, value: nestBareCards(deck.value) })),
    };
  if (key !== 'effects' && key !== 'labels') return value;
  const entries: Entry[] = [];
  for (const entry of value.entries) {
    // Any more are beyond the field's own limit, which it reports.
    if (entries.length > 5 * LIMITS.squares.max) break;
    for (const square of readSquares(entry.key, entry.line, diagnostics) ?? [])
      entries.push({ ...entry, key: String(square) });
  }
  return { ...value, entries };
}

function groupBySquare(phrases: readonly { square: number; text: string }[]): Values {
  const bySquare: Record<number, string | string[]> = {};
  for (const { square, text } of phrases)
    bySquare[square] = square in bySquare ? [bySquare[square], text].flat() : text;
  return bySquare;
}

/** All that a variant may change, with nothing left to a default or a shorthand. */
function toComparable(game: Game): Values {
  const { board, brief, targets } = game;
  const { squares, columns, decks = {}, colours = {}, labels = {}, rules } = board;
  return {
    squares,
    ...(columns && { columns }),
    players: writePlayers(game),
    secondsPerTurn: brief.secondsPerTurn,
    longWait: brief.longWait,
    effects: groupBySquare(listAllPlacements(board).map((each) => ({ ...each, text: writeEffect(each) }))),
    decks,
    colours,
    labels,
    rules,
    targets: writeTargets(targets.filter(isOwnTarget)),
  };
}

function listDifferences(base: Game, variant: Game): Values {
  const [before, after] = [base, variant].map(toComparable);
  const patch = makePatch(before, after);
  const { preset, start } = variant.board.rules;
  // A file leaves out the options that its preset implies, and writes a jump to the start by that name.
  const rules = preset === base.board.rules.preset ? {} : variant.board.rules;
  const toStart = listAllPlacements(base.board).filter(
    (each) => start !== base.board.rules.start && isJump(each) && each.to === base.board.rules.start,
  );
  const all = isMap(after.effects) ? after.effects : {};
  const effects = Object.fromEntries(toStart.map(({ square }) => [square, all[square] ?? null]));
  const add = (key: string, more: Values): Values =>
    Object.keys(more).length > 0 ? { [key]: { ...(isMap(patch[key]) && patch[key]), ...more } } : {};
  return { ...patch, ...add('effects', effects), ...add('rules', rules) };
}
