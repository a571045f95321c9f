import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Uploads } from '../uploads/client.ts';
import { Canvas } from './Canvas.tsx';
import { Decks } from './Decks.tsx';
import { draftName, type Refusal } from './draft.ts';
import { Figures, Findings, MainFigures } from './Figures.tsx';
import { Generator } from './Generator.tsx';
import type { Steps } from './kept-steps.ts';
import { Layout } from './Layout.tsx';
import { describeDiagnostic } from './messages.ts';
import { openFile, type Opened } from './open.ts';
import { Publisher } from './Publisher.tsx';
import { Settings } from './Settings.tsx';
import { SquareForm } from './SquareForm.tsx';
import { Targets } from './Targets.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Tuner } from './Tuner.tsx';
import { useAnalyses } from './use-analyses.ts';
import { useJumpDrag } from './use-jump-drag.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { useLocks } from './use-locks.ts';
import { useSession, type Session } from './use-session.ts';
import { useTuning } from './use-tuning.ts';

interface Props {
  opened: Steps | Opened | Refusal;
  /** The address of the worker's script. */
  worker: string;
  /** Missing where nothing can be published. */
  uploads?: Uploads;
}

export function Editor({ opened, worker, uploads }: Props): JSX.Element {
  const session = useSession(opened);
  const { draft, start, changeBoard } = session;
  const [selected, select] = useState(1);
  const square = Math.max(draft.board.rules.start, Math.min(selected, draft.board.squares));
  const drag = useJumpDrag(session, square);
  const shown = drag.preview ?? draft;
  const analyses = useAnalyses(worker, shown, start);
  const locks = useLocks(session);
  const tuning = useTuning(session, worker, locks.squares);
  const proposed = tuning.proposal?.steps.map(({ change }) => change) ?? [];
  const selection = { square, onSelect: select, onChange: changeBoard };
  usePageEvents(session);
  useKeptFocus();

  useLayoutEffect(() => {
    document.title = `${draftName(draft)} · Editor · Boardwright`;
  }, [draft]);

  return (
    <>
      <header class="title">
        <p class="eyebrow">Board editor</p>
        <h1>{draftName(draft)}</h1>
      </header>
      <Toolbar session={session} />
      <div>
        <MainFigures analyses={analyses} />
        <div class="workbench">
          <div>
            <Canvas board={shown.board} {...{ drag, locks, proposed }} {...selection} />
            <SquareForm board={draft.board} {...selection} />
          </div>
          <div class="answers">
            <Generator session={session} worker={worker} locks={locks} />
            <Tuner tuning={tuning} locks={locks} />
            <Targets session={session} analyses={analyses} />
            <Figures analyses={analyses} />
            <Findings analyses={analyses} />
          </div>
          <div>
            <Layout session={session} />
            <Decks board={draft.board} onChange={changeBoard} />
            <Settings session={session} />
          </div>
        </div>
      </div>
      {uploads && <Publisher session={session} uploads={uploads} />}
      <Notice notice={session.notice} onDismiss={session.dismiss} />
    </>
  );
}

function Notice({ notice, onDismiss }: { notice: Session['notice']; onDismiss(): void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // On a narrow screen a refusal could cover the very field that must be mended.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (typeof notice === 'string' || !box.current || !(focused instanceof HTMLInputElement)) return;
    const [field, cover] = [focused.getBoundingClientRect(), box.current.getBoundingClientRect()];
    if (field.right > cover.left && field.bottom > cover.top && field.top < cover.bottom)
      scrollBy(0, field.bottom - cover.top + field.height / 2);
  }, [notice]);

  const cameFrom = useRef<EventTarget | null>(null);
  function dismiss(): void {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    onDismiss();
  }
  return (
    <div ref={box} class="screen-only editor-notice">
      <p role="status">{notice && typeof notice === 'string' && <span key={notice}>{notice}</span>}</p>
      {typeof notice !== 'string' && (
        <div class="callout" role="alert">
          <button onFocus={({ relatedTarget }) => (cameFrom.current = relatedTarget)} onClick={dismiss}>
            Dismiss
          </button>
          <strong>{notice.refusal}</strong>
          {notice.diagnostics?.map((diagnostic) => (
            <p class="sentence">
              {describeDiagnostic(diagnostic)} {diagnostic.excerpt && <code>{diagnostic.excerpt}</code>}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

export function FromDisk(): JSX.Element {
  return (
    <>
      <h1>Board editor</h1>
      <p class="callout">
        A browser will not run the engine for a page that is opened from disk. Start{' '}
        <code>boardwright serve</code>, or put this folder on any web server.
      </p>
    </>
  );
}

/** What reaches the editor from the whole page: dropped files, and the keys for undo, redo and dismissing a message. */
function usePageEvents({ open, undo, redo, dismiss }: Session): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Capturing comes before the page's own handler, which would upload the file.
    const options = { signal: listening.signal, capture: true };

    function onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    }
    function onDrop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openFile(file).then(open);
    }
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (key === 'escape') dismiss();
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      // A field has an undo of its own, for what is being typed.
      if (event.target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }

    addEventListener('dragover', onDragOver, options);
    addEventListener('drop', onDrop, options);
    addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  });
}
