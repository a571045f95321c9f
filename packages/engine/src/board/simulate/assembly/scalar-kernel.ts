// AssemblyScript, compiled by scripts/kernel.ts. It plays the very games of ../../play/interpreter.ts, draw for draw,
// from tables that ../scalar-kernel.ts fills. The steps are those of the manual.
import { beginDealing, chanceAt, draw, RANDOM } from './scalar-chances';
export { RANDOM, setChance, setHalves } from './scalar-chances';

/** Gives an entry of `travels`, or one of a row by card. `card` is −1 if none has been drawn. */
declare function findTravel(from: i32, outcome: i32, card: i32): i32;
declare function countLongGame(rounds: u32): void;

// One word says what a square or an outcome does. A piece is the word of its square, with the turns that it still owes.
const SQUARE = (1 << 14) - 1;
export const TRAP = 1 << 14;
export const WAIT = 1 << 15;
export const MISS_A_TURN = 1 << 16;
const OWED = 0xff * MISS_A_TURN;
/** Pieces meet there. */
export const EXCLUSIVE = 1 << 24;
/** Every square has this but the last, and those with an effect for step 8. */
export const PLAIN = 1 << 25;
export const AGAIN = 1 << 26;
export const SWAP_LEADER = 1 << 27;
export const SWAP_LAST = 1 << 28;
export const EARNS_ANOTHER = 1 << 29;
// A travel is 0 until it is known. Then it is the word of the square where it ends, or one of these.
export const WINS_GAME = 1 << 30;
export const LANDS_NOWHERE = SQUARE;
/** The rest of the word is a deck, and above `DECK_BITS` the place of a row of travels by card. */
export const NEEDS_CARD = 1 << 31;
const DECK_BITS = 5;

// In the order of the lists in ../scalar-kernel.ts.
enum Capture { start, none, swap, block }
enum Third { move, forfeit, restart, cancel }

/** How a turn ends the game. `cut`: it has run out of rolls. */
enum Ending { none, won, cut }

const MOST_PLAYERS = 10;
const MOST_SQUARES = 10_001;
const SHORT_GAME = 1024;
/** How many missed turns count as one roll. See `countWork` in ../tally.ts. */
const TURNS_IN_A_ROLL = 3;

// By square.
export const WORDS = memory.data(4 * MOST_SQUARES, 4);
/** For a trap: the address of a byte for each outcome of the dice, 1 if it opens the trap. */
export const TRAP_KEYS = memory.data(4 * MOST_SQUARES, 4);
export const DEADLOCKS = memory.data(4 * MOST_SQUARES, 4);
/** How many pieces stand there. */
const CROWDS = memory.data(MOST_SQUARES);

// By seat.
export const WINS = memory.data(4 * MOST_PLAYERS, 4);
const PIECES = memory.data(4 * MOST_PLAYERS, 4);
/** Under `cancel`: the pieces as the turn began. */
const BEGAN = memory.data(4 * MOST_PLAYERS, 4);

/** By rounds, below `SHORT_GAME`. */
export const LENGTHS = memory.data(4 * SHORT_GAME, 4);

let players = 0, start = 0, capture = 0, third = 0, walksFromTrap = false;
let interact = false, waitingSquares = 0, canDeadlock = false, turnChance = 0;
/** By square and then outcome of the turn's chance. */
let travels: usize = 0;

export let games: u32 = 0, deadlocked: u32 = 0, work: f64 = 0, longestShortGame: u32 = 0;
// The game under way.
let round: u32 = 0, mover = 0, rollsLeft: i64 = 0;

/** Gives zeroed bytes, which last until the next `clearBoard`. */
export function allocate(bytes: i32): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return address;
}

export function clearBoard(): void {
  heap.reset();
}

export function setRules(
  squares: i32, home: i32, chance: i32, captureRule: i32, thirdRule: i32, walks: bool, piecesInteract: bool, waits: i32,
): void {
  start = home; turnChance = chance; capture = captureRule; third = thirdRule; walksFromTrap = walks;
  interact = piecesInteract; waitingSquares = waits;
  travels = allocate(4 * squares * chanceAt(chance).outcomes);
}

