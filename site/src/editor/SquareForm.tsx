import { EFFECT_TYPES, EFFECTS, isJump, placeJump, removePlacement } from '@boardwright/engine';
import type { Board, Effect, EffectType } from '@boardwright/engine';
import type { JSX } from 'preact';
import { findIcon } from '../board/picture/icons.ts';
import { capitalize } from '../shared/format.ts';
import { listOnSquare, setEffect } from './edits.ts';
import { Choice, Field } from './Fields.tsx';
import type { Session } from './use-session.ts';

export interface SquareProps {
  board: Board;
  square: number;
  onSelect(square: number): void;
  onChange: Session['changeBoard'];
}

export function SquareForm(props: SquareProps): JSX.Element {
  const { board, square, onSelect, onChange } = props;
  const jump = listOnSquare(board, square).find(isJump);

  function select(text: string): boolean {
    const wanted = Number(text);
    const exists = Number.isInteger(wanted) && wanted >= 1 && wanted <= board.squares;
    if (!exists) return onChange({ refusal: `Pick a square from 1 to ${board.squares}.` });
    onSelect(wanted);
    return true;
  }
  const removeJump = (): boolean => onChange(jump ? removePlacement(board, jump) : board);
  const leadTo = (text: string): boolean =>
    text ? onChange(setEffect(board, square, placeJump(square, Number(text)))) : removeJump();

  return (
    <fieldset class="row fields">
      <legend>The selected square</legend>
      <Field label="Square" value={String(square)} onCommit={select} />
      <Field label="Jumps to" value={String(jump?.to ?? '')} placeholder="nowhere" onCommit={leadTo} />
      <EffectFields slot="move" {...props} />
      <EffectFields slot="mark" {...props} />
      {jump && <button onClick={removeJump}>Remove {EFFECTS[jump.type].noun}</button>}
    </fieldset>
  );
}

/** A choice among the effects of one slot, jumps apart, and a field for each value of the chosen one. */
function EffectFields({
  slot,
  board,
  square,
  onChange,
}: SquareProps & { slot: 'move' | 'mark' }): JSX.Element | null {
  const types = EFFECT_TYPES.filter(
    (type) => EFFECTS[type].slot === slot && !isJump(EFFECTS[type].sample(board)),
  );
  if (types.length === 0) return null;
  const present = listOnSquare(board, square).find(({ type }) => types.includes(type));
  const options = types.map((type): [EffectType, string] => [type, capitalize(EFFECTS[type].noun)]);
  const set = (effect: Effect): boolean => onChange(setEffect(board, square, effect));
  const choose = (type: EffectType | 'none'): boolean =>
    type === 'none'
      ? onChange(present ? removePlacement(board, present) : board)
      : set(EFFECTS[type].sample(board));
  const values = Object.entries(present ?? {}).filter(([name]) => name !== 'type' && name !== 'square');
  return (
    <>
      <Choice
        label={capitalize(slot)}
        value={present?.type ?? 'none'}
        options={[['none', 'None'], ...options]}
        onCommit={choose}
      />
      {present &&
        values.map(([name, value]) => (
          <Field
            label={findIcon(present).labels?.[name] ?? capitalize(name)}
            type={typeof value === 'number' ? 'number' : 'text'}
            value={String(value)}
            onCommit={(text) => set({ ...present, [name]: typeof value === 'number' ? Number(text) : text })}
          />
        ))}
    </>
  );
}
