// Findings about games that drag.
import { pluralize } from '../../../core/prose.ts';
import { DICE } from '../../play/chances.ts';
import { sumOdds } from '../../play/compile.ts';
import type { Experience, Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { amount, nameSquares, toBounds } from './wording.ts';

const TAIL = { ratio: 5, graveRatio: 10, extraRounds: 20 };
const WAIT = { turns: 8, graveTurns: 15 };
const MOST_SQUARES_BLAMED = 3;

export function longTail({ figures: { medianRounds, p99Rounds }, experience }: Facts): Finding | null {
  if (!medianRounds || !p99Rounds) return null;
  const [typical, long] = [toBounds(medianRounds)[1], toBounds(p99Rounds)[0]];
  if (long < TAIL.ratio * typical || long - typical < TAIL.extraRounds) return null;
  const slides = pickWorst(
    (experience?.jumps ?? []).map(({ from, to, perGame }) => ({ square: from, harm: perGame * (from - to) })),
  );
  const half = `${amount(medianRounds)} round${medianRounds.value === 1 ? '' : 's'}`;
  return {
    code: 'long-tail',
    severity: long >= TAIL.graveRatio * typical ? 'problem' : 'remark',
    message: `Some games drag on. Half are over within ${half}, but one in a hundred takes ${amount(p99Rounds)} or more.`,
    advice:
      slides.length > 0
        ? `Players lose the most ground to ${nameSquares('slide', slides)}. Shorten ${slides.length > 1 ? 'them' : 'it'}, or add a ladder by which to catch up.`
        : 'Cut down on what holds players back again and again: traps, captures, or having to finish on an exact roll.',
    evidence: { medianRounds: medianRounds.value, p99Rounds: p99Rounds.value },
    squares: slides,
  };
}

export function longWait({ compiled, experience }: Facts): Finding | null {
  if (!experience) return null;
  const { longestWait } = experience.perGame;
  const [atLeast] = toBounds(longestWait);
  if (atLeast < WAIT.turns) return null;

  const isTrap = (square: number): boolean => compiled.marks[square]?.type === 'trap';
  const harms = experience.longestWaits.map(harmOfWait);
  const traps = harms.filter(({ square }) => isTrap(square));
  // Away from traps, a piece waits more than a turn only when its rolls are too long to finish.
  const nearFinish = harms.filter(({ square }) => !isTrap(square));
  const blameTraps = sumHarm(traps) >= sumHarm(nearFinish);
  const squares = pickWorst(blameTraps ? traps : nearFinish);
  const cause = blameTraps
    ? nameSquares('trap', squares)
    : 'the rule that the last square needs an exact roll';
  const likeliest = Math.max(...compiled.chances[DICE].odds);
  const easier = squares.some((square) => {
    const keys = compiled.trapKeys[square];
    return keys && sumOdds(compiled, keys) < likeliest;
  });
  return {
    code: 'long-wait',
    severity: atLeast >= WAIT.graveTurns ? 'problem' : 'remark',
    message:
      `In an average game, somebody goes ${amount(longestWait)} turns in a row without moving ` +
      `(from ${pluralize(experience.games, 'game')}). The main cause is ${cause}.`,
    advice: blameTraps
      ? `Remove ${cause}, or use ${squares.length > 1 ? 'skips, which cost' : 'a skip, which costs'} one turn only${easier ? ', or let a likelier roll open the way' : ''}.`
      : 'Set finish to overshoot, so that any roll past the end wins, or to bounce, so that pieces keep moving.',
    evidence: { longestWait: longestWait.value, games: experience.games },
    squares,
  };
}

interface Harm {
  square: number;
  harm: number;
}

function harmOfWait({ square, shareOfGames, meanTurns }: Experience['longestWaits'][number]): Harm {
  return { square, harm: shareOfGames * meanTurns };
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
