// A stored game, move by move. The engine plays it; this only notes what there is to show.
import { narrate, play, type Board, type GameEvent, type Move, type Replay } from '@boardwright/engine';

export interface Frame {
  /** The move that led here. The first frame has none. */
  move?: Move;
  /** Each seat's square. */
  positions: number[];
}

export function buildFrames(board: Board, { rolls, rounds }: Replay): Frame[] {
  const positions = Array<number>(board.players).fill(board.rules.start);
  const frames: Frame[] = [{ positions: [...positions] }];
  play(board, {
    rolls,
    maxRounds: rounds,
    onMove(move) {
      for (const { seat, to } of move.events) positions[seat - 1] = to;
      frames.push({ move, positions: [...positions] });
    },
  });
  return frames;
}

export const describeMove = (move: Move, board: Board): string =>
  `Round ${move.round}: seat ${move.seat} ${narrate(move, board)}.`;

/** What one piece does between two times, which are in milliseconds at normal speed. */
export interface Step {
  type: GameEvent['type'];
  seat: number;
  /** Those that it touches, in order. With none, it is only pointed out. */
  squares: number[];
  start: number;
  end: number;
  card?: string;
}

/** The time for each square, and the most for a whole step: a long walk or chain of jumps is sped up to fit. */
type Pace = [each: number, most: number];
const WALK: Pace = [130, 1200];
const RIDE: Pace = [650, 1950];
const PUSH: Pace = [400, 400];
const READ: Pace = [600, 600];
const PAUSE: Pace = [300, 300];

/** Null for an event that the step before it has already shown. */
const PACES: Record<GameEvent['type'], Pace | null> = {
  walk: WALK,
  bounce: WALK,
  leap: RIDE,
  jump: RIDE,
  restart: RIDE,
  cancel: RIDE,
  swap: RIDE,
  block: PUSH,
  capture: PUSH,
  card: READ,
  draw: READ,
  repeat: PAUSE,
  stop: PAUSE,
  again: PAUSE,
  skip: PAUSE,
  wait: PAUSE,
  held: PAUSE,
  freed: PAUSE,
  stay: PAUSE,
  forfeit: PAUSE,
  land: null,
  mark: null,
  win: null,
  deadlock: null,
};

/** A move of very many steps is sped up to take no longer. */
const LONGEST_MOVE = 10_000;

/** The move's events in order. The pieces of a swap, or of a cancelled turn, move together. */
export function planSteps({ events, seat: mover }: Move): Step[] {
  const steps: Step[] = [];
  for (const event of events) {
    const { type, seat, card } = event;
    const pace = PACES[type];
    if (!pace) continue;
    const last = steps.at(-1);
    const isWithLast = last && seat !== mover && last.type === type;
    const start = (isWithLast ? last.start : last?.end) ?? 0;
    const isChained = type === 'jump' && last?.type === type;
    const step = isChained ? last : { type, seat, squares: [] as number[], start, end: start, card };
    step.squares.push(...listSquares(event));
    step.end = step.start + Math.min(pace[1], pace[0] * Math.max(1, step.squares.length));
    if (!isChained) steps.push(step);
  }
  const scale = Math.min(1, LONGEST_MOVE / (steps.at(-1)?.end ?? 1));
  return steps.map((step) => ({ ...step, start: step.start * scale, end: step.end * scale }));
}

function listSquares({ type, from, to }: GameEvent): number[] {
  if (PACES[type] !== WALK) return from === to ? [] : [to];
  return Array.from({ length: Math.abs(to - from) }, (_, index) => from + (index + 1) * Math.sign(to - from));
}
