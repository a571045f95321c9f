// The controls that the editor's forms are made of. Each `onCommit` gives whether its value was accepted.
import { capitalize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pair } from './edits.ts';

interface Props<Value> {
  label: string;
  value: Value;
  layout?: 'narrow' | 'wide' | 'full';
  onCommit(value: Value): boolean;
}

interface FieldProps extends Props<string> {
  type?: 'number' | 'text';
  placeholder?: string;
  inputMode?: 'decimal';
  /** The ID of a `<datalist>`. */
  list?: string;
  hideLabel?: boolean;
}

/**
 * Commits on Enter or on leaving. Refused text stays, marked, to be mended, tried again with Enter or dropped with Esc.
 * It is uncontrolled, so that nothing that arrives can wipe what is being typed.
 */
export function Field(props: FieldProps): JSX.Element {
  const {
    label,
    value,
    layout = '',
    onCommit,
    type = 'number',
    placeholder,
    inputMode,
    list,
    hideLabel,
  } = props;
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  const [isRefused, setRefused] = useState(false);
  const [accepted, setAccepted] = useState(0);

  function showValue(): void {
    if (input.current) input.current.value = value;
    isTyping.current = false;
    setRefused(false);
  }
  useLayoutEffect(() => {
    if (!isTyping.current) showValue();
  }, [value, accepted]);

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    isTyping.current = false;
    // A number field hides text that is no number, and an empty value may mean "remove".
    if (field.validity.badInput) field.reportValidity();
    if (!field.validity.badInput && onCommit(field.value.trim())) setAccepted(accepted + 1);
    else setRefused(true);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Escape') showValue();
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the key would also press the button of a dialog that the commit opens.
    event.preventDefault();
    if (isTyping.current || isRefused) commit(event);
  }

  return (
    <label class={`field ${layout}`}>
      <span class={hideLabel ? 'unseen' : undefined}>{label}</span>
      <input
        ref={input}
        {...(type === 'number' ? { type: 'number' } : { type: 'text', list })}
        placeholder={placeholder}
        inputMode={inputMode}
        aria-invalid={isRefused}
        onInput={() => (isTyping.current = true)}
        onChange={(event) => isTyping.current && commit(event)}
        onBlur={(event) => isTyping.current && commit(event)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

/** A search would aim at the limit from before, and not at the refused one in view. Gives whether there is one. */
export function focusRefusedField(): boolean {
  const refused = document.querySelector<HTMLElement>(
    ':is(.targets, .layout, .settings) [aria-invalid=true]',
  );
  refused?.closest('details')?.toggleAttribute('open', true);
  refused?.focus();
  return refused !== null;
}

/** A refused option stays while the list has the focus, so that the arrow keys can pass it. */
export function Choice<Value extends string | number>(
  props: Props<Value> & { options: [value: Value, words: string][] },
): JSX.Element {
  const { label, value, layout = '', onCommit, options } = props;
  const id = useId();
  const [refused, setRefused] = useState<Value>();
  useLayoutEffect(() => setRefused(undefined), [value]);

  function onChange({ currentTarget: field }: { currentTarget: HTMLSelectElement }): void {
    const [chosen] = options[field.selectedIndex];
    if (onCommit(chosen)) setRefused(undefined);
    else if (document.activeElement === field) setRefused(chosen);
    else field.value = String(value);
  }
  return (
    <div class={`field ${layout}`}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={refused ?? value}
        aria-invalid={refused !== undefined}
        onChange={onChange}
        onBlur={() => setRefused(undefined)}
      >
        {options.map(([option, words]) => (
          <option value={option}>{words}</option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onCommit }: Props<boolean>): JSX.Element {
  function onChange({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    if (!onCommit(box.checked)) box.checked = value;
  }
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={onChange} />
      {label}
    </label>
  );
}

interface PairListProps {
  noun: string;
  numberLabel: string;
  /** Shown between a phrase and its number. */
  sign: string;
  pairs: Pair[];
  /** The number that a new pair starts with. */
  defaultNumber?: number;
  /** The ID of a `<datalist>` of phrases. */
  list?: string;
  onCommit(pairs: Pair[]): boolean;
}

/** Phrases that each have a number, such as cards and their copies, with a form to add one. */
export function PairList({
  noun,
  numberLabel,
  sign,
  pairs,
  defaultNumber,
  list,
  onCommit,
}: PairListProps): JSX.Element {
  const newPhrase = useRef<HTMLInputElement>(null);

  function add(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const [phrase, number] = [...event.currentTarget.querySelectorAll('input')].map(({ value }) =>
      value.trim(),
    );
    if (onCommit([...pairs, [phrase, Number(number)]])) event.currentTarget.reset();
    newPhrase.current?.focus();
  }

  function remove(index: number): void {
    // Any other row's button keeps the focus, and then belongs to the next pair.
    if (onCommit(pairs.toSpliced(index, 1)) && index === pairs.length - 1) newPhrase.current?.focus();
  }

  return (
    <>
      {pairs.length > 0 && (
        <ul class="pairs">
          {pairs.map(([phrase, number], index) => (
            <li>
              <Field
                hideLabel
                label={`${capitalize(noun)} ${index + 1}`}
                type="text"
                list={list}
                value={phrase}
                onCommit={(text) => onCommit(pairs.with(index, [text, number]))}
              />
              <span aria-hidden="true">{sign}</span>
              <Field
                hideLabel
                label={`${numberLabel}: ${phrase}`}
                value={String(number)}
                onCommit={(text) => onCommit(pairs.with(index, [phrase, text ? Number(text) : number]))}
              />
              <button aria-label={`Remove ${phrase}`} title="Remove" onClick={() => remove(index)}>
                ✕
              </button>
            </li>
          ))}
        </ul>
      )}
      <form class="row fields screen-only" onSubmit={add}>
        <label class="field">
          New {noun}
          <input ref={newPhrase} type="text" required list={list} autocapitalize="none" />
        </label>
        <label class="field narrow">
          {numberLabel}
          <input type="number" required min="0" defaultValue={defaultNumber} />
        </label>
        <button>Add {noun}</button>
      </form>
    </>
  );
}

interface Question {
  question: string;
  consequences: string[];
  /** The words of the button that agrees. */
  action: string;
  apply(): void;
}

/** Gives a dialog to render, and a way to open it. */
export function useConfirmation(): [dialog: JSX.Element, confirm: (question: Question) => void] {
  const [asked, ask] = useState<Question>();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (asked) dialog.current?.showModal();
  }, [asked]);

  function agree(): void {
    dialog.current?.close();
    asked?.apply();
  }
  return [
    <dialog ref={dialog} aria-labelledby={`${id}-question`} aria-describedby={id}>
      <h2 id={`${id}-question`}>{asked?.question}</h2>
      <p id={id}>{asked?.consequences.join(' ')}</p>
      <div class="row fields">
        <button onClick={() => dialog.current?.close()}>Cancel</button>
        <button class="primary" onClick={agree}>
          {asked?.action}
        </button>
      </div>
    </dialog>,
    ask,
  ];
}
