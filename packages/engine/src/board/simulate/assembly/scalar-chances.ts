// AssemblyScript. `Random` of core/random.ts and `Dealer` of ../../play/chances.ts, draw for draw.

/** The four words of sfc32. */
export const RANDOM = memory.data(16, 16);

@unmanaged export class Chance {
  outcomes: i32;
  /** A word for each outcome. */
  actions: usize;
  /** 16 bits for each card, or each way for the dice to fall. */
  pile: usize;
  size: u32;
  /** For a deck that remembers: a copy of the pile, whose first `left` are still to be drawn. Otherwise 0. */
  cards: usize;
  left: u32;

  @inline getAction(outcome: i32): i32 {
    return load<i32>(this.actions + 4 * outcome);
  }
}

/** The dice and 20 decks. */
const CHANCES = memory.data(21 * i32(offsetof<Chance>()), 4);
let chanceCount = 0;

// The dice, if they have no pile. See `Halves`.
let first: usize = 0, firstSize: u32 = 0, second: usize = 0, secondSize: u32 = 0;
let lastWithTotal: usize = 0, thresholds: usize = 0;

@inline export function chanceAt(index: i32): Chance {
  return changetype<Chance>(CHANCES + index * offsetof<Chance>());
}

/** To be called for each chance in order. */
export function setChance(index: i32, outcomes: i32, actions: usize, pile: usize, size: u32, cards: usize): void {
  const chance = chanceAt(index);
  chance.outcomes = outcomes; chance.actions = actions; chance.pile = pile; chance.size = size; chance.cards = cards;
  chanceCount = index + 1;
}

export function setHalves(one: usize, oneSize: u32, other: usize, otherSize: u32, byTotal: usize, byOutcome: usize): void {
  first = one; firstSize = oneSize; second = other; secondSize = otherSize; lastWithTotal = byTotal; thresholds = byOutcome;
}

@inline export function beginDealing(): void {
  for (let index = 1; index < chanceCount; index++) chanceAt(index).left = 0;
}

@inline export function draw(chance: Chance): i32 {
  const cards = chance.cards;
  if (!cards) return chance.size ? i32(load<u16>(chance.pile + 2 * below(chance.size))) : drawHalves();
  let left = chance.left;
  if (left === 0) memory.copy(cards, chance.pile, 2 * (left = chance.size));
  const place = cards + 2 * below(left), outcome = load<u16>(place);
  store<u16>(place, load<u16>(cards + 2 * --left));
  chance.left = left;
  return outcome;
}

function drawHalves(): i32 {
  const total = u32(load<u8>(first + below(firstSize))) + load<u8>(second + below(secondSize));
  let outcome = i32(load<u16>(lastWithTotal + 2 * total));
  if (load<u32>(thresholds + 4 * outcome) === 0) return outcome;
  for (const drawn = bits(); drawn < load<u32>(thresholds + 4 * outcome); ) outcome--;
  return outcome;
}

@inline function below(count: u32): u32 {
  let product = u64(bits()) * count;
  if (u32(product) < count) product = reject(product, count);
  return u32(product >> 32);
}

function reject(product: u64, count: u32): u64 {
  while (u32(product) < (0 - count) % count) product = u64(bits()) * count;
  return product;
}

@inline function bits(): u32 {
  const b = load<u32>(RANDOM, 4), c = load<u32>(RANDOM, 8), counter = load<u32>(RANDOM, 12);
  const output = load<u32>(RANDOM) + b + counter;
  store<u32>(RANDOM, b ^ (b >> 9));
  store<u32>(RANDOM, c + (c << 3), 4);
  store<u32>(RANDOM, rotl(c, 21) + output, 8);
  store<u32>(RANDOM, counter + 1, 12);
  return output;
}
