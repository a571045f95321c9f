// AssemblyScript, compiled by scripts/kernel.ts. It steps a strip of a torus, 32 cells wide, four rows at a time.
// Each block of 3 × 3 is added up in binary, with a vector for each digit. ../stepper.ts drives it.

const MOST_ROWS = 4096;
/** A row above, a row below, and the overrun of the last vector. */
const SUM_BYTES = 4 * (MOST_ROWS + 8);

/** For each row, the ones and the twos of each cell's sum with its left and right neighbours. Row 0 is at byte 4. */
const ONES = memory.data(SUM_BYTES, 16);
const TWOS = memory.data(SUM_BYTES, 16);
/** All ones or all zeros: at 2n, whether a dead cell in a block of n live ones lives next; at 2n + 1, a live one. */
const FATES = memory.data(20 * 16, 16);

/** Where the grids may begin. */
export const FREE: usize = (__heap_base + 63) & ~63;

let stripBytes: usize = 0;
/** The lanes of a strip's last vector that are rows of it. */
let lastLanes = i32x4.splat(0);
let isConway = false;

export function prepare(height: i32, birth: i32, survival: i32): void {
  stripBytes = 4 * height;
  lastLanes = i32x4.le_s(i32x4(0, 1, 2, 3), i32x4.splat((height - 1) & 3));
  isConway = birth == 0b1000 && survival == 0b1100;
  for (let at = 0; at < 20; at++)
    v128.store(FATES + 16 * at, i32x4.splat(-(((at & 1 ? survival << 1 : birth) >> (at >> 1)) & 1)));
}

@inline function majority(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(c, v128.xor(a, b)));
}

@inline function storeSums(at: usize, left: v128, middle: v128, right: v128): void {
  v128.store(at, v128.xor(v128.xor(left, right), middle), ONES + 4);
  v128.store(at, majority(left, right, middle), TWOS + 4);
}

/** `westBit` and `eastBit` are the last bits in use, in the strip to the west and in this one. */
function sumRows(strip: usize, west: usize, east: usize, westBit: i32, eastBit: i32): void {
  const end = stripBytes;
  if (westBit == 31 && eastBit == 31) {
    // Shifts by a constant are cheaper, and all strips but those at the seam get them.
    for (let at: usize = 0; at < end; at += 16) {
      const middle = v128.load(strip + at);
      const left = v128.or(i32x4.add(middle, middle), i32x4.shr_u(v128.load(west + at), 31));
      storeSums(at, left, middle, v128.or(i32x4.shr_u(middle, 1), i32x4.shl(v128.load(east + at), 31)));
    }
  } else {
    for (let at: usize = 0; at < end; at += 16) {
      const middle = v128.load(strip + at);
      const left = v128.or(i32x4.add(middle, middle), i32x4.shr_u(v128.load(west + at), westBit));
      storeSums(at, left, middle, v128.or(i32x4.shr_u(middle, 1), i32x4.shl(v128.load(east + at), eastBit)));
    }
  }
  // The top row and the bottom row are neighbours.
  store<u32>(ONES, load<u32>(ONES + end));
  store<u32>(TWOS, load<u32>(TWOS + end));
  store<u32>(ONES + end + 4, load<u32>(ONES + 4));
  store<u32>(TWOS + end + 4, load<u32>(TWOS + 4));
}

/** What becomes of `cells` in blocks of `even` live ones, or one more where `ones` is set. */
@inline function lookUp(even: usize, ones: v128, cells: v128): v128 {
  const at = FATES + 32 * even;
  const withoutOne = v128.bitselect(v128.load(at, 16), v128.load(at), cells);
  return v128.bitselect(v128.bitselect(v128.load(at, 48), v128.load(at, 32), cells), withoutOne, ones);
}

