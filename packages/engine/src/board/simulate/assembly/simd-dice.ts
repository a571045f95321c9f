// AssemblyScript. Rolls dice ahead of the games, eight to a vector. A roll is kept times four: a step in the table.

const BYTES = 16_384;
/** The low bits of a 32-bit lane hold a fraction. Multiplying by the sides pushes one die out at the top. */
const FRACTION = 25;

/** Four sfc32 generators, one in each lane. */
export const SEEDS = memory.data(64, 16);
const ZERO = memory.data(4, 4);
export const FACES = memory.data(112, 16);
/** With room for the last draw to run over. */
const ROLLS = memory.data(BYTES + 16 * FRACTION, 16);
const SPARE = memory.data(BYTES + 16 * FRACTION, 16);

let count = 0, sides = 0, numbered = false, diceInADraw = 0, excess = 0;
export let cursor: usize = 0;

/** `inOrder` says that the faces are 1, 2, 3 and so on. */
export function setDice(dice: i32, faces: i32, inOrder: bool): void {
  count = dice; sides = faces; numbered = inOrder;
  // Stopping well short of the fraction's bits keeps rejections rare.
  let outcomes = 1;
  for (diceInADraw = 0; diceInADraw < 16 && outcomes * sides <= 1 << (FRACTION - 6); diceInADraw++) outcomes *= sides;
  excess = (1 << FRACTION) % outcomes;
}

/** V8 rebuilds a constant vector at every use. Hidden behind a load of 0, it stays in a register. */
@inline export function everyLane(value: i16): v128 {
  return i16x8.splat(value + load<i16>(ZERO));
}

/** In bytes. */
@inline export function diceLeft(): i32 {
  return i32(ROLLS + BYTES - cursor);
}

@inline export function used(upTo: usize): void {
  cursor = upTo;
}

export function rollDice(): void {
  rollOneDie(ROLLS);
  for (let die = 1; die < count; die++) {
    rollOneDie(SPARE);
    for (let at: usize = 0; at < usize(BYTES); at += 16) {
      v128.store(ROLLS + at, i16x8.add(v128.load(ROLLS + at), v128.load(SPARE + at)));
    }
  }
  cursor = ROLLS;
}

/** Lemire's multiply and reject, for several dice at a time. If any lane draws the excess, all draw again. */
function rollOneDie(into: usize): void {
  const mask = i32x4.splat((1 << FRACTION) - 1 + load<i32>(ZERO)), by = i32x4.splat(sides), least = i32x4.splat(excess);
  const four = everyLane(4), step: usize = 16 * diceInADraw;
  for (let at = into; at < into + BYTES; ) {
    let low = v128.and(draw(), mask), high = v128.and(draw(), mask);
    let to = at;
    do {
      low = i32x4.mul(low, by);
      high = i32x4.mul(high, by);
      const side = i16x8.narrow_i32x4_s(i32x4.shr_u(low, FRACTION), i32x4.shr_u(high, FRACTION));
      v128.store(to, i16x8.add(i16x8.shl(side, 2), four));
      low = v128.and(low, mask);
      high = v128.and(high, mask);
    } while ((to += 16) < at + step);
    if (!v128.any_true(i32x4.lt_s(i32x4.min_s(low, high), least))) at = to;
  }
  if (!numbered) readFaces(into);
}

function readFaces(rolls: usize): void {
  for (let at = rolls; at < rolls + BYTES; at += 2) {
    store<u16>(at, 4 * u32(load<u8>(FACES - 1 + (load<u16>(at) >> 2))));
  }
}

@inline function draw(): v128 {
  const b = v128.load(SEEDS, 16), c = v128.load(SEEDS, 32), counter = v128.load(SEEDS, 48);
  const output = i32x4.add(i32x4.add(v128.load(SEEDS), b), counter);
  v128.store(SEEDS, v128.xor(b, i32x4.shr_u(b, 9)));
  v128.store(SEEDS, i32x4.add(c, i32x4.shl(c, 3)), 16);
  v128.store(SEEDS, i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), output), 32);
  v128.store(SEEDS, i32x4.sub(counter, i32x4.splat(-1)), 48);
  return output;
}
