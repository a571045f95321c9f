// Hands each game of a schedule its result, and knows which results no game has asked for.
import { NOBODY, pairKey, type Game } from '../formats/pairings.ts';
import { isElimination, type Plan, type Played, type Points } from '../model.ts';

export class ResultBook {
  readonly #plan: Plan;
  /** By pair, in the file's order. */
  readonly #unclaimed = new Map<number, Played[]>();
  /** By round and pair. */
  readonly #claimed = new Map<number, Played | undefined>();

  constructor(plan: Plan) {
    this.#plan = plan;
    for (const result of plan.results) {
      const key = pairKey(result.players, plan.entrants.length);
      const ofPair = this.#unclaimed.get(key) ?? [];
      this.#unclaimed.set(key, ofPair);
      ofPair.push(result);
    }
  }

  /** `round` counts from 0. Results that name no round go to a pair's meetings in the order in which those are asked for. */
  find(game: Game, round: number): Played | undefined {
    const count = this.#plan.entrants.length;
    const pair = pairKey(game, count);
    const key = round * count * count + pair;
    if (!this.#claimed.has(key))
      this.#claimed.set(key, this.#claim(pair, round) ?? forfeitIfWithdrawn(game, this.#plan));
    return this.#claimed.get(key);
  }

  listUnclaimed(): Played[] {
    return [...this.#unclaimed.values()].flat();
  }

  #claim(pair: number, round: number): Played | undefined {
    const results = this.#unclaimed.get(pair) ?? [];
    const named = results.findIndex((result) => result.round === round + 1);
    const at = named >= 0 ? named : results.findIndex((result) => result.round === undefined);
    return at < 0 ? undefined : results.splice(at, 1)[0];
  }
}

/**
 * If both have left, both lose; but in a knockout or bracket the later to leave goes on, to forfeit the next game.
 * They may have been shown that game already, after the other had left.
 */
export function forfeitIfWithdrawn(
  [first, second]: Game,
  { format, entrants }: Pick<Plan, 'format' | 'entrants'>,
): Played | undefined {
  const [firstLeft = Infinity, secondLeft = Infinity] = [
    entrants[first].withdrawn,
    entrants[second].withdrawn,
  ];
  if (firstLeft === secondLeft) return undefined;
  const forfeit = Math.max(firstLeft, secondLeft) < Infinity && !isElimination(format) ? 'both' : 'loser';
  return {
    players: firstLeft < secondLeft ? [second, first] : [first, second],
    drawn: false,
    forfeit,
    isImplied: true,
  };
}

/** Of a game that cannot be drawn. */
export function findWinner(result: Played | undefined): number | undefined {
  return result?.forfeit === 'both' ? NOBODY : result?.players[0];
}

export function findFate({ players, drawn, forfeit }: Played, entrant: number): Exclude<keyof Points, 'bye'> {
  if (drawn) return 'draw';
  return forfeit !== 'both' && players[0] === entrant ? 'win' : 'loss';
}