@inline function evolve(strip: usize, at: usize, conway: bool): v128 {
  const above1 = v128.load(at, ONES), level1 = v128.load(at, ONES + 4), below1 = v128.load(at, ONES + 8);
  const above2 = v128.load(at, TWOS), level2 = v128.load(at, TWOS + 4), below2 = v128.load(at, TWOS + 8);
  const cells = v128.load(strip + at);
  const ones = v128.xor(v128.xor(above1, level1), below1);
  const carry = majority(above1, level1, below1);
  const pairs = v128.xor(v128.xor(above2, level2), below2);
  const quads = majority(above2, level2, below2);
  const twos = v128.xor(pairs, carry);
  const fours = v128.xor(quads, v128.and(pairs, carry));
  // A block of three, or of four about a live cell.
  if (conway) return v128.and(v128.and(v128.xor(ones, fours), v128.xor(twos, fours)), v128.or(ones, cells));
  const from0 = v128.bitselect(lookUp(2, ones, cells), lookUp(0, ones, cells), twos);
  const from4 = v128.bitselect(lookUp(6, ones, cells), lookUp(4, ones, cells), twos);
  const eights = v128.and(quads, v128.and(pairs, carry));
  return v128.bitselect(lookUp(8, ones, cells), v128.bitselect(from4, from0, fours), eights);
}

@inline function evolveStrip(strip: usize, next: usize, eastBit: i32, conway: bool): bool {
  const onTorus = i32x4.splat(~(-2 << eastBit));
  const last = (stripBytes - 1) & ~15;
  let union = i32x4.splat(0);
  for (let at: usize = 0; at < last; at += 16) {
    const alive = v128.and(evolve(strip, at, conway), onTorus);
    v128.store(next + at, alive);
    union = v128.or(union, alive);
  }
  // The other lanes are the first rows of the next strip.
  const alive = v128.and(v128.and(evolve(strip, last, conway), onTorus), lastLanes);
  v128.store(next + last, v128.bitselect(alive, v128.load(next + last), lastLanes));
  return v128.any_true(v128.or(union, alive));
}

/** Writes the next generation of a strip at `next`, and says whether it holds a live cell. */
export function stepStrip(strip: usize, west: usize, east: usize, westBit: i32, eastBit: i32, next: usize): bool {
  sumRows(strip, west, east, westBit, eastBit);
  return isConway ? evolveStrip(strip, next, eastBit, true) : evolveStrip(strip, next, eastBit, false);
}

@inline function loadLast(strip: usize): v128 {
  return v128.and(v128.load(strip + ((stripBytes - 1) & ~15)), lastLanes);
}

@inline function addLanes(sums: v128): i32 {
  return (
    i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1) + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3)
  );
}

@inline function countBits(cells: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(cells));
}

/** A lane of 16 bits gains at most 16 from each of 1,024 vectors, so it cannot overflow. */
export function countStrip(strip: usize): i32 {
  const last = (stripBytes - 1) & ~15;
  let counts = countBits(loadLast(strip));
  for (let at: usize = 0; at < last; at += 16) counts = i16x8.add(counts, countBits(v128.load(strip + at)));
  return addLanes(i32x4.extadd_pairwise_i16x8_u(counts));
}

@inline function mix(words: v128): v128 {
  const product = i32x4.mul(words, i32x4.splat(0x9e3779b1));
  return v128.xor(product, i32x4.shr_u(product, 15));
}

/** Each word is mixed with a number for its place, so no step waits for the one before. */
export function hashStrip(strip: usize, index: i32): i32 {
  const last = (stripBytes - 1) & ~15;
  const stride = i32x4.splat(0x6a09e667);
  let salt = mix(i32x4.add(i32x4(1, 2, 3, 4), i32x4.splat(4 * index)));
  let sums = mix(mix(v128.xor(loadLast(strip), salt)));
  for (let at: usize = 0; at < last; at += 16) {
    salt = i32x4.add(salt, stride);
    sums = i32x4.add(sums, mix(v128.xor(v128.load(strip + at), salt)));
  }
  return addLanes(sums);
}
