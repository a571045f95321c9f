// How to play, for a parent to read aloud. Each sentence follows the engine's interpreter, and is there only if the
// board needs it. What each kind of square does is in squares.ts.
import { capitalize, EFFECTS, formatList, isJump, pluralize } from '@boardwright/engine';
import type { EffectType, Rules, Slot } from '@boardwright/engine';
import { nameSquare } from '../board/picture/legend.ts';
import type { Game } from './game.ts';
import {
  describeDraw,
  describeGoingAgain,
  describeThrow,
  joinSentences,
  keep,
  nameSpinner,
  surveyBoard,
  type Maybe,
  type Survey,
} from './phrases.ts';

export interface Section {
  title: string;
  steps: string[];
}

export function writeInstructions({
  board,
  fewestPlayers,
}: Pick<Game, 'board' | 'fewestPlayers'>): Section[] {
  const survey = surveyBoard(board);
  return [
    { title: 'Getting ready', steps: explainSetUp(survey) },
    {
      title: 'On your turn',
      steps: [...explainMove(survey), ...explainLanding(survey), ...explainExtraGoes(survey)],
    },
    { title: survey.cards.length > 0 ? 'The cards' : 'The spinner', steps: explainCards(survey) },
    { title: 'Meeting other players', steps: board.players > 1 ? explainMeeting(survey) : [] },
    { title: 'Winning', steps: explainWinning(survey, fewestPlayers) },
  ].filter(({ steps }) => steps.length > 0);
}

function explainSetUp({ board, dice, decks, placements }: Survey): string[] {
  const { players, rules } = board;
  const needs = keep(
    players > 1 ? 'a counter for each player' : 'a counter',
    dice?.isSpinner && 'the number spinner',
    dice && !dice.isSpinner && (dice.count > 1 ? `${dice.count} ordinary dice` : 'an ordinary die'),
    ...decks.map(({ name, total, isSpinner }) =>
      isSpinner ? nameSpinner(name) : `the ${pluralize(total, `“${name}” card`)}`,
    ),
  );
  const piles = decks.filter(({ isSpinner }) => !isSpinner).length;
  const isOnStart = (...types: EffectType[]): boolean =>
    placements.some(({ square, type }) => square === rules.start && types.includes(type));
  return keep(
    `You need ${formatList(needs, 'and')}.`,
    piles === 1 && 'Shuffle the cards, and put them face down in a pile.',
    piles > 1 && 'Sort the cards by the name at the top. Shuffle each pile, and put it face down.',
    joinSentences(
      `Put ${players > 1 ? 'every' : 'your'} counter on START, ${rules.start === 0 ? 'just below square 1' : 'which is square 1'}.`,
      isOnStart('trap') && 'It is a trap, so you must get free before you can set off.',
      isOnStart('skip', 'miss', 'ladder', 'slide', 'draw', 'again', 'swap', 'repeat') &&
        'Its picture counts only if you come back to it.',
    ),
    players > 1 && 'Choose who goes first, and then take turns. The track follows the numbers.',
  );
}

function explainMove(survey: Survey): string[] {
  const { board, dice, turnDeck, roll } = survey;
  const several = dice !== undefined && dice.count > 1;
  const throwing = dice?.isSpinner
    ? `spin the number spinner${several ? ` ${dice.count === 2 ? 'twice' : `${dice.count} times`}` : ''}`
    : `roll the ${several ? 'dice' : 'die'}`;
  if (turnDeck) {
    return keep(
      `${capitalize(describeDraw(turnDeck))}, and do what it says.`,
      dice && `You ${throwing} only to get out of a trap.`,
    );
  }
  return [
    `${capitalize(throwing)}${several ? ', add up the numbers' : ''}, and move forward that many squares.`,
    ...Object.entries(board.rules.opening ?? {}).map(
      ([thrown, square]) =>
        `Whenever you are on START and ${roll} ${describeThrow(thrown, survey)}, go straight to square ${nameSquare(board, square)} instead.`,
    ),
  ];
}

function explainLanding({ board, placements, decks, hasSquare }: Survey): string[] {
  const findSquares = (slot: Slot): Set<number> =>
    new Set(placements.filter(({ type }) => EFFECTS[type].slot === slot).map(({ square }) => square));
  const [moves, marks] = [findSquares('move'), findSquares('mark')];
  const jumps = placements.filter(isJump);
  const isChained = jumps.some(({ to }) => moves.has(to));
  const canBeSent = decks.length > 0 || hasSquare('repeat') || jumps.some(({ to }) => marks.has(to));
  const jump = formatList(keep(hasSquare('ladder') && 'a ladder', hasSquare('slide') && 'a slide'), 'or');
  return keep(
    placements.length > 0 &&
      `If you land on a special square, do what the legend says${canBeSent ? ', even if you were sent there' : ''}.`,
    isChained &&
      (board.rules.chain === 'follow'
        ? `If ${jump} ends on a square that moves you on, make that move too.`
        : `But if ${jump} ends on a square that would move you on, stay there.`),
    [...moves].some((square) => marks.has(square)) &&
      'Where a square both moves you and does something else, move first. The rest counts only if you end up there.',
  );
}

const THIRD_TIME: Record<Rules['thirdInARow'], Maybe> = {
  move: undefined,
  forfeit: 'do not move: your turn is over',
  restart: 'go back to START, and your turn is over',
  cancel: 'your turn is over and undone: every counter goes back to where it was when the turn began',
};

