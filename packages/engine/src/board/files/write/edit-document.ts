import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type Node,
  type Pair,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { Diagnostics } from '../../../core/diagnostics.ts';
import { normalizeWord } from '../../../files/nearest.ts';
import { add, findSpan, nest, remove, replace, type Collection } from '../../../files/splice.ts';
import { isMap as isValues, yamlValue, type Value } from '../../../files/write.ts';
import type { BoardChange } from '../../compare/changes.ts';
import { parseCard, writeCard } from '../../model/cards.ts';
import {
  hasShorthand,
  isJump,
  jumpName,
  parseEffect,
  writeEffect,
  type Placement,
} from '../../model/effects.ts';
import { LAYOUT } from '../read/brief.ts';
import { ANY_DOCUMENT } from '../read/document.ts';
import { readSquares } from '../read/effect-fields.ts';
import { endKeys } from '../read/jump-fields.ts';
import { isSame, listRuns, writePhrase, type Setting } from './settings.ts';

/** The keys under which each thing may stand, the most particular first and the usual one last. */
const HOMES: Partial<Record<Placement['type'], string[]>> = {
  ladder: ['ladders', 'jumps'],
  slide: ['slides', 'snakes', 'chutes', 'jumps'],
  trap: ['traps'],
  skip: ['skips'],
};

/** A jump or a mark as the document has it. `numbers` are its square and then any end or roll. */
interface Entry {
  collection: Collection;
  item: unknown;
  numbers: Node[];
}

/** A phrase under `effects`, with the squares of its key and the phrases that share that key. */
interface PhraseEntry {
  effects: YAMLMap;
  pair: Pair;
  squares: number[];
  node: Scalar;
  others: Scalar[];
}

/** The square that `to start` means in the text as it is, and in what is written. */
interface Starts {
  before: number;
  after: number;
}

class Uneditable extends Error {}

/** Makes changes in the text of a YAML or JSON board. Gives undefined if the text is beyond it. */
export function editDocument(
  text: string,
  isJson: boolean,
  changes: BoardChange[],
  settings: Setting[],
  start: Starts,
): string | undefined {
  try {
    const editor = new Editor(text, isJson, start);
    for (const change of changes) {
      if (change.type === 'removed') editor.remove(change.before);
      if (change.type === 'altered') editor.alter(change.before, change.after);
    }
    for (const change of changes) if (change.type === 'added') editor.add(change.after);
    for (const setting of settings) if (!setting.isInFile) editor.set(setting);
    return editor.text;
  } catch (error) {
    if (error instanceof Uneditable) return undefined;
    throw error;
  }
}

class Editor {
  text: string;
  #root: YAMLMap;
  readonly #isJson: boolean;
  readonly #start: Starts;

  constructor(text: string, isJson: boolean, start: Starts) {
    this.text = text;
    this.#root = parseRoot(text);
    this.#isJson = isJson;
    this.#start = start;
  }

  remove(placement: Placement): void {
    const phrase = this.#findPhrase(placement);
    if (phrase) return this.#removePhrase(phrase, placement.square);
    const { collection, item } = this.#entryFor(placement);
    this.#become(remove(this.text, collection, item));
  }