export function begin(seats: i32): void {
  players = seats;
  canDeadlock = players <= waitingSquares;
  if (deadlocked) memory.fill(DEADLOCKS, 0, 4 * MOST_SQUARES);
  games = deadlocked = 0;
  work = 0;
  memory.fill(WINS, 0, 4 * MOST_PLAYERS);
  memory.fill(LENGTHS, 0, 4 * (longestShortGame + 1));
  longestShortGame = 0;
}

/** Plays on towards `count` games or `maxWork`, and says whether any remain. Returning often lets V8 swap in optimised code. */
export function playGames(count: u32, maxRounds: u32, rollsInAGame: f64, maxWork: f64): bool {
  const limit = i64(min(rollsInAGame, 9e18)), pause = work + 100_000;
  for (; games < count && work < maxWork; games++) {
    if (work > pause) return true;
    beginDealing();
    const fresh = getWord(start) & ~OWED;
    for (let seat = 0; seat < players; seat++) store<i32>(4 * seat, fresh, PIECES);
    store<u8>(start, players, CROWDS);
    rollsLeft = limit;
    playGame(maxRounds);
    work += f64(max(limit - rollsLeft, i64(min(round, maxRounds) - 1) * players / TURNS_IN_A_ROLL));
    store<u8>(start, 0, CROWDS);
    for (let seat = 0; seat < players; seat++) store<u8>(getPiece(seat) & SQUARE, 0, CROWDS);
  }
  return false;
}

@inline function playGame(maxRounds: u32): void {
  const chance = chanceAt(turnChance);
  round = 1;
  mover = 0;
  while (!(canDeadlock && isDeadlocked())) {
    if (mover === players) { mover = 0; round++; }
    if (round <= maxRounds && chance.size) {
      if (chance.cards) interact ? dealTogether(maxRounds) : dealApart(maxRounds);
      else interact ? rollTogether(maxRounds) : rollApart(maxRounds);
    }
    if (round > maxRounds) return;
    const ending = playTurn(mover);
    if (ending === Ending.won) countWin(mover, round);
    if (ending !== Ending.none) return;
    mover++;
  }
  countDeadlock();
}

// Inlined with constant flags, `playPlainTurns` becomes a loop for each kind of board.
export function rollApart(maxRounds: u32): void { playPlainTurns(maxRounds, false, false); }
export function rollTogether(maxRounds: u32): void { playPlainTurns(maxRounds, false, true); }
export function dealApart(maxRounds: u32): void { playPlainTurns(maxRounds, true, false); }
export function dealTogether(maxRounds: u32): void { playPlainTurns(maxRounds, true, true); }

/**
 * A short cut for `playTurn`, through the turns that are missed, or take one draw and move no other piece. It stops
 * before any other, having drawn nothing for it. It calls no function, so the generator can stay in registers.
 */
