// The brief's layout: how many effects of each kind Tune and Generate may leave on the board.
import {
  EFFECT_TYPES,
  EFFECTS,
  formatList,
  isJump,
  listPlacements,
  pluralize,
  type Board,
  type EffectType,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { setLayout } from './draft.ts';
import { Field } from './Fields.tsx';
import { labelCount, LABELS } from './messages.ts';
import type { Session } from './use-session.ts';

const COMMON: EffectType[] = ['ladder', 'slide', 'trap', 'skip'];
const OTHERS = EFFECT_TYPES.filter((type) => !COMMON.includes(type));

function describeContents(board: Board): string {
  const placements = listPlacements(board);
  if (placements.length === 0) return 'The board has no effects now.';
  const counts = EFFECT_TYPES.flatMap((type) => {
    const count = placements.filter((each) => each.type === type).length;
    return count > 0 ? pluralize(count, EFFECTS[type].noun) : [];
  });
  const spans = placements.filter(isJump).map(({ square, to }) => Math.abs(to - square));
  const longest =
    spans.length > 0 ? ` Its longest jump spans ${pluralize(Math.max(...spans), 'square')}.` : '';
  return `The board has ${formatList(counts, 'and')} now.${longest}`;
}

export function Layout({ session: { draft, change } }: { session: Session }): JSX.Element {
  const { counts = {}, longestJump } = draft.brief.layout ?? {};
  const more = useRef<HTMLDetailsElement>(null);
  const namesOthers = OTHERS.some((type) => type in counts);
  // It opens to show a count, but never closes on the field that was just emptied.
  useLayoutEffect(() => {
    if (more.current && namesOthers) more.current.open = true;
  }, [namesOthers]);

  const commit = (key: EffectType | 'longestJump') => (text: string) =>
    change(setLayout(draft, key, text), 'Changed the layout.');

  function renderCount(type: EffectType): JSX.Element {
    const range = type in counts && counts[type];
    return (
      <Field
        label={labelCount(type)}
        type="text"
        placeholder="not set"
        value={range ? [...new Set([range.min, range.max])].join('-') : ''}
        onCommit={commit(type)}
      />
    );
  }

  return (
    <section id="layout" tabIndex={-1} class="layout">
      <h2>Layout</h2>
      <p class="note">
        How many of each kind Tune and Generate may leave: a number, or a range such as 4-6. Empty a field to
        lift its limit. Ladders and slides aside, they bring in no new kind that is not set here.
      </p>
      <div class="row fields">
        {COMMON.map(renderCount)}
        <Field
          label={LABELS.longestJump}
          placeholder="not set"
          value={String(longestJump ?? '')}
          onCommit={commit('longestJump')}
        />
      </div>
      <details ref={more}>
        <summary>Other kinds</summary>
        <div class="row fields">{OTHERS.map(renderCount)}</div>
      </details>
      <p class="note">{describeContents(draft.board)}</p>
    </section>
  );
}
