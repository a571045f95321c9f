// Both worlds store a cell as one bit of a 32-bit word.

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & (~word + 1));
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