  alter(before: Placement, after: Placement): void {
    const phrase = this.#findPhrase(before);
    if (phrase) return this.#alterPhrase(phrase, before, after);
    if (!hasShorthand(after)) {
      this.remove(before);
      return this.add(after);
    }
    const numbers = toNumbers(after);
    const edits = this.#entryFor(before).numbers.map((node, index) => ({
      node,
      number:
        index > 0 && 'to' in after && isRelative(node) ? signed(after.to - after.square) : numbers[index],
    }));
    // From the right, so that one edit does not shift the next.
    edits.sort((a, b) => findSpan(b.node)[0] - findSpan(a.node)[0]);
    let { text } = this;
    for (const { node, number } of edits)
      text = replace(text, node, text.slice(...findSpan(node)).replace(/[+-]?[\d.]+/, String(number)));
    this.#become(text);
  }

  add(placement: Placement): void {
    const [square, second] = toNumbers(placement);
    const [collection] = this.#collectionsFor(placement);
    const homes = hasShorthand(placement) && HOMES[placement.type];
    if (!homes || (!collection && isMap(valueAt(this.#root, 'effects'))))
      return this.#addPhrases(square, [writePhrase(placement, this.#start.after)]);
    if (!collection) {
      const key = homes.find((home) => valueAt(this.#root, home)) ?? homes[homes.length - 1];
      return this.set({ key, value: second === undefined ? [square] : { [square]: second } });
    }
    // Beside its own kind, since files often have the ladders under one comment and the slides under another.
    const alike = listEntries(collection, placement).filter(({ numbers }) => {
      const [from, to] = readNumbers(numbers);
      return !('to' in placement) || jumpName(from, to) === placement.type;
    });
    const neighbour = alike.findLast(({ numbers }) => numberIn(numbers[0]) < square) ?? alike.at(0);
    const written = isMap(collection)
      ? this.#pair(String(square), second)
      : this.#value(listItem(placement, collection.items[0]));
    this.#become(add(this.text, collection, written, neighbour?.item));
  }

  set({ parent, key, value, was, isImplied }: Setting): void {
    const path = parent ? [parent, key] : [key];
    if (isImplied && !this.#nodeAt(path)) return;
    if (this.#isBareMap()) this.#become(nest(this.text, this.#root, this.#key('jumps')));
    if (key === 'layout') this.#update(path, this.#spellLayout(was), this.#spellLayout(value));
    else this.#update(path, was, value);
  }

  /** With the keys as the text has them, since it may call its slides snakes. */
  #spellLayout(layout: Value | undefined): Value | undefined {
    const node = this.#nodeAt(['layout']);
    if (!isMap(node) || !layout || !isValues(layout)) return layout;
    const typed = new Map(node.items.map(({ key }) => [LAYOUT.keyFor(String(key)), String(key)]));
    return Object.fromEntries(Object.entries(layout).map(([key, limit]) => [typed.get(key) ?? key, limit]));
  }

  /** Goes as deep as the text has the shape of the value, so that comments on the other entries stay. */
  #update(path: string[], was: Value = null, value: Value | undefined): void {
    if (value === undefined) return this.#delete(path);
    const node = this.#nodeAt(path);
    if (!isMap(node) || !isValues(was) || !isValues(value)) return this.#put(path, value);
    const [oldKeys, keys] = [Object.keys(was), Object.keys(value)];
    // A deck may be nothing but its cards.
    if (String([oldKeys, keys]) === 'cards,cards' && !findPair(node, 'cards'))
      return this.#update(path, was.cards, value.cards);
    if (!oldKeys.every((key) => findPair(node, key))) return this.#put(path, value);

    const gone = oldKeys.filter((key) => !keys.includes(key));
    for (const [index, key] of keys.entries()) {
      // A new key in the place of one that has gone is that one, renamed.
      const isRenamed = !oldKeys.includes(key) && gone.includes(oldKeys[index]);
      const oldKey = isRenamed ? oldKeys[index] : key;
      if (isRenamed) this.#rename([...path, oldKey], key);
      const old = oldKeys.includes(oldKey) ? was[oldKey] : undefined;
      if (!isSame(old, value[key])) this.#update([...path, key], old, value[key]);
    }
    for (const key of gone) this.#delete([...path, key]);
  }

  #put(path: string[], value: Value): void {
    const [parents, key] = [path.slice(0, -1), path[path.length - 1]];
    const map = this.#nodeAt(parents);
    if (!isMap(map)) return this.#put(parents, { [key]: value });
    const old = valueAt(map, key);
    if (!old) return this.#become(add(this.text, map, this.#pair(key, value)));
    // A list of dashes may stand as far left as its key, and nothing else may.
    const indent = isSeq(old) && !old.flow ? '  ' : '';
    const lineEnd = this.text.slice(...findSpan(old)).endsWith('\n') ? '\n' : '';
    this.#become(replace(this.text, old, indent + this.#value(value) + lineEnd));
  }

  /** A section goes with its last entry. */
  #delete(path: string[]): void {
    const parents = path.slice(0, -1);
    const map = this.#nodeAt(parents);
    const pair = isMap(map) && findPair(map, path[path.length - 1]);
    if (!pair) return;
    if (parents.length === 1 && map.items.length === 1) return this.#delete(parents);
    this.#become(remove(this.text, map, pair));
  }

  #rename(path: string[], key: string): void {
    const map = this.#nodeAt(path.slice(0, -1));
    const old = isMap(map) && findPair(map, path[path.length - 1])?.key;
    if (!isNode(old)) throw new Uneditable();
    this.#become(replace(this.text, old, this.#key(key)));
  }

  #nodeAt(path: string[]): Node | undefined {
    return path.reduce<Node | undefined>(
      (node, key) => (isMap(node) ? valueAt(node, key) : undefined),
      this.#root,
    );
  }

  #findPhrase(placement: Placement): PhraseEntry | undefined {
    const effects = valueAt(this.#root, 'effects');
    if (!isMap(effects)) return undefined;
    for (const pair of effects.items) {
      const squares = listKeySquares(pair);
      const phrases = listPhraseNodes(pair);
      const node =
        squares.includes(placement.square) &&
        phrases.find(({ source = '' }) => {
          const effect = parseEffect(source, placement.square, this.#start.before);
          return effect && writeEffect(effect) === writeEffect(placement);
        });
      if (node) return { effects, pair, squares, node, others: phrases.filter((each) => each !== node) };
    }
    return undefined;
  }

  #removePhrase({ effects, pair, squares, node, others }: PhraseEntry, square: number): void {
    if (squares.length === 1) {
      const list = others.length > 0 && isSeq(pair.value) && pair.value;
      return this.#become(list ? remove(this.text, list, node) : remove(this.text, effects, pair));
    }
    // The square leaves its group, and takes the group's other effects with it.
    this.#become(
      this.#withKey(this.text, pair, listRuns(squares.filter((each) => each !== square)).join(', ')),
    );
    if (others.length > 0)
      this.#addPhrases(
        square,
        others.map(({ source = '' }) => source),
      );
  }

  #alterPhrase(entry: PhraseEntry, before: Placement, after: Placement): void {
    const { pair, squares, node, others } = entry;
    const phrase = writePhrase(after, this.#start.after, node.source);
    const isMoved = writeEffect(before) === writeEffect(after) && !isJump(after);
    if (isMoved && others.length === 0) {
      const moved = squares.map((square) => (square === before.square ? after.square : square));
      return this.#become(this.#withKey(this.text, pair, listRuns(moved.sort((a, b) => a - b)).join(', ')));
    }
    if (squares.length === 1 && (others.length === 0 || before.square === after.square))
      return this.#become(
        this.#withKey(replace(this.text, node, this.#value(phrase)), pair, String(after.square)),
      );
    this.#removePhrase(entry, before.square);
    this.#addPhrases(after.square, [phrase]);
  }

  #addPhrases(square: number, phrases: string[]): void {
    const toValue = (all: string[]): Value => (all.length > 1 ? all : all[0]);
    const effects = valueAt(this.#root, 'effects');
    if (!isMap(effects)) return this.set({ key: 'effects', value: { [square]: toValue(phrases) } });
    const own = effects.items.find((pair) => String(listKeySquares(pair)) === String(square));
    if (own && isSeq(own.value))
      return this.#become(add(this.text, own.value, phrases.map((each) => this.#value(each)).join(', ')));
    if (own && isScalar(own.value))
      return this.#become(replace(this.text, own.value, this.#value([own.value.source ?? '', ...phrases])));
    const neighbour =
      effects.items.findLast((pair) => listKeySquares(pair)[0] < square) ?? effects.items.at(0);
    this.#become(add(this.text, effects, this.#pair(String(square), toValue(phrases)), neighbour));
  }

  /** Keeps any quotes, which a key of several squares needs within braces. */
  #withKey(text: string, { key }: Pair, squares: string): string {
    if (!isNode(key)) throw new Uneditable();
    return replace(text, key, text.slice(...findSpan(key)).replace(/[^"']+/, squares));
  }

  #become(text: string): void {
    this.text = text;
    this.#root = parseRoot(text);
  }

  #isBareMap(): boolean {
    const { items } = this.#root;
    return items.length > 0 && items.every(({ key }) => Number.isInteger(numberIn(key)));
  }

  #collectionsFor(placement: Placement): Collection[] {
    if (this.#isBareMap()) return 'to' in placement ? [this.#root] : [];
    return (HOMES[placement.type] ?? []).map((key) => valueAt(this.#root, key)).filter(isCollection);
  }

  #entryFor(placement: Placement): Entry {
    const entry = this.#collectionsFor(placement)
      .flatMap((collection) => listEntries(collection, placement))
      .find(({ numbers }) => String(readNumbers(numbers)) === String(toNumbers(placement)));
    if (!entry) throw new Uneditable();
    return entry;
  }

  #key(key: string): string {
    if (this.#isJson) return JSON.stringify(key);
    return /^\d+$/.test(key) ? key : yamlValue(key);
  }

  #value(value: Value): string {
    return this.#isJson ? JSON.stringify(value, null, 1).replace(/\n */g, ' ') : yamlValue(value);
  }

  #pair(key: string, value: Value): string {
    return `${this.#key(key)}: ${this.#value(value)}`;
  }
}