@inline function playPlainTurns(maxRounds: u32, deals: bool, together: bool): void {
  const chance = chanceAt(turnChance), pile = deals ? chance.cards : chance.pile;
  const table = travels, outcomes = chance.outcomes, lastSeat = 4 * players;
  const unusual = PLAIN | NEEDS_CARD | (canDeadlock ? WAIT : 0);
  const captures = capture === Capture.block ? 0 : -1;
  let size = deals ? chance.left : chance.size;
  let a = load<u32>(RANDOM), b = load<u32>(RANDOM, 4), c = load<u32>(RANDOM, 8), counter = load<u32>(RANDOM, 12);
  const lastDraw = counter + u32(min(rollsLeft, deals ? i64(size) : i64(1 << 30)));
  let seat = 4 * mover;
  while (true) {
    const piece = load<i32>(seat, PIECES), from = piece & SQUARE;
    let isMissed = false;
    if (piece & (OWED | WAIT | TRAP)) {
      if (piece & OWED) store<i32>(seat, piece - MISS_A_TURN, PIECES);
      else if (piece & TRAP) break;
      isMissed = (piece & OWED) !== 0 || (together && countCrowd(piece) === 1);
    }
    if (!isMissed) {
      const bits = a + b + counter, product = u64(bits) * size;
      if (u32(product) < size) break;
      if (counter === lastDraw) break;
      const place = pile + 2 * u32(product >> 32);
      let to = load<i32>(table + 4 * (from * outcomes + load<u16>(place)));
      if ((to & unusual) !== PLAIN) break;
      if (together) {
        // Blocks are too common, and too random, for a branch.
        const crowd = countCrowd(to), meets = -(crowd * (to & EXCLUSIVE)) >> 31;
        if (meets & captures) break;
        store<u8>(to & SQUARE, crowd + 1 + meets, CROWDS);
        store<u8>(from, countCrowd(from) - 1 - meets, CROWDS);
        to ^= (to ^ piece) & meets;
      }
      store<i32>(seat, to, PIECES);
      if (deals) store<u16>(place, load<u16>(pile + 2 * --size));
      a = b ^ (b >> 9); b = c + (c << 3); c = rotl(c, 21) + bits; counter++;
    }
    if ((seat += 4) === lastSeat) {
      seat = 0;
      if (++round > maxRounds) break;
    }
  }
  mover = seat >> 2;
  rollsLeft -= counter - load<u32>(RANDOM, 12);
  if (deals) chance.left = size;
  store<u32>(RANDOM, a); store<u32>(RANDOM, b, 4); store<u32>(RANDOM, c, 8); store<u32>(RANDOM, counter, 12);
}

/** Steps 1 to 3, and then the rest. */
@inline function playTurn(seat: i32): Ending {
  const piece = getPiece(seat);
  if (piece & OWED) store<i32>(4 * seat, piece - MISS_A_TURN, PIECES);
  if (piece & OWED || isWaiting(piece)) return Ending.none;
  let outcome = -1;
  if (piece & TRAP) {
    if (!spendRoll()) return Ending.cut;
    outcome = draw(chanceAt(0));
    if (!load<u8>(load<usize>(4 * (piece & SQUARE), TRAP_KEYS) + outcome)) return Ending.none;
  }
  return move(seat, walksFromTrap ? outcome : -1);
}

@inline function spendRoll(): bool {
  if (rollsLeft === 0) return false;
  rollsLeft--;
  return true;
}

/** Steps 4 to 9. `outcome` is −1 unless the first roll has been made. */
@inline function move(seat: i32, outcome: i32): Ending {
  const chance = chanceAt(turnChance);
  if (third === Third.cancel) for (let each = 0; each < players; each++) store<i32>(4 * each, getPiece(each), BEGAN);
  let earned = 0;
  while (true) {
    if (outcome < 0) {
      if (!spendRoll()) return Ending.cut;
      outcome = draw(chance);
    }
    let action = chance.getAction(outcome);
    const earnsAnother = action & EARNS_ANOTHER;
    if (earnsAnother && third !== Third.move && ++earned === 3) return punishThirdRoll(seat);

    const from = getPiece(seat) & SQUARE;
    const entry = travels + 4 * (from * chance.outcomes + outcome);
    if (!load<i32>(entry)) learnTravel(entry, from, outcome, action);
    let to = load<i32>(entry);
    if (to < 0) {
      if (!spendRoll()) return Ending.cut;
      const deck = chanceAt(to & ((1 << DECK_BITS) - 1)), card = draw(deck);
      const byCard: usize = 4 * (((to & ~NEEDS_CARD) >> DECK_BITS) + card);
      if (!load<i32>(byCard)) store<i32>(byCard, findTravel(from, outcome, card));
      to = load<i32>(byCard);
      action = deck.getAction(card);
    }
    if (to === WINS_GAME) return Ending.won;

    let again = 0;
    if (to === LANDS_NOWHERE || meet(seat, to)) {
      if (to !== LANDS_NOWHERE) setPiece(seat, to);
      if (to & (SWAP_LEADER | SWAP_LAST)) swap(seat, to);
      if (action & (SWAP_LEADER | SWAP_LAST)) swap(seat, action);
      store<i32>(4 * seat, getPiece(seat) + (action & OWED), PIECES);
      again = (to | action) & AGAIN;
    }

    const piece = getPiece(seat);
    if (!(earnsAnother | again) || (piece | getWord(piece & SQUARE)) & (OWED | TRAP | WAIT)) return Ending.none;
    outcome = -1;
  }
}

