// Says why a brief was not met, from what the boards that a search tried were like.
import { capitalize, formatDecimal, pluralize } from '../../core/prose.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import { describeTarget } from '../../core/targets/target-words.ts';
import type { Target } from '../../core/targets/target.ts';
import { isJudged, withDefaultTarget } from '../analysis/metrics.ts';
import type { Figures, Finding } from '../analysis/schema.ts';
import type { Board } from '../model/board.ts';
import { listPlayerCounts, type BoardMetric, type Design } from '../model/design.ts';
import { listPlacements } from '../model/placements.ts';
import { LayoutFaults, type Layout } from './layout-faults.ts';
import { explainImpossibleLayout } from './taste.ts';

/** One side of a target, at one count of players. */
export interface Limit {
  metric: BoardMetric;
  players: number;
  side: 'min' | 'max';
  value: number;
}

export interface Obstacle {
  /** Limits that pull against each other, one that no board met, a finding in the way, or a layout that is not kept. */
  type: 'conflict' | 'out-of-reach' | 'finding' | 'layout';
  /** Whole sentences, in a designer's words. */
  message: string;
  limits: Limit[];
}

/** Of the boards that meet one limit, so few meet another that the rest may be the luck of a small sample. */
const HARDLY_ANY = 0.03;

/** In the terms of `measureMiss`. */
const CLEAR_MISS = 0.03;
const MUCH_NEARER = 0.75;

const FINDING_WORDS: Partial<Record<string, string>> = {
  'seat-edge': 'one seat win too often',
  'long-tail': 'some games drag on',
  'long-wait': 'players wait too long',
  'rare-jumps': 'a jump go almost unused',
  'nothing-happens': 'too little happen',
};

export function explainLayout(board: Board, layout: Layout): Obstacle[] {
  const faults = new LayoutFaults(listPlacements(board), layout).describe();
  return [...faults, ...(faults.length > 0 ? explainImpossibleLayout(board, layout) : [])].map(
    toLayoutObstacle,
  );
}

export function toLayoutObstacle(message: string): Obstacle {
  return { type: 'layout', message, limits: [] };
}

export class SearchRecord {
  readonly #limits: Limit[];
  readonly #isRange: boolean;
  /** How many boards met both of two limits, or on the diagonal one. */
  readonly #met: Int32Array[];
  /** By limit: the figures of the board that came nearest to it. */
  readonly #nearest: (readonly Figures[] | undefined)[];
  readonly #findings = new Map<string, Finding>();

