import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props<Value> {
  label: string;
  value: Value;
  /** Gives whether the value was taken. If not, the field goes back to the one it had. */
  onCommit(value: Value): boolean;
}

type FieldProps = Props<string> & { type?: 'number' | 'text'; placeholder?: string };
type ChoiceProps<Value> = Props<Value> & { options: [value: Value, words: string][] };

/** Commits on Enter or on leaving. It is uncontrolled, so that an answer that arrives cannot wipe what is being typed. */
export function Field({ label, value, onCommit, type = 'number', placeholder }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  function onChange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.validity.badInput || !onCommit(field.value.trim())) field.value = value;
  }
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        {...(type === 'number' ? { type: 'number' } : { type: 'text' })}
        placeholder={placeholder}
        onChange={onChange}
      />
    </label>
  );
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, onCommit, options } = props;
  const id = useId();
  function onChange({ currentTarget: field }: { currentTarget: HTMLSelectElement }): void {
    if (!onCommit(options[field.selectedIndex][0])) field.value = String(value);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={onChange}>
        {options.map(([option, words]) => (
          <option value={option}>{words}</option>
        ))}
      </select>
    </div>
  );
}
