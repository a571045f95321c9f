// Lays out a knockout or a bracket as columns of boxes, each with two lines.
import {
  formatInteger,
  listGames,
  type BracketSlot,
  type ListedGame,
  type Tournament,
} from '@boardwright/engine';

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** An entrant, or the words that stand in for one. */
export type Line = { name: string; seed?: number; isThrough: boolean; remark: string } | { gap: string };

export interface Box {
  lines: Line[];
  /** Once both players are known. */
  board?: number;
  /** Whether it is known that it will send on no winner, and no loser. */
  lacks: { winner: boolean; loser: boolean };
}

export function layOutBracket(tournament: Tournament): {
  columns: { title: string; boxes: Box[] }[];
  thirdPlace?: Box;
} {
  const { bracket, rounds, roundCount, entrants } = tournament;
  const seeds = new Map(bracket?.seeds.map((name, index) => [name, index + 1]));
  const gone = new Set(entrants.filter(({ withdrawn }) => withdrawn).map(({ name }) => name));
  const games = rounds.map(listGames);

  /** `isEmpty` tells of a side with no name whether it will stay so. */
  function fill(
    { players, bye, winner }: BracketSlot,
    round: number,
    isEmpty: (side: number) => boolean,
  ): Box {
    const game = games.at(round)?.find((each) => each.players.every((name) => players.includes(name)));
    const isWalkover = bye && round > 0 && bracket !== null;
    const lines = players.map((name, side): Line => {
      if (name === null) return { gap: !isEmpty(side) ? 'To be decided' : isWalkover ? 'Nobody' : 'Bye' };
      const remark = game?.outcome
        ? describeOutcome(name, game, name === winner)
        : gone.has(name)
          ? 'withdrawn'
          : isWalkover
            ? 'walkover'
            : '';
      return { name, seed: seeds.get(name), isThrough: name === winner, remark };
    });
    const isVoid = game?.outcome === 'neither' || players.every((name, side) => !name && isEmpty(side));
    return { lines, board: game?.board, lacks: { winner: isVoid, loser: isVoid || bye } };
  }

  const all: Box[][] = [];
  const slots =
    bracket?.slots ?? rounds.map(({ byes }, round) => [...games[round].map(toSlot), ...byes.map(toByeSlot)]);
  for (const [round, column] of slots.entries()) {
    const feeders = bracket && all.at(-1);
    all.push(
      column.map((slot, at) => fill(slot, round, (side) => feeders?.[2 * at + side].lacks.winner ?? true)),
    );
  }
  const last = all.length - 1;
  return {
    columns: all.map((boxes, round) => {
      // Late entries and forfeits can leave a knockout's last rounds with other sizes than their names promise.
      const toGo = roundCount - 1 - round;
      const name = boxes.length === 2 ** toGo ? LAST_ROUNDS.at(toGo) : undefined;
      return { title: `Round ${round + 1}${name ? ` · ${name}` : ''}`, boxes };
    }),
    thirdPlace:
      bracket?.thirdPlace && fill(bracket.thirdPlace, last, (side) => all[last - 1][side].lacks.loser),
  };
}

function toSlot({ players, outcome }: ListedGame): BracketSlot {
  const winner = outcome === 'first' ? players[0] : outcome === 'second' ? players[1] : null;
  return { players, bye: false, winner };
}

function toByeSlot(name: string): BracketSlot {
  return { players: [name, null], bye: true, winner: name };
}

function describeOutcome(name: string, { players, forfeit, score }: ListedGame, hasWon: boolean): string {
  const word = hasWon ? 'won' : forfeit && { entered: 'forfeit', withdrawal: 'withdrawn' }[forfeit];
  return [word, score && formatInteger(score[players.indexOf(name)])].filter(Boolean).join(' ');
}
