import { boardChanges, describeChange, type Board } from '@boardwright/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardFile } from './board-file.ts';
import { draftName, isBoardLink, validate, writeDraft, type Draft, type Refusal } from './draft.ts';
import { findKeptSteps, keepSteps, type Step, type Steps } from './kept-steps.ts';
import { OPENED_BLANK, openLink, type Opened } from './open.ts';

interface State extends Steps {
  /** What the last action did, or why it was refused. */
  notice: string | Refusal;
}

export interface Session extends Step, Pick<State, 'notice'> {
  /** What a reload would lose, if anything. */
  reloadWarning?: string;
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
  dismiss(): void;
  /** Opening is a step like any other, so it loses no work. */
  open(opened: Opened | Refusal): void;
  /** Changes this board's file in all its steps, even if another board has been opened since. */
  updateFile(update: (file: BoardFile) => BoardFile): void;
  /** Gives whether the change was accepted, as one that changes nothing is. */
  change(changed: Partial<Draft> | Refusal, words?: string): boolean;
  /** `words` say what was done, in place of a list of the differences. */
  changeBoard(board: Board | Refusal, words?: string): boolean;
  /** The same for a whole new board, which begins without locks. */
  replaceBoard(board: Board, words: string): void;
}

const MAX_DESCRIBED = 4;

function describeEdit(before: Draft, after: Draft): string {
  const changes = boardChanges(before.board, after.board);
  const more = changes.length - MAX_DESCRIBED;
  const told = changes.slice(0, MAX_DESCRIBED).map(describeChange).join(' ');
  return more > 0 ? `${told} And ${more} more.` : told;
}

function begin(opened: Steps | Opened | Refusal): State {
  if ('steps' in opened) return { ...opened, notice: '' };
  const { draft, file, caution } = 'refusal' in opened ? { ...OPENED_BLANK, caution: opened } : opened;
  return { steps: [{ draft, start: draft, opening: 0, file }], at: 0, notice: caution ?? '' };
}

function withFile(steps: Step[], opening: number, update: (file: BoardFile) => BoardFile): Step[] {
  const old = steps.find((step) => step.opening === opening)?.file;
  if (!old) return steps;
  const file = update(old);
  const isNewlyPublished = file.publication && file.publication.written !== old.publication?.written;
  return steps.map((step) => {
    if (step.opening === opening) return { ...step, file };
    // Another board that was published under this name has just been replaced.
    const isReplaced = isNewlyPublished && step.file.publication && step.file.key === file.key;
    return isReplaced ? { ...step, file: { ...step.file, publication: undefined } } : step;
  });
}

/** The draft, with every step that led to it. */
export function useSession(opened: Steps | Opened | Refusal): Session {
  const [{ steps, at, notice }, setState] = useState(() => begin(opened));
  const [reloadWarning, setReloadWarning] = useState<string>();
  const { draft, start, opening, file, pick } = steps[at];

  useLayoutEffect(() => {
    // An address that could not be opened is kept until the first edit, so that it can be mended or tried again.
    if (!('refusal' in opened) || steps.length > 1) setReloadWarning(keepSteps({ steps, at }));
    addEventListener('popstate', followAddress);
    return () => removeEventListener('popstate', followAddress);
  }, [steps, at]);

  /** Back and Forward come to an entry with steps of its own. A pasted link makes one that has none. */
  function followAddress(): void {
    const kept = findKeptSteps();
    if (kept) setState(begin(kept));
    else if (isBoardLink(location.hash)) open(openLink(location.hash));
    // A link within the page is followed first, and only then is the board put back in the address.
    else setTimeout(() => keepSteps({ steps, at }));
  }

  const notify = (notice: State['notice']): void => setState((state) => ({ ...state, notice }));
  const push = (next: Partial<Step>, notice: State['notice']): void =>
    setState(({ steps, at }) => ({
      steps: [...steps.slice(0, at + 1), { ...steps[at], ...next }],
      at: at + 1,
      notice,
    }));
  const step = (by: number, word: string): void =>
    setState((state) => {
      const [from, to] = [state.steps[state.at], state.steps[state.at + by]];
      if (!to) return state;
      const done =
        from.opening === to.opening ? describeEdit(from.draft, to.draft) : `This is ${draftName(to.draft)}.`;
      return { ...state, at: state.at + by, notice: `${word} ${done}` };
    });

  function change(changed: Partial<Draft> | Refusal, words?: string, step?: Partial<Step>): boolean {
    const next = 'refusal' in changed ? changed : validate({ ...draft, ...changed });
    if ('refusal' in next) {
      notify(next);
      return false;
    }
    if (writeDraft(next) === writeDraft(draft)) notify('');
    else push({ ...step, draft: next }, words ?? describeEdit(draft, next));
    return true;
  }

  function open(opened: Opened | Refusal): void {
    if ('refusal' in opened) return notify(opened);
    const { draft: next, caution } = opened;
    // A count could come round again, while a publication is still under way for a step that has gone.
    const step = { draft: next, start: next, opening: Math.random(), file: opened.file, pick: undefined };
    push(step, caution ?? `Opened ${draftName(next)}.`);
  }

  return {
    draft,
    start,
    opening,
    file,
    pick,
    notice,
    reloadWarning,
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
    undo: () => step(-1, 'Undone.'),
    redo: () => step(1, 'Redone.'),
    open,
    updateFile: (update) =>
      setState((state) => ({ ...state, steps: withFile(state.steps, opening, update) })),
    change,
    dismiss: () => notify(''),
    changeBoard: (board, words) => change('refusal' in board ? board : { board }, words),
    replaceBoard: (board, words) => change({ board }, words, { pick: Math.random() }),
  };
}
