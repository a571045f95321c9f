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
  /** By limit: the figure that came nearest to it. */
  readonly #nearest: (number | undefined)[] = [];
  readonly #findings = new Set<string>();

  constructor(design: Design) {
    const counts = listPlayerCounts(design);
    this.#isRange = counts.length > 1;
    this.#limits = withDefaultTarget(design.targets).flatMap((target) =>
      counts.flatMap((players) =>
        isJudged(target.metric, players, counts.length) ? split(target, players) : [],
      ),
    );
    this.#met = this.#limits.map(() => new Int32Array(this.#limits.length));
  }

  addBoard(range: readonly Figures[]): void {
    const met = this.#limits.flatMap((limit, index) => {
      const figure = readFigure(range, limit);
      if (figure === undefined) return [];
      this.#nearest[index] = Math[limit.side === 'min' ? 'max' : 'min'](
        this.#nearest[index] ?? figure,
        figure,
      );
      return meets(figure, limit) ? index : [];
    });
    for (const first of met) for (const second of met) this.#met[first][second]++;
  }

  /** For findings that alone kept a board that met the targets from being chosen. */
  addFindings(findings: readonly Finding[]): void {
    for (const { code } of findings) this.#findings.add(code);
  }

  /** What kept the nearest board, which has these figures, from its targets. Each metric is told of once. */
  explain(range: readonly Figures[]): Obstacle[] {
    const measureMiss = (limit: Limit): number => {
      const figure = readFigure(range, limit);
      if (figure === undefined) return Number.MAX_VALUE;
      return meets(figure, limit) ? 0 : Math.abs(figure - limit.value) / (figure + limit.value);
    };
    const missed = this.#limits
      .filter((limit) => measureMiss(limit) > 0)
      .sort((a, b) => measureMiss(b) - measureMiss(a));
    const obstacles: Obstacle[] = [];
    for (const limit of missed) {
      if (obstacles.some(({ limits }) => limits.some(({ metric }) => metric === limit.metric))) continue;
      const found =
        this.#findSpread(limit, range) ?? this.#findOutOfReach(limit) ?? this.#findConflict(limit);
      if (found) obstacles.push(found);
    }
    const findings = [...this.#findings].map((code): Obstacle => {
      const message = `Some boards met the targets, but made ${FINDING_WORDS[code] ?? 'some games never end'}, so they were left out.`;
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
      `${this.#describeConflict(low, high)} With ${pluralize(high.players, 'player')} it is ${formatDecimal(ratio, digits)} times ` +
      `what it is with ${low.players}, and the limits allow only ${formatDecimal(allowed, digits)} times. ` +
      `Widen the target to about ${describe(widened).limit}, or narrow the range of players.`;
    return { type: 'conflict', message, limits: [low, high] };
  }

  #findOutOfReach(limit: Limit): Obstacle | undefined {
    const index = this.#limits.indexOf(limit);
    if (this.#met[index][index] > 0) return undefined;
    const nearest = this.#nearest[index];
    const best = nearest === undefined ? '' : ` The nearest had ${describe(toTarget(limit), nearest).value}.`;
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

function meets(figure: number, { side, value }: Limit): boolean {
  return side === 'min' ? figure >= value : figure <= value;
}

type Aim = Pick<Verdict, 'metric' | 'players' | 'min' | 'max'>;

function toTarget({ metric, players, side, value }: Limit): Aim {
  return { metric, players, [side]: value };
}

function describe(aim: Aim, value: number | null = null): ReturnType<typeof describeTarget> {
  return describeTarget({ ...aim, value, interval: null, verdict: 'fail' });
}
