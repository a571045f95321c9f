import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TextField } from './brief.ts';

interface FieldProps<Value> {
  name: string;
  label: string;
  placeholder?: string;
  hint?: string;
  inputMode?: 'decimal';
  /** What goes on with the last good value while the text is wrong. */
  usedBy?: string;
  field: TextField<Value>;
  value: Value;
  onValue(value: Value): void;
  children?: ComponentChildren;
}

/** Keeps the reader's own text, right or wrong, until something else changes its value. */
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
  const text = typed && typed.value === value ? typed.text : field.format(value);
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
            setTyped({ text: currentTarget.value, value: parsed === undefined ? value : parsed });
            if (parsed !== undefined) onValue(parsed);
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
