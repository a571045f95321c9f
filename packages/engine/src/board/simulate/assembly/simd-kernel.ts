// AssemblyScript, compiled by scripts/kernel.ts. It plays up to 32 games side by side, one in each 16-bit lane of
// four vectors, with masks in place of branches. ../simd-kernel.ts drives it; ../../play/interpreter.ts has the rules
// that it must match. Its speed is bound by vectors of only 128 bits and no gather: each lane loads its own table entry.
import { cursor, diceLeft, everyLane, rollDice, used } from './simd-dice';
export { FACES, SEEDS, rollDice, setDice } from './simd-dice';

declare function countLongGame(rounds: u32): void;

// A piece is four times its square, plus one of these.
const TRAP: i16 = 1;
const SKIP_PAID: i16 = 2;
const SKIP_OWED: i16 = 3;
/** All ones, so that it is its own mask. */
const STAYS: i16 = -1;

const LANES = 32;
/** The bytes of one seat's pieces. */
const ROW = 2 * LANES;
const MOST_PLAYERS = 10;
export const SHORT_GAME = 1024;

/** Pairs of 16 bits: the piece that square + roll makes, and the roll that frees a trap on the square. */
export const TABLE = memory.data(4 * 10_101, 16);
export const WINS = memory.data(4 * MOST_PLAYERS, 16);
/** By rounds, below `SHORT_GAME`. */
export const LENGTHS = memory.data(4 * SHORT_GAME, 16);
const PIECES = memory.data(ROW * MOST_PLAYERS, 16);
/** By lane: 0, or how many seats had yet to finish this round when the game was won. */
const WINNERS = memory.data(ROW, 16);
/** By lane: the value of `round` when its game began. */
const BEGAN = memory.data(4 * LANES, 16);

let players = 0, sentHome = 0, finish = 0, captures = false, swaps = false;
/** Four times a roll, like the dice. `key` is 0 without traps, and negative if each trap's must be looked up. */
let key = 0, rollAgainOn = 0;
let thirdMoves = false, thirdRestarts = false;

let games: u32 = 0, maxRounds: u32 = 0, maxTurns: f64 = 0;
export let begun: u32 = 0;
let turns: i64 = 0;
/** Both wrap round, so only their differences mean anything. */
let round: u32 = 0, nextCap: u32 = 0;
/** A bit for each lane that holds a game. The others play on, and are ignored. */
let live: u32 = 0;

export function setRules(
  seats: i32, home: i32, squares: i32, capture: bool, swap: bool, trapKey: i32, again: i32, moves: bool, restarts: bool,
): void {
  players = seats; sentHome = home; finish = 4 * squares + SKIP_PAID; captures = capture; swaps = swap;
  key = 4 * trapKey; rollAgainOn = 4 * again; thirdMoves = moves; thirdRestarts = restarts;
}

export function begin(count: u32, roundCap: u32, turnCap: f64): void {
  games = count; maxRounds = nextCap = roundCap; maxTurns = turnCap;
  begun = round = live = 0;
  turns = 0;
  memory.fill(WINS, 0, 4 * MOST_PLAYERS);
  memory.fill(LENGTHS, 0, 4 * SHORT_GAME);
  memory.fill(PIECES, 0, ROW * MOST_PLAYERS);
  // Only as many games as could all run to the cap within the allowance. Each win then opens another lane.
  for (let lane = 0; lane < LANES && f64(lane) * roundCap * players < turnCap; lane++) beginGame(lane);
}

export function turnsTaken(): f64 {
  return f64(turns);
}

/** Plays until the dice run low, and says whether games remain. Returning often lets V8 swap in optimised code. */
export function playRounds(): bool {
  const house = rollAgainOn !== 0 || swaps || key < 0 || (sentHome & 3) === SKIP_OWED;
  while (live !== 0 && diceLeft() >= 2 * ROW * players) {
    const width: usize = ((39 - clz(live)) >> 3) << 4;
    let won: u32;
    if (house) won = playRound(width, true, true, captures);
    else if (key !== 0) won = captures ? playRound(width, false, true, true) : playRound(width, false, true, false);
    else won = captures ? playRound(width, false, false, true) : playRound(width, false, false, false);
    round++;
    turns += popcnt(live) * players;
    for (won &= live; won !== 0; won &= won - 1) countWin(ctz(won));
    if (round === nextCap) endCappedGames();
  }
  return live !== 0;
}

