// What is on one square. The engine's definitions supply the kinds of effect, their words and their details.
import {
  capitalize,
  EFFECT_TYPES,
  EFFECTS,
  isJump,
  listColours,
  placeJump,
  removePlacement,
  SLOTS,
} from '@boardwright/engine';
import type { Board, Effect, EffectType, Placement } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { focusDeck } from './Decks.tsx';
import { findColour, listOnSquare, setColour, setEffect, setLabel } from './edits.ts';
import { Checkbox, Choice, Field } from './Fields.tsx';
import type { Session } from './use-session.ts';

export interface SquareProps {
  board: Board;
  square: number;
  onSelect(square: number): void;
  onChange: Session['changeBoard'];
}

const COMMON_COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink'];

const describeType = (type: EffectType): string =>
  `${capitalize(EFFECTS[type].noun)}: ${EFFECTS[type].legend}`;

export function SquareForm(props: SquareProps): JSX.Element {
  const { board, square, onSelect, onChange } = props;
  const { start } = board.rules;

  function select(text: string): boolean {
    const wanted = text ? Number(text) : NaN;
    const exists = Number.isInteger(wanted) && wanted >= start && wanted <= board.squares;
    if (!exists) return onChange({ refusal: `Pick a square from ${start} to ${board.squares}.` });
    onSelect(wanted);
    return true;
  }

  function paint(name: string): boolean {
    const changed = setColour(board, square, name);
    const endsCycle = Array.isArray(board.colours) && changed !== board;
    return onChange(
      changed,
      endsCycle ? 'The other squares keep their colours, now set square by square.' : undefined,
    );
  }

  // The keys drop refused text when another square is picked.
  return (
    <fieldset class="stack fields square-form">
      <legend>The selected square</legend>
      <div class="row">
        <Field label="Square" layout="narrow" value={String(square)} onCommit={select} />
        <Field
          key={`label ${square}`}
          label="Label"
          type="text"
          placeholder="none"
          value={board.labels?.[square] ?? ''}
          onCommit={(text) => onChange(setLabel(board, square, text))}
        />
        {square > 0 && (
          <Field
            key={`colour ${square}`}
            label="Colour"
            type="text"
            placeholder="none"
            list="colour-names"
            value={findColour(board, square) ?? ''}
            onCommit={paint}
          />
        )}
      </div>
      {SLOTS.map((slot) => (
        <SlotFields key={`${slot} ${square}`} slot={slot} {...props} />
      ))}
      {square === 0 && <p class="note">Pieces wait here, off the board, so it can only hold them back.</p>}
      {square === board.squares && <p class="note">Reaching this square wins, so no effect on it acts.</p>}
      <datalist id="colour-names">
        {[...new Set([...listColours(board).keys(), ...COMMON_COLOURS])].map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}

/** A choice among the effects of one slot, or a checkbox if it has only one, and the details of the chosen effect. */
function SlotFields({ slot, ...props }: SquareProps & { slot: (typeof SLOTS)[number] }): JSX.Element | null {
  const { board, square, onChange } = props;
  const types = EFFECT_TYPES.filter(
    (type) => EFFECTS[type].slot === slot && (square > 0 || EFFECTS[type].allowedOnZero),
  );
  // Arrowing away from an effect and back again finds its details as they were.
  const earlier = useRef<Partial<Record<EffectType, Placement>>>({}).current;
  if (types.length === 0) return null;
  const present = listOnSquare(board, square).find(({ type }) => types.includes(type));
  if (present) earlier[present.type] = present;
  const jump = present && isJump(present) ? present : undefined;

  function set(effect: Effect): boolean {
    const words =
      'deck' in effect && !board.decks
        ? `It draws from a new deck, ${effect.deck}. Its cards are under Decks and spinners.`
        : undefined;
    return onChange(setEffect(board, square, effect), words);
  }
  const choose = (type: EffectType | 'none'): boolean =>
    type === 'none'
      ? onChange(present ? removePlacement(board, present) : board)
      : set(earlier[type] ?? EFFECTS[type].sample(board));
  const leadTo = (text: string): boolean =>
    text ? set(placeJump(square, Number(text))) : !jump || choose('none');

  return (
    <div class="row">
      {types.length === 1 ? (
        <Checkbox
          label={describeType(types[0])}
          value={present !== undefined}
          onCommit={(isOn) => choose(isOn ? types[0] : 'none')}
        />
      ) : (
        <Choice
          label={capitalize(slot)}
          layout="wide"
          value={present?.type ?? 'none'}
          options={[
            ['none', 'None'],
            ...types.map((type): [EffectType, string] => [type, describeType(type)]),
          ]}
          onCommit={choose}
        />
      )}
      {slot === 'move' && (jump || !present) && (
        <Field
          label="Jumps to"
          layout="narrow"
          value={String(jump?.to ?? '')}
          placeholder="nowhere"
          onCommit={leadTo}
        />
      )}
      {present && !jump && (
        <DetailFields key={present.type} board={board} placement={present} onCommit={set} />
      )}
      {present && 'deck' in present && (
        <button onClick={() => focusDeck(present.deck)}>Edit its cards</button>
      )}
    </div>
  );
}

interface DetailProps {
  board: Board;
  placement: Placement;
  onCommit(effect: Effect): boolean;
}

/** A value stays as it was typed: it goes into the effect's phrase, and the engine's reader judges that. */
function DetailFields({ board, placement, onCommit }: DetailProps): JSX.Element {
  const values = Object.entries(placement).filter(([name]) => name !== 'type' && name !== 'square');
  return (
    <>
      {values.map(([name, value]) => {
        const detail = EFFECTS[placement.type].details?.[name];
        const choices = detail?.listChoices?.(board);
        const field = {
          label: detail?.label ?? capitalize(name),
          value: String(value),
          onCommit: (text: string) => onCommit({ ...placement, [name]: text }),
        };
        return choices ? (
          <Choice {...field} options={choices.map((choice) => [choice, choice])} />
        ) : (
          <>
            <Field {...field} type="text" />
            {detail?.hint && <p class="note">{detail.hint}</p>}
          </>
        );
      })}
    </>
  );
}