  constructor(design: Design) {
    const counts = listPlayerCounts(design);
    this.#isRange = counts.length > 1;
    this.#limits = withDefaultTarget(design.targets).flatMap((target) =>
      counts.flatMap((players) =>
        isJudged(target.metric, players, counts.length) ? split(target, players) : [],
      ),
    );
    this.#met = this.#limits.map(() => new Int32Array(this.#limits.length));
    this.#nearest = this.#limits.map(() => undefined);
  }

  addBoard(range: readonly Figures[]): void {
    const misses = this.#limits.map((limit) => measureMiss(range, limit));
    const met = misses.flatMap((miss, index) => (miss === 0 ? index : []));
    for (const first of met) for (const second of met) this.#met[first][second]++;
    for (const [index, nearest] of this.#nearest.entries())
      if (!nearest || misses[index] < measureMiss(nearest, this.#limits[index])) this.#nearest[index] = range;
  }

  /** For findings that alone kept a board that met the targets from being chosen. */
  addFindings(findings: readonly Finding[]): void {
    for (const finding of findings) this.#findings.set(finding.code, finding);
  }

  wasInTheWay({ code }: Finding): boolean {
    return this.#findings.has(code);
  }

  /** What kept the nearest board, which has these figures, from its targets. Each metric is told of once. */
  explain(range: readonly Figures[]): Obstacle[] {
    const missed = this.#limits
      .filter((limit) => measureMiss(range, limit) > 0)
      .sort((a, b) => measureMiss(range, b) - measureMiss(range, a));
    const obstacles: Obstacle[] = [];
    for (const limit of missed) {
      if (obstacles.some(({ limits }) => limits.some(({ metric }) => metric === limit.metric))) continue;
      const found =
        this.#findSpread(limit, range) ?? this.#findOutOfReach(limit, range) ?? this.#findConflict(limit);
      if (found) obstacles.push(found);
    }
    const findings = [...this.#findings.values()].map(({ code, advice }): Obstacle => {
      const message = `Some boards met the targets, but made ${FINDING_WORDS[code] ?? 'some games never end'}, so they were left out. The advice for the last was: ${advice}`;
      return { type: 'finding', message, limits: [] };
    });
    return [...obstacles, ...findings];
  }

  /** A figure may grow with the players by more than its target's limits are apart. */
  #findSpread({ metric }: Limit, range: readonly Figures[]): Obstacle | undefined {
    const own = this.#limits.filter((limit) => limit.metric === metric && readFigure(range, limit));
    const [low, high] = (['min', 'max'] as const).map((side) => {
      const measureRoom = (limit: Limit): number =>
        ((readFigure(range, limit) ?? 0) / limit.value) ** (side === 'min' ? 1 : -1);
      return own
        .filter((limit) => limit.side === side)
        .sort((a, b) => measureRoom(a) - measureRoom(b))
        .at(0);
    });
    if (!low || !high || low.players === high.players) return undefined;
    const ratio = (readFigure(range, high) ?? 0) / (readFigure(range, low) ?? 1);
    const allowed = high.value / low.value;
    if (ratio <= allowed || allowed < 1) return undefined;
    const digits = formatDecimal(ratio, 1) === formatDecimal(allowed, 1) ? 2 : 1;
    const widened = {
      metric,
      players: high.players,
      min: low.value,
      max: Number((1.03 * low.value * ratio).toPrecision(2)),
    };
    const message =
      `${this.#describeConflict(low, high)} On the nearest board, with ${pluralize(high.players, 'player')} it is ${formatDecimal(ratio, digits)} times ` +
      `what it is with ${low.players}, and the limits allow only ${formatDecimal(allowed, digits)} times. ` +
      `Widen the target to about ${describe(widened).limit}, or narrow the range of players.`;
    return { type: 'conflict', message, limits: [low, high] };
  }

  /** A limit that no board met may still have been given up for the sake of another. */
  #findOutOfReach(limit: Limit, range: readonly Figures[]): Obstacle | undefined {
    const index = this.#limits.indexOf(limit);
    if (this.#met[index][index] > 0) return undefined;
    const nearest = this.#nearest[index] ?? range;
    const figure = readFigure(nearest, limit);
    const reached = describe(toTarget(limit), figure).value;
    const rival = this.#limits.find(
      (other, each) => this.#met[each][each] > 0 && measureMiss(nearest, other) > CLEAR_MISS,
    );
    if (rival && measureMiss(nearest, limit) < MUCH_NEARER * measureMiss(range, limit)) {
      const message = `${this.#describeConflict(limit, rival)} The board that came nearest to the first, with ${reached}, missed the second. Loosen one of them.`;
      return { type: 'conflict', message, limits: [limit, rival] };
    }
    const best = figure === undefined ? '' : ` The nearest had ${reached}.`;
    return {
      type: 'out-of-reach',
      message: `No board that was tried met the target for ${this.#name(limit)}.${best}`,
      limits: [limit],
    };
  }

  #findConflict(limit: Limit): Obstacle | undefined {
    const index = this.#limits.indexOf(limit);
    const together = this.#met[index];
    const rival = this.#limits
      .map((other, each) => ({ other, both: together[each], alone: this.#met[each][each] }))
      .filter(({ both, alone }) => both <= HARDLY_ANY * Math.min(together[index], alone) && alone > 0)
      .sort((a, b) => a.both - b.both || b.alone - a.alone)
      .at(0);
    if (!rival) return undefined;
    const message = `${this.#describeConflict(limit, rival.other)} ${rival.both > 0 ? 'Hardly any' : 'No'} board that was tried met both. Loosen one of them.`;
    return { type: 'conflict', message, limits: [limit, rival.other] };
  }

  #describeConflict(first: Limit, second: Limit): string {
    return `${capitalize(this.#name(first))} pulls against ${this.#name(second)}.`;
  }

  /** `mean time with 2 players (at least 10 minutes)`. */
  #name(limit: Limit): string {
    const words = describe(toTarget(limit));
    return `${words.name}${this.#isRange ? ` with ${pluralize(limit.players, 'player')}` : ''} (${words.limit})`;
  }
}

function split({ metric, ...limits }: Target<BoardMetric>, players: number): Limit[] {
  return (['min', 'max'] as const).flatMap((side) => {
    const value = limits[side];
    return value === undefined ? [] : { metric, players, side, value };
  });
}

function readFigure(range: readonly Figures[], { metric, players }: Limit): number | undefined {
  return range[players - range[0].players][metric]?.value;
}

/** From 0, where the limit is met, to 1, where there is no figure. */
function measureMiss(range: readonly Figures[], limit: Limit): number {
  const figure = readFigure(range, limit);
  if (figure === undefined) return 1;
  const beyond = limit.side === 'min' ? limit.value - figure : figure - limit.value;
  return beyond > 0 ? beyond / (figure + Math.abs(limit.value)) : 0;
}

type Aim = Pick<Verdict, 'metric' | 'players' | 'min' | 'max'>;

function toTarget({ metric, players, side, value }: Limit): Aim {
  return { metric, players, [side]: value };
}

function describe(aim: Aim, value: number | null = null): ReturnType<typeof describeTarget> {
  return describeTarget({ ...aim, value, interval: null, verdict: 'fail' });
}