/** Gives a bit for each lane that was won. Inlined with constant flags, it becomes a loop for each kind of board. */
@inline function playRound(width: usize, house: bool, traps: bool, capturing: bool): u32 {
  const flags = everyLane(SKIP_OWED), one = everyLane(1), trap = everyLane(TRAP), none = i16x8.splat(0);
  const home = i16x8.splat(i16(sentHome)), end = i16x8.splat(i16(finish)), keys = i16x8.splat(i16(key));
  const last = PIECES + players * ROW;
  let dice = cursor;
  let seatsLeft = i16x8.splat(i16(players));
  for (let lanes: usize = 0; lanes < usize(ROW); lanes += 16) v128.store(lanes, none, WINNERS);

  for (let row = PIECES; row < last; row += ROW) {
    for (let lanes: usize = 0; lanes < width; lanes += 16) {
      let piece = v128.load(row + lanes);
      if (capturing && !house) piece = i16x8.max_u(piece, home);
      const mark = v128.and(piece, flags);
      let held = i16x8.eq(mark, flags);
      // A mask is −1, which turns SKIP_OWED into SKIP_PAID.
      piece = i16x8.add(piece, held);
      if (traps) {
        const frees = house && key < 0 ? i16x8.shl(lookUp(i16x8.add(v128.andnot(piece, flags), everyLane(2))), 2) : keys;
        held = v128.or(held, v128.andnot(i16x8.eq(mark, trap), i16x8.eq(v128.load(dice), frees)));
        dice += 16;
      }

      for (let nth = 1; ; nth++) {
        const roll = v128.load(dice);
        dice += 16;
        const from = piece;
        let again = none;
        if (house) {
          again = v128.andnot(i16x8.eq(roll, i16x8.splat(i16(rollAgainOn))), held);
          if (nth === 3 && !thirdMoves) {
            if (thirdRestarts) piece = v128.bitselect(home, piece, again);
            held = v128.or(held, again);
            again = none;
          }
        }
        const to = v128.or(lookUp(i16x8.add(v128.andnot(from, flags), roll)), held);
        piece = v128.bitselect(piece, to, i16x8.eq(to, i16x8.splat(STAYS)));

        if (capturing) {
          const square = v128.or(to, flags);
          const target = house ? v128.or(square, i16x8.eq(square, v128.or(home, flags))) : square;
          const sent = swaps ? v128.or(from, v128.and(i16x8.shr_u(from, 1), one)) : home;
          // No two pieces share a square but the start. The mover's own row is written again below.
          let other = PIECES + lanes;
          do {
            const victim = v128.load(other);
            const hit = i16x8.eq(v128.or(victim, flags), target);
            // Zeroing is cheaper than selecting. The `max_u` above turns a zero into the start.
            v128.store(other, house ? v128.bitselect(sent, victim, hit) : v128.andnot(victim, hit));
          } while ((other += ROW) < last);
        }

        if (!house) break;
        held = v128.not(v128.and(again, i16x8.eq(v128.and(piece, flags), none)));
        // A run of rolls has no longest, so this loop sees to its own dice.
        used(dice);
        if (diceLeft() < 32) rollDice();
        dice = cursor;
        if (i16x8.all_true(held)) break;
      }

      v128.store(row + lanes, piece);
      const winner = v128.and(i16x8.eq(piece, end), seatsLeft);
      v128.store(lanes, i16x8.max_s(v128.load(lanes, WINNERS), winner), WINNERS);
    }
    seatsLeft = i16x8.sub(seatsLeft, one);
  }
  used(dice);
  return wonAmong(WINNERS) | (wonAmong(WINNERS + 32) << 16);
}

@inline function wonAmong(winners: usize): u32 {
  return i8x16.bitmask(i8x16.neg(i8x16.narrow_i16x8_s(v128.load(winners), v128.load(winners, 16))));
}

/** WebAssembly has no gather. Lanes leave the vector four at a time, and fill two vectors so as not to queue. */
@inline function lookUp(offsets: v128): v128 {
  const low = i64x2.extract_lane(offsets, 0), high = i64x2.extract_lane(offsets, 1);
  return v128.shuffle<i64>(lookUpFour(low), lookUpFour(high), 0, 2);
}

@inline function lookUpFour(offsets: u64): v128 {
  let found = v128.load32_zero(u32(offsets) & 0xffff, TABLE);
  found = v128.load16_lane(u32(offsets) >> 16, found, 1, TABLE);
  found = v128.load16_lane(u32(offsets >> 32) & 0xffff, found, 2, TABLE);
  return v128.load16_lane(u32(offsets >> 48), found, 3, TABLE);
}

@inline function countWin(lane: i32): void {
  const seatsLeft = i32(load<u16>(WINNERS + 2 * lane));
  const rounds = round - load<u32>(BEGAN + 4 * lane);
  turns -= seatsLeft - 1;
  increment(WINS + 4 * (players - seatsLeft));
  if (rounds < u32(SHORT_GAME)) increment(LENGTHS + 4 * rounds);
  else countLongGame(rounds);
  beginGame(lane);
  if (~live !== 0) beginGame(ctz(~live));
}

function endCappedGames(): void {
  let oldest: u32 = 0;
  for (let lanes = live; lanes !== 0; lanes &= lanes - 1) {
    const rounds = round - load<u32>(BEGAN + 4 * ctz(lanes));
    if (rounds === maxRounds) beginGame(ctz(lanes));
    else oldest = max(oldest, rounds);
  }
  nextCap = round + maxRounds - oldest;
}

/** Leaves the lane idle if no more games are wanted. */
@inline function beginGame(lane: i32): void {
  if (begun < games && f64(turns) < maxTurns) {
    begun++;
    live |= 1 << lane;
    store<u32>(BEGAN + 4 * lane, round);
    const fresh = (sentHome & 3) === SKIP_OWED ? sentHome - 1 : sentHome;
    for (let seat = 0; seat < players; seat++) store<u16>(PIECES + seat * ROW + 2 * lane, fresh);
  } else live &= ~(1 << lane);
}

@inline function increment(count: usize): void {
  store<u32>(count, load<u32>(count) + 1);
}