function parseRoot(text: string): YAMLMap {
  const { contents, errors } = parseDocument(text, { uniqueKeys: false });
  if (errors.length > 0 || !isMap(contents)) throw new Uneditable();
  return contents;
}

/** One spelling for all the ways to write a key or a card. */
function identify(key: string): string {
  const card = parseCard(key);
  return card ? writeCard(card) : normalizeWord(ANY_DOCUMENT.keyFor(key) ?? key);
}

function findPair({ items }: YAMLMap, wanted: string): Pair | undefined {
  const keys = items.map(({ key }) => (isScalar(key) && key.source) || String(key));
  const index = keys.includes(wanted) ? keys.indexOf(wanted) : keys.map(identify).indexOf(identify(wanted));
  return items[index];
}

function valueAt(map: YAMLMap, wanted: string): Node | undefined {
  const value = findPair(map, wanted)?.value;
  return isNode(value) ? value : undefined;
}

function listKeySquares({ key }: Pair): number[] {
  return readSquares(String(key), undefined, new Diagnostics()) ?? [];
}

function listPhraseNodes({ value }: Pair): Scalar[] {
  return (isSeq(value) ? value.items : [value]).filter(isScalar);
}

function numberIn(node: unknown): number {
  return isScalar(node) ? Number(node.value) : NaN;
}