function explainExtraGoes(survey: Survey): string[] {
  const { board, roll, hasSquare, hasCard } = survey;
  const { rollAgainOn, thirdInARow } = board.rules;
  const thrown = rollAgainOn !== null && describeThrow(rollAgainOn, survey);
  const hasAgain = hasSquare('again') || hasCard('again');
  const third = THIRD_TIME[thirdInARow];
  const holds = keep(
    (hasSquare('skip', 'miss') || hasCard('miss')) && 'have a turn to miss',
    hasSquare('skip', 'miss') &&
      thrown &&
      board.rules.finish === 'stay' &&
      'are still on a square that cost you a turn',
    hasSquare('trap') && 'are on a trap',
    hasSquare('wait') && 'are on a waiting square',
  );
  return keep(
    thrown &&
      joinSentences(
        `If you ${roll} ${thrown}, make your move and then ${roll} again.`,
        third && `But the third time that you ${roll} ${thrown} in one turn, ${third}.`,
        thirdInARow === 'cancel' && survey.cards.length > 0 && 'Cards that you took are not put back.',
        hasAgain && 'One move never earns more than one extra go.',
      ),
    (thrown || hasAgain) &&
      holds.length > 0 &&
      `Even with an extra go, do not ${describeGoingAgain(survey)} if, after your move, you ${formatList(holds, 'or')}.`,
  );
}

function explainCards({ board, decks, hasCard }: Survey): string[] {
  const piles = decks.filter(({ isSpinner }) => !isSpinner);
  const explainPiles = (shuffle: string, explain: (cards: string) => string): Maybe => {
    const names = piles.filter((deck) => deck.shuffle === shuffle).map(({ name }) => `“${name}”`);
    return (
      names.length > 0 && explain(names.length < piles.length ? `${formatList(names, 'or')} card` : 'card')
    );
  };
  const holds = (phrase: string): boolean => decks.some(({ cards }) => Object.hasOwn(cards, phrase));
  const isLenient = board.rules.finish === 'overshoot';
  return keep(
    explainPiles(
      'empty',
      (card) => `Put each used ${card} aside. When its pile runs out, shuffle them to make it again.`,
    ),
    explainPiles('always', (card) => `Put each used ${card} straight back, and shuffle its pile.`),
    hasCard('next') &&
      `For a colour, look forward from where you are. If there are not enough squares of that colour left, ${isLenient ? 'go to FINISH: you win' : 'stay where you are'}.`,
    hasCard('back') && 'You never go back further than START.',
    hasCard('swap') &&
      board.players > 1 &&
      joinSentences(
        holds('swap leader') && 'Change places with whoever is first only if they are ahead of you.',
        holds('swap last') && 'Change places with whoever is last only if they are behind you.',
        board.players > 2 && 'If several are level, take the one who plays next.',
      ),
  );
}

function explainMeeting({ board, placements, decks, hasSquare, hasCard }: Survey): string[] {
  const { capture, start } = board.rules;
  const shelters = keep(
    capture === 'swap' && 'START',
    hasSquare('safe') && 'a safe square',
    hasSquare('wait') && 'a waiting square',
  );
  const canReturn = hasCard('back', 'to') || placements.some((each) => isJump(each) && each.to === start);
  const rule = {
    none: 'Any number of counters can share a square.',
    start: 'If your move ends on another player’s square, their counter goes back to START.',
    swap: 'If your move ends on another player’s square, their counter goes to the square that you came from.',
    block: joinSentences(
      `If your move would end on another player’s square${canReturn ? ', even START' : ''}, stay where you were instead.`,
      decks.length > 0 && 'Whatever you drew for that move does not count.',
    ),
  }[capture];

  const isSwapped = capture === 'swap' || hasSquare('swap') || hasCard('swap');
  const isSentBack = capture === 'start';
  const reached = placements.filter(({ square }) => isSwapped || (isSentBack && square === start));
  const reaches = (...types: EffectType[]): boolean => reached.some(({ type }) => types.includes(type));
  const holds = keep(
    reaches('skip', 'miss') && 'costs turns',
    reaches('trap') && 'is a trap',
    reaches('wait') && 'is a waiting square',
  );
  const moved = `A counter that is ${formatList(keep(isSentBack && 'sent back', isSwapped && 'swapped'), 'or')}`;
  return keep(
    joinSentences(
      rule,
      capture !== 'none' && shelters.length > 0 && `But counters can share ${formatList(shelters, 'or')}.`,
    ),
    reached.length > 0 &&
      `${moved} ignores its new square${holds.length > 0 ? `, unless that square ${formatList(holds, 'or')}` : ''}.`,
    (isSwapped || isSentBack) &&
      (hasSquare('skip', 'miss') || hasCard('miss')) &&
      `${moved} is let off any turns that it still had to miss.`,
  );
}

const FINISH: Record<Rules['finish'], string> = {
  overshoot: 'You do not need the exact number.',
  bounce:
    'You need the exact number. If you have too many, count up to FINISH and then go backwards for the rest.',
  stay: 'You need the exact number. If you have too many, stay where you are.',
};

function explainWinning({ board, placements, turnDeck, hasCard }: Survey, fewestPlayers: number): string[] {
  const finish = `FINISH, square ${nameSquare(board, board.squares)}`;
  const waits = placements.filter(({ type }) => type === 'wait').length;
  return keep(
    joinSentences(
      board.players > 1 ? `The first player to reach ${finish}, wins.` : `You win when you reach ${finish}.`,
      (!turnDeck || hasCard('forward')) && FINISH[board.rules.finish],
    ),
    waits >= fewestPlayers &&
      'If every counter is alone on a waiting square, nobody can move, and the game ends with no winner.',
  );
}
