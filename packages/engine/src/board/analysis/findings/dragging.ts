// Findings about games that drag.
import { formatList, pluralize } from '../../../core/prose.ts';
import { parseCard, type Card } from '../../model/cards.ts';
import { DICE } from '../../play/chances.ts';
import { sumOdds, type CompiledBoard } from '../../play/compile.ts';
import { chooseAction, travel, UNDRAWN } from '../../play/travel.ts';
import { estimateWaitRate } from '../experience.ts';
import type { Experience, Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { amount, labelSquares, listSetbacks, nameCard, nameSquares, percent, toBounds } from './wording.ts';

const TAIL = { ratio: 5, graveRatio: 10, extraRounds: 20 };
/** The share of games with a long wait. The classic board's exact finish gives one in about 7%. */
const LONG_WAIT_RATE = { noticeable: 0.2, grave: 0.5 };
/** A message also tells of waits of twice the long one, or of at least this many turns, where those are not rare. */
const VERY_LONG_WAIT = { turns: 10, leastRate: 0.05 };
const MOST_SQUARES_BLAMED = 3;

export function longTail(facts: Facts): Finding | null {
  const { medianRounds, p99Rounds } = facts.figures;
  if (!medianRounds || !p99Rounds) return null;
  const [typical, long] = [toBounds(medianRounds)[1], toBounds(p99Rounds)[0]];
  if (long < TAIL.ratio * typical || long - typical < TAIL.extraRounds) return null;
  const { advice, squares } = blameTail(facts);
  const half = `${amount(medianRounds)} round${medianRounds.value === 1 ? '' : 's'}`;
  return {
    code: 'long-tail',
    severity: long >= TAIL.graveRatio * typical ? 'problem' : 'remark',
    message: `Some games drag on. Half are over within ${half}, but one in a hundred takes ${amount(p99Rounds)} or more.`,
    advice,
    evidence: { medianRounds: medianRounds.value, p99Rounds: p99Rounds.value },
    squares,
  };
}

function blameTail({ compiled, experience, isClassic }: Facts): Pick<Finding, 'advice' | 'squares'> {
  const jumps = (experience?.jumps ?? []).map(({ from, to, perGame }) => ({
    square: from,
    harm: perGame * (from - to),
  }));
  const card = experience && findCostliestCard(compiled, experience);
  if (card && jumps.every(({ harm }) => harm < card.harm)) {
    const advice = `Players lose the most ground to ${nameCard(card, compiled.decks.size)}. Make it milder, or rarer.`;
    return { advice, squares: [] };
  }
  const squares = pickWorst(jumps);
  if (squares.length > 0) {
    const advice = `Players lose the most ground to ${nameSquares('slide', squares)}. Shorten ${squares.length > 1 ? 'them' : 'it'}, or add a ladder by which to catch up.`;
    return { advice, squares };
  }
  const setbacks = isClassic
    ? 'traps, captures, or having to finish on an exact roll'
    : formatList(listSetbacks(compiled), 'or');
  const advice = setbacks
    ? `Cut down on what holds players back again and again: ${setbacks}.`
    : 'Make the moves more alike in length, so that less hangs on a few lucky ones.';
  return { advice, squares };
}

/** The kind of card that takes away the most squares in a game. Where it is drawn is estimated from the landings. */
function findCostliestCard(
  { rules, moves, squares }: CompiledBoard,
  { cards = [], landings }: Experience,
): { deck: string; card: string; harm: number } | undefined {
  const measureLoss = (deck: string, card: Card | undefined): number => {
    if (card?.type !== 'back' && card?.type !== 'to') return 0;
    let [visits, lost] = [0, 0];
    for (let square = rules.start; square < squares; square++) {
      const move = moves[square];
      if (deck !== rules.deck && !(move?.type === 'draw' && move.deck === deck)) continue;
      const end = card.type === 'to' ? card.to : square - card.steps;
      visits += landings[square];
      lost += landings[square] * Math.max(0, square - Math.max(rules.start, end === 'start' ? 0 : end));
    }
    return lost && lost / visits;
  };
  return cards
    .map(({ deck, card, perGame }) => ({ deck, card, harm: perGame * measureLoss(deck, parseCard(card)) }))
    .filter(({ harm }) => harm > 0)
    .sort((a, b) => b.harm - a.harm)
    .at(0);
}

/** Why a piece goes turns without moving. Of two that do equal harm, the earlier is blamed. */
const HOLD_UPS = [
  'start',
  'trap',
  'wait',
  'miss',
  'finish',
  'missCard',
  'block',
  'idleCard',
  'cancel',
] as const;
type HoldUp = (typeof HOLD_UPS)[number];

export function longWait(facts: Facts): Finding | null {
  const { experience, longWait: turns } = facts;
  const rate = experience && estimateWaitRate(experience, turns);
  if (!experience || !rate) return null;
  const [atLeast] = toBounds(rate);
  if (atLeast < LONG_WAIT_RATE.noticeable) return null;
  const veryLong = turns < VERY_LONG_WAIT.turns ? VERY_LONG_WAIT.turns : 2 * turns;
  const veryLongRate = estimateWaitRate(experience, veryLong);
  const worse =
    veryLongRate && veryLongRate.value >= VERY_LONG_WAIT.leastRate
      ? `, and for ${veryLong} turns or more in ${percent(veryLongRate)} of games`
      : '';

  const waits = experience.longestWaits.map(({ square, shareOfGames, meanTurns }) => ({
    square,
    harm: shareOfGames * meanTurns,
    holdUp: findHoldUp(facts, square, meanTurns),
  }));
  const worst = HOLD_UPS.map((holdUp) => ({
    holdUp,
    harms: waits.filter((wait) => wait.holdUp === holdUp),
  })).reduce((a, b) => (sumHarm(b.harms) > sumHarm(a.harms) ? b : a));
  const squares = pickWorst(worst.harms);
  const [cause, advice] = explainHoldUp(facts, worst.holdUp, squares);
  return {
    code: 'long-wait',
    severity: atLeast >= LONG_WAIT_RATE.grave ? 'problem' : 'remark',
    message:
      `Someone is stuck for ${pluralize(turns, 'turn')} or more in ${percent(rate)} of games${worse}. ` +
      `The main cause is ${cause}.`,
    advice,
    evidence: {
      longWait: turns,
      longWaitRate: rate.value,
      ...(worse && veryLongRate && { veryLongWait: veryLong, veryLongWaitRate: veryLongRate.value }),
      longestWait: experience.perGame.longestWait.value,
      games: experience.games,
    },
    squares,
  };
}

/** The likeliest reason for a wait of so many turns on a square. */
function findHoldUp({ compiled, experience, isClassic }: Facts, square: number, turns: number): HoldUp {
  const { marks, missedTurns, chances, turnChance, traits } = compiled;
  const mark = marks[square]?.type;
  if (mark === 'trap' && square === compiled.rules.start) return 'start';
  if (mark === 'trap' || mark === 'wait') return mark;
  if (isClassic) return 'finish';
  const cards = chances.flatMap(({ actions }) => actions);
  const longestMiss = cards.reduce((most, card) => Math.max(most, card.type === 'miss' ? card.turns : 0), 0);
  if (2 * Math.max(longestMiss, missedTurns[square]) >= turns)
    return longestMiss > missedTurns[square] ? 'missCard' : 'miss';
  if (canOverrun(compiled, square)) return 'finish';
  const blocked = experience?.perGame.blockedMoves?.value ?? 0;
  if (2 * blocked >= turns) return 'block';
  if (turnChance !== DICE) return 'idleCard';
  if (traits.turnHasMemory) return 'cancel';
  return blocked > 0 ? 'block' : longestMiss > 0 ? 'missCard' : 'miss';
}

/** Whether some roll or card is lost there, for going past the last square. */
function canOverrun(compiled: CompiledBoard, square: number): boolean {
  let isLost = false;
  for (let outcome = 0; outcome < compiled.earnsAnother.length; outcome++)
    travel(compiled, 0, square, chooseAction(compiled, square, outcome), UNDRAWN, (type, _seat, from) => {
      isLost ||= type === 'stay' && from === square;
    });
  return isLost;
}

function explainHoldUp(
  { board, compiled }: Facts,
  holdUp: HoldUp,
  squares: number[],
): [cause: string, advice: string] {
  const [plural, them] = squares.length > 1 ? ['s', 'them'] : ['', 'it'];
  switch (holdUp) {
    case 'start': {
      const mark = compiled.marks[compiled.rules.start];
      return [
        `having to roll ${mark?.type === 'trap' ? mark.roll : 'the right throw'} to start`,
        'Let more throws start a piece, as in "trap 1 or 6", or let everyone start at once.',
      ];
    }
    case 'trap': {
      const cause = nameSquares('trap', squares);
      const likeliest = Math.max(...compiled.chances[DICE].odds);
      const easier = squares.some((square) => {
        const keys = compiled.trapKeys[square];
        return keys && sumOdds(compiled, keys) < likeliest;
      });
      return [
        cause,
        `Remove ${cause}, or use ${plural ? 'skips, which cost' : 'a skip, which costs'} one turn only${easier ? ', or let a likelier roll open the way' : ''}.`,
      ];
    }
    case 'wait':
      return [
        `the waiting square${plural} on ${labelSquares(board, squares, 'and')}`,
        `Have ${them} cost a fixed number of turns, such as "miss 2", or remove ${them}.`,
      ];
    case 'miss':
      return [
        `the turns missed on ${labelSquares(board, squares, 'and')}`,
        'Have players miss fewer turns there.',
      ];
    case 'missCard':
      return ['cards that cost turns', 'Have those cards cost fewer turns, or use fewer of them.'];
    case 'block':
      return [
        'the rule that a move may not end on another piece',
        'Let pieces share a square, or make the squares where pieces gather safe.',
      ];
    case 'idleCard':
      return ['cards that leave a piece where it is', 'Use fewer of those cards, or more that move forward.'];
    case 'cancel':
      return [
        'turns that are undone',
        'Have a third such throw in a row just end the turn, or let fewer throws earn another roll.',
      ];
    case 'finish':
      return compiled.turnChance === DICE
        ? [
            'the rule that the last square needs an exact roll',
            'Let any roll past the end win, or have pieces bounce back from it so that they keep moving.',
          ]
        : [
            'the rule that the last square needs just the right card',
            'Let any card that leads past the end win.',
          ];
  }
}

interface Harm {
  square: number;
  harm: number;
}

function sumHarm(harms: readonly Harm[]): number {
  return harms.reduce((sum, { harm }) => sum + harm, 0);
}

/** The few squares that do the most harm, rising. One that does under a quarter of the worst's is not worth naming. */
function pickWorst(harms: readonly Harm[]): number[] {
  return harms
    .filter(({ harm }) => harm > 0)
    .sort((a, b) => b.harm - a.harm)
    .filter(({ harm }, index, [worst]) => index < MOST_SQUARES_BLAMED && harm >= worst.harm / 4)
    .map(({ square }) => square)
    .sort((a, b) => a - b);
}