function toNumbers(placement: Placement): number[] {
  if ('to' in placement) return [placement.square, placement.to];
  return 'roll' in placement ? [placement.square, Number(placement.roll)] : [placement.square];
}

function isRelative(node: Node): boolean {
  return isScalar(node) && /^[+-]/.test(node.source ?? '');
}

function signed(distance: number): string {
  return distance > 0 ? `+${distance}` : String(distance);
}

function readNumbers(nodes: Node[]): number[] {
  return nodes.map(
    (node, index) => numberIn(node) + (index > 0 && isRelative(node) ? numberIn(nodes[0]) : 0),
  );
}

/** The keys of a listed jump's two ends, as this item spells them. */
function findEndKeys(item: YAMLMap, { type }: Placement): [from: string, to: string] {
  const known = endKeys(type === 'ladder' ? 'ladder' : 'slide');
  return known.find(([from]) => valueAt(item, from)) ?? known[0];
}

function listEntries(collection: Collection, placement: Placement): Entry[] {
  const listParts = (item: unknown): unknown[] => {
    if (isPair(item)) return [item.key, item.value];
    if (isSeq(item)) return item.items;
    return isMap(item) ? findEndKeys(item, placement).map((key) => valueAt(item, key)) : [item];
  };
  return collection.items.map((item) => ({ collection, item, numbers: listParts(item).filter(isNode) }));
}

/** An item in the manner of one that the list already has. */
function listItem(placement: Placement, model: unknown): Value {
  const [square, to] = toNumbers(placement);
  if (to === undefined) return square;
  if (!isMap(model)) return [square, to];
  const [fromKey, toKey] = findEndKeys(model, placement);
  return { [fromKey]: square, [toKey]: to };
}
