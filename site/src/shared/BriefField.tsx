import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TextField } from './brief.ts';

interface FieldProps<Value> {
  name: string;
  label: string;
  placeholder?: string;
  hint?: string;
  inputMode?: 'decimal';
  /** What goes on with the earlier value while the text is wrong. */
  usedBy?: string;
  field: TextField<Value>;
  value: Value;
  onValue(value: Value): void;
  children?: ComponentChildren;
}

/**
 * Keeps the reader's own text, right or wrong, until something else changes its value. Wrong text gives back the value
 * from before the edit, since the last one that was right is only a prefix: the 10 of `10-15`.
 */
export function BriefField<Value>(props: FieldProps<Value>): JSX.Element {
  const {
    name,
    label,
    placeholder,
    hint,
    inputMode,
    usedBy = 'The ranking',
    field,
    value,
    onValue,
    children,
  } = props;
  const [typed, setTyped] = useState<{ text: string; value: Value }>();
  if (typed && typed.value !== value) setTyped(undefined);
  const isTyped = typed !== undefined && typed.value === value;
  const text = isTyped ? typed.text : field.format(value);
  const beforeEdit = useRef(value);
  const endEdit = (): void => {
    beforeEdit.current = value;
  };
  if (!isTyped) endEdit();
  const isWrong = field.parse(text) === undefined;
  const inUse = field.format(value) || 'what each file gives';
  return (
    <div class="brief-field">
      <label for={`brief-${name}`}>{label}</label>
      <span>
        <input
          type="text"
          id={`brief-${name}`}
          autocomplete="off"
          aria-invalid={isWrong}
          aria-describedby={`brief-${name}-note`}
          {...{ name, placeholder, inputMode }}
          value={text}
          onInput={({ currentTarget }) => {
            const parsed = field.parse(currentTarget.value);
            const next = parsed === undefined ? beforeEdit.current : parsed;
            setTyped({ text: currentTarget.value, value: next });
            onValue(next);
          }}
          onChange={endEdit}
          onBeforeInput={({ currentTarget: { selectionStart, selectionEnd } }) => {
            const replacesAll = text !== '' && selectionStart === 0 && selectionEnd === text.length;
            if (replacesAll) endEdit();
          }}
        />
        {children}
      </span>
      <p id={`brief-${name}-note`} class="note" aria-live="polite">
        {isWrong ? `${field.advice} ${usedBy} still uses ${inUse}.` : hint}
      </p>
    </div>
  );
}
