import type { Board } from '@boardwright/engine';
import type { JSX } from 'preact';
import { highestRoll, markOn, withEndMoved, withMark, withoutJump } from './edits.ts';
import { Choice, Field } from './Fields.tsx';
import type { Session } from './use-session.ts';

interface Props {
  board: Board;
  square: number;
  onSelect(square: number): void;
  onChange: Session['changeBoard'];
}

export function SquareForm({ board, square, onSelect, onChange }: Props): JSX.Element {
  const to: number | undefined = board.jumps[square];
  const mark = markOn(board, square);

  function select(text: string): boolean {
    const wanted = Number(text);
    const exists = Number.isInteger(wanted) && wanted >= 1 && wanted <= board.squares;
    if (!exists) return onChange({ refusal: `Pick a square from 1 to ${board.squares}.` });
    onSelect(wanted);
    return true;
  }
  const leadTo = (text: string): boolean =>
    onChange(text ? withEndMoved(board, { square, end: 'to' }, Number(text)) : withoutJump(board, square));

  return (
    <fieldset class="row fields">
      <legend>The selected square</legend>
      <Field label="Square" value={String(square)} onCommit={select} />
      <Field label="Jumps to" value={String(to ?? '')} placeholder="nowhere" onCommit={leadTo} />
      <Choice<'none' | 'trap' | 'skip'>
        label="Mark"
        value={typeof mark === 'number' ? 'trap' : (mark ?? 'none')}
        options={[
          ['none', 'None'],
          ['trap', 'Trap'],
          ['skip', 'Skip a turn'],
        ]}
        onCommit={(kind) =>
          onChange(
            withMark(
              board,
              square,
              kind === 'trap' ? highestRoll(board) : kind === 'skip' ? kind : undefined,
            ),
          )
        }
      />
      {typeof mark === 'number' && (
        <Field
          label="Roll that frees it"
          value={String(mark)}
          onCommit={(text) => onChange(withMark(board, square, Number(text)))}
        />
      )}
      {to !== undefined && (
        <button type="button" onClick={() => onChange(withoutJump(board, square))}>
          Remove {to > square ? 'ladder' : 'slide'}
        </button>
      )}
    </fieldset>
  );
}
