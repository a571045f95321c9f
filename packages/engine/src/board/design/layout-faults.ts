// Where a board departs from the `layout` of its brief.
import { formatList, pluralize } from '../../core/prose.ts';
import type { DesignBrief } from '../model/brief.ts';
import { EFFECTS, isJump, type EffectType, type Placement } from '../model/effects.ts';
import { placedBy, span, takenBy, type Edit } from './edits.ts';

export type Layout = NonNullable<DesignBrief['layout']>;

export const NO_LAYOUT: Layout = { counts: {} };

/** Counts the changes that a board needs to keep to a layout. */
export class LayoutFaults {
  readonly #layout: Layout;
  readonly #counts = new Map<string, number>();
  readonly #overlong: Placement[];

  constructor(placements: readonly Placement[], layout: Layout) {
    this.#layout = layout;
    for (const { type } of placements) this.#counts.set(type, this.#count(type) + 1);
    this.#overlong = placements.filter((each) => this.#isOverlong(each));
  }

  get total(): number {
    const types = Object.keys(this.#layout.counts);
    return types.reduce((sum, type) => sum + this.#countOutside(type), this.#overlong.length);
  }

  /** What an edit would add to `total`: below 0 if it mends a fault. */
  measureChange(edit: Edit): number {
    const [taken, placed] = [takenBy(edit), placedBy(edit)];
    const lengths = Number(this.#isOverlong(placed)) - Number(this.#isOverlong(taken));
    if (taken?.type === placed?.type) return lengths;
    const recount = (placement: Placement | undefined, by: number): number =>
      placement ? this.#countOutside(placement.type, by) - this.#countOutside(placement.type) : 0;
    return lengths + recount(taken, -1) + recount(placed, 1);
  }

  /** A sentence for each kind of fault. */
  describe(): string[] {
    const { counts, longestJump = Infinity } = this.#layout;
    const miscounts = Object.entries(counts)
      .filter(([type]) => this.#countOutside(type) > 0)
      .map(([type, { min, max }]) => {
        const has = pluralize(this.#count(type), EFFECTS[type as EffectType].noun);
        return `The board has ${has}, and the layout asks for ${min < max ? `${min} to ${max}` : min || 'none'}.`;
      });
    const starts = this.#overlong.map(({ square }) => square);
    const [jumps, spans] = starts.length > 1 ? ['jumps', 'span'] : ['jump', 'spans'];
    const overlong = `The ${jumps} from ${formatList(starts, 'and')} ${spans} more than the layout's ${pluralize(longestJump, 'square')}.`;
    return starts.length > 0 ? [...miscounts, overlong] : miscounts;
  }

  #count(type: string): number {
    return this.#counts.get(type) ?? 0;
  }

  #countOutside(type: string, extra = 0): number {
    const { min = 0, max = Infinity } = this.#layout.counts[type] ?? {};
    const count = this.#count(type) + extra;
    return Math.max(0, min - count, count - max);
  }

  #isOverlong(placement: Placement | undefined): boolean {
    return (
      placement !== undefined && isJump(placement) && span(placement) > (this.#layout.longestJump ?? Infinity)
    );
  }
}