function learnTravel(entry: usize, from: i32, outcome: i32, action: i32): void {
  let to = findTravel(from, outcome, -1);
  if (to < 0) to |= i32(allocate(4 * chanceAt(to & ~NEEDS_CARD).outcomes) >> 2) << DECK_BITS;
  else if (action || (to & EXCLUSIVE && (to & SQUARE) === from)) to &= ~PLAIN;
  store<i32>(entry, to);
}

function punishThirdRoll(seat: i32): Ending {
  if (third === Third.restart) setPiece(seat, getWord(start));
  if (third === Third.cancel) for (let each = 0; each < players; each++) setPiece(each, load<i32>(4 * each, BEGAN));
  return Ending.none;
}

/** Step 6. Says whether the mover may go on to the square. */
@inline function meet(seat: i32, to: i32): bool {
  if (!(to & EXCLUSIVE) || !countCrowd(to)) return true;
  for (let other = 0; other < players; other++) {
    if ((getPiece(other) ^ to) & SQUARE || other === seat) continue;
    if (capture === Capture.block) return false;
    setPiece(other, getWord(capture === Capture.swap ? getPiece(seat) & SQUARE : start));
    break;
  }
  return true;
}

function swap(seat: i32, word: i32): void {
  const sign = word & SWAP_LEADER ? 1 : -1, here = getPiece(seat) & SQUARE;
  // The furthest square and then the nearest seat, as one number, so that the loop has no branch to mispredict.
  let best = 0;
  for (let each = 0; each < players; each++) {
    const steps = each - seat + select(players, 0, each < seat);
    best = max(best, 16 * sign * ((getPiece(each) & SQUARE) - here) - steps);
  }
  if (best === 0) return;
  const next = seat + (-best & 15), other = next - select(players, 0, next >= players);
  const there = getPiece(other) & SQUARE;
  store<i32>(4 * seat, getWord(there), PIECES);
  store<i32>(4 * other, getWord(here), PIECES);
}

@inline function isDeadlocked(): bool {
  for (let seat = 0; seat < players; seat++) if (!isWaiting(getPiece(seat))) return false;
  return true;
}

@inline function isWaiting(piece: i32): bool {
  return (piece & WAIT) !== 0 && countCrowd(piece) === 1;
}

function countDeadlock(): void {
  deadlocked++;
  for (let seat = 0; seat < players; seat++) increment(DEADLOCKS + 4 * (getPiece(seat) & SQUARE));
}

function countWin(seat: i32, rounds: u32): void {
  increment(WINS + 4 * seat);
  if (rounds >= u32(SHORT_GAME)) { countLongGame(rounds); return; }
  increment(LENGTHS + 4 * rounds);
  longestShortGame = max(longestShortGame, rounds);
}

@inline function getWord(square: i32): i32 { return load<i32>(4 * square, WORDS); }
@inline function getPiece(seat: i32): i32 { return load<i32>(4 * seat, PIECES); }
@inline function countCrowd(word: i32): i32 { return load<u8>(word & SQUARE, CROWDS); }
@inline function increment(count: usize): void { store<u32>(count, load<u32>(count) + 1); }

@inline function setPiece(seat: i32, piece: i32): void {
  if (interact) {
    const before = getPiece(seat);
    store<u8>(before & SQUARE, countCrowd(before) - 1, CROWDS);
    store<u8>(piece & SQUARE, countCrowd(piece) + 1, CROWDS);
  }
  store<i32>(4 * seat, piece, PIECES);
}
