import { sha256 } from '@noble/hashes/sha2.js';

/** A generator's whole state: four 32-bit words. */
export type RandomState = readonly [number, number, number, number];

/** Chris Doty-Humphrey's sfc32. It needs only 32-bit adds and shifts, so it gives the same numbers on every machine. */
export class Random {
  // A typed array, because V8 may box integer fields that outgrow 31 bits.
  readonly #words: Int32Array;

  constructor(state: RandomState) {
    this.#words = Int32Array.from(state);
  }

  /**
   * The stream that a seed gives for one purpose, such as `('simulation', 3)` for a sample's fourth block.
   * Hashing keeps neighbouring seeds and blocks unrelated.
   */
  static stream(seed: number, ...purpose: (string | number)[]): Random {
    const digest = sha256(new TextEncoder().encode([seed, ...purpose].join('/')));
    const view = new DataView(digest.buffer, digest.byteOffset);
    return new Random([view.getInt32(0), view.getInt32(4), view.getInt32(8), view.getInt32(12)]);
  }

  get state(): RandomState {
    const [a, b, c, counter] = this.#words;
    return [a, b, c, counter];
  }

  set state(state: RandomState) {
    this.#words.set(state);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const words = this.#words;
    const b = words[1];
    const c = words[2];
    const output = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + output;
    return output;
  }

  /**
   * A whole number from 0 to `count` − 1, each exactly as likely (Lemire's multiply and reject).
   * `count` is at most 2^21, which keeps the product exact in a double.
   */
  below(count: number): number {
    let bits = this.bits();
    // This cheap test passes all but one draw in 2,048, and keeps the division out of the hot path.
    if (Math.imul(bits, count) >>> 21 === 0) bits = this.#fairBits(bits, count);
    return ((bits >>> 0) * count * 2 ** -32) | 0;
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** Shuffles the list in place, and gives it back. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  #fairBits(first: number, count: number): number {
    let bits = first;
    while (Math.imul(bits, count) >>> 0 < 2 ** 32 % count) bits = this.bits();
    return bits;
  }
}
