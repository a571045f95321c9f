// The kit's legend: each kind of square that the board has, where it is, and what a player does there.
import {
  capitalize,
  EFFECT_TYPES,
  formatInteger,
  formatList,
  isJump,
  writeEffect,
} from '@boardwright/engine';
import type { Board, EffectType, Placement } from '@boardwright/engine';
import { chooseDetail } from '../board/picture/draw.ts';
import { drawOpening, drawSample, frameBadge } from '../board/picture/icons.ts';
import { nameSquare, type LegendEntry } from '../board/picture/legend.ts';
import {
  deckHas,
  describeDraw,
  describeGoingAgain,
  describeThrow,
  joinSentences,
  surveyBoard,
  type Survey,
} from './phrases.ts';

export interface SquareRule extends LegendEntry {
  where: string;
}

/** The picture shows the rest. */
const MAX_SQUARES_NAMED = 24;

interface Context extends Survey {
  /** Jumps are drawn as arrows. */
  crowded: boolean;
  /** The squares of this entry differ in the number on their badge. */
  varies: boolean;
}

type Explain<Own> = (placement: Own, context: Context) => [name: string, meaning: string];

const EXPLAIN: { [Type in EffectType]: Explain<Extract<Placement, { type: Type }>> } = {
  ladder: (_, { crowded }) => [
    'Ladder',
    crowded
      ? 'Follow the solid arrow forward to its point.'
      : 'If you land on its foot, the round arrow, climb to the other end.',
  ],
  slide: (_, { crowded }) => [
    'Slide',
    crowded
      ? 'Follow the dashed arrow back to its point.'
      : 'If you land on the snake’s head, slide back to its tail.',
  ],
  repeat: (_, { board: { rules }, turnDeck, hasCard }) => [
    'Same again',
    joinSentences(
      'Move the same number of squares again.',
      (rules.finish === 'bounce' || hasCard('back')) &&
        'If you were counting backwards, keep going backwards.',
      (rules.opening !== undefined || (turnDeck && deckHas(turnDeck, 'to', 'next'))) &&
        'If you came without counting any squares, stay here.',
    ),
  ],
  draw({ deck: name }, { decks, hasCard }) {
    const [deck] = decks.filter((each) => each.name === name);
    return [
      deck.isSpinner ? 'Spin' : 'Take a card',
      joinSentences(
        `${capitalize(describeDraw(deck))}, and do what it says.`,
        hasCard('to', 'next', 'forward', 'back') && 'Squares like this work only once in a move.',
      ),
    ];
  },
  trap({ roll: thrown }, context) {
    const { board, roll, turnDeck, varies } = context;
    const key = varies ? 'the number on its padlock' : describeThrow(thrown, context);
    const then =
      board.rules.trapRoll === 'walk'
        ? `move by that same ${roll}`
        : turnDeck
          ? describeDraw(turnDeck)
          : `${roll} again and move`;
    return [
      'Trap',
      `You are stuck until you ${roll} ${key}. Try once on each turn. When you get it, ${then}.`,
    ];
  },
  skip: () => ['Miss a turn', 'Sit out your next turn.'],
  miss: ({ turns }, { varies }) =>
    varies
      ? ['Miss turns', 'Sit out as many turns as the square shows.']
      : [`Miss ${turns} turns`, `Sit out your next ${turns} turns.`],
  wait: (_, { board }) => [
    'Waiting square',
    board.players > 1
      ? 'You cannot move while you are alone here. If another counter is with you when your turn comes, play as usual.'
      : 'With nobody to join you, you cannot leave.',
  ],
  again: (_, context) => ['Go again', `${capitalize(describeGoingAgain(context))}, straight away.`],
  swap: (swap, { board }) => [
    'Change places',
    joinSentences(
      swap.with === 'leader'
        ? 'If anyone is ahead of you, change places with whoever is furthest ahead.'
        : 'If anyone is behind you, change places with whoever is furthest behind.',
      board.players > 2 && 'If several are level, take the one who plays next.',
    ),
  ],
  safe: () => ['Safe square', 'Any number of counters can share this square.'],
  stop: (_, { board, hasSquare, hasCard }) => [
    'Stop',
    joinSentences(
      'When you are counting forward, stop here even if you have squares left to go.',
      (hasSquare('ladder') || hasCard('to', 'next') || board.rules.opening !== undefined) &&
        'You can pass it if you are sent straight to a square beyond.',
    ),
  ],
};

/** Squares share an entry if they do the same, or differ only in what the picture shows. */
function findEntryKey(placement: Placement): string {
  const isShown =
    isJump(placement) ||
    placement.type === 'miss' ||
    (placement.type === 'trap' && typeof placement.roll === 'number');
  return isShown ? placement.type : writeEffect(placement);
}

function locate(board: Board, alike: Placement[]): string {
  const name = (square: number): string =>
    square === board.rules.start ? 'START' : nameSquare(board, square);
  const named = alike
    .toSorted((a, b) => a.square - b.square)
    .slice(0, MAX_SQUARES_NAMED)
    .map((each) => (isJump(each) ? `${name(each.square)}\u00a0to\u00a0${name(each.to)}` : name(each.square)));
  const left = alike.length - named.length;
  const list = formatList(left > 0 ? [...named, `${formatInteger(left)} more`] : named, 'and');
  return `${isJump(alike[0]) ? 'From' : 'On'} ${list}`;
}

export function explainSpecialSquares(board: Board): SquareRule[] {
  const survey = surveyBoard(board);
  const { crowded } = chooseDetail(survey.placements);
  const groups = new Map<string, Placement[]>();
  for (const placement of EFFECT_TYPES.flatMap((type) =>
    survey.placements.filter((each) => each.type === type),
  )) {
    const alike = groups.get(findEntryKey(placement));
    if (alike) alike.push(placement);
    else groups.set(findEntryKey(placement), [placement]);
  }
  const effects = [...groups.values()].map((alike) => {
    const [first] = alike;
    const varies = new Set(alike.map(writeEffect)).size > 1;
    const [name, meaning] = (EXPLAIN[first.type] as Explain<Placement>)(first, {
      ...survey,
      crowded,
      varies,
    });
    return {
      icon: drawSample(first, crowded, Object.keys(board.decks ?? {})),
      name,
      meaning,
      where: locate(board, alike),
    };
  });
  const openings = Object.entries(board.rules.opening ?? {}).map(([thrown, square]) => ({
    icon: frameBadge(drawOpening(thrown)),
    name: 'Flying start',
    meaning: `You come here if you ${survey.roll} ${describeThrow(thrown, survey)} from START.`,
    where: `On ${nameSquare(board, square)}`,
  }));
  return [...effects, ...openings];
}
