import { boardChanges, describeChange, type Board } from '@boardwright/engine';
import { useState } from 'preact/hooks';
import { BLANK, draftName, validate, writeDraft, type Draft, type Opened, type Refusal } from './draft.ts';

interface Step {
  draft: Draft;
  /** The board as it was opened. */
  start: Draft;
}

interface State {
  steps: Step[];
  at: number;
  /** What the last action did, or why it was refused. */
  notice: string | Refusal;
}

export interface Session extends Step, Pick<State, 'notice'> {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
  dismiss(): void;
  /** Opening is a step like any other, so it loses no work. */
  open(opened: Opened | Refusal): void;
  /** Gives whether the change was accepted, as one that changes nothing is. */
  change(changed: Partial<Draft> | Refusal, words?: string): boolean;
  /** `words` say what was done, in place of a list of the differences. */
  changeBoard(board: Board | Refusal, words?: string): boolean;
}

const MAX_DESCRIBED = 4;

function describeEdit(before: Draft, after: Draft): string {
  const changes = boardChanges(before.board, after.board);
  return changes.length > MAX_DESCRIBED
    ? `${changes.length} changes.`
    : changes.map(describeChange).join(' ');
}

/** The draft, with every step that led to it. */
export function useSession(opened: Draft | Refusal): Session {
  const [{ steps, at, notice }, setState] = useState<State>(() => {
    const draft = 'refusal' in opened ? BLANK : opened;
    return { steps: [{ draft, start: draft }], at: 0, notice: 'refusal' in opened ? opened : '' };
  });
  const { draft, start } = steps[at];

  const notify = (notice: State['notice']): void => setState((state) => ({ ...state, notice }));
  const push = (next: Step, notice: State['notice']): void =>
    setState(({ steps, at }) => ({ steps: [...steps.slice(0, at + 1), next], at: at + 1, notice }));
  const step = (by: number, word: string): void =>
    setState((state) => {
      const [from, to] = [state.steps[state.at], state.steps[state.at + by]];
      return to
        ? { ...state, at: state.at + by, notice: `${word} ${describeEdit(from.draft, to.draft)}` }
        : state;
    });

  function change(changed: Partial<Draft> | Refusal, words?: string): boolean {
    const next = 'refusal' in changed ? changed : validate({ ...draft, ...changed });
    if ('refusal' in next) {
      notify(next);
      return false;
    }
    if (writeDraft(next) === writeDraft(draft)) notify('');
    else push({ draft: next, start }, words ?? describeEdit(draft, next));
    return true;
  }

  function open(opened: Opened | Refusal): void {
    if ('refusal' in opened) return notify(opened);
    const { warnings, ...next } = opened;
    const done = `Opened ${draftName(next)}.`;
    push(
      { draft: next, start: next },
      warnings?.length ? { refusal: `${done} Check these:`, diagnostics: warnings } : done,
    );
  }

  return {
    draft,
    start,
    notice,
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
    undo: () => step(-1, 'Undone.'),
    redo: () => step(1, 'Redone.'),
    open,
    change,
    dismiss: () => notify(''),
    changeBoard: (board, words) => change('refusal' in board ? board : { board }, words),
  };
}
