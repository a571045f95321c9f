import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Canvas } from './Canvas.tsx';
import { draftName, type Draft, type Refusal } from './draft.ts';
import { Figures, Findings } from './Figures.tsx';
import { encodeDraft } from './opening.ts';
import { Publisher } from './Publisher.tsx';
import { Settings } from './Settings.tsx';
import { SquareForm } from './SquareForm.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Tuner } from './Tuner.tsx';
import { useAnalyses } from './use-answers.ts';
import { useJumpDrag } from './use-carrying.ts';
import { usePageEvents } from './use-page-events.ts';
import { useSession, type Session } from './use-session.ts';

interface Props {
  opened: Draft | Refusal;
  /** The address of the worker's script. */
  worker: string;
  canPublish: boolean;
}

export function Editor({ opened, worker, canPublish }: Props): JSX.Element {
  const session = useSession(opened);
  const { draft, start, canUndo, canRedo, changeBoard } = session;
  const [selected, select] = useState(1);
  const square = Math.min(selected, draft.board.squares);
  const carrying = useJumpDrag(session, square);
  const shown = carrying.preview ?? draft;
  const answers = useAnalyses(worker, shown, start);
  usePageEvents(session);

  useLayoutEffect(() => {
    document.title = `${draftName(draft)} · Editor · Boardwright`;
    // An address that could not be opened is kept until the first edit, so that it can be mended or tried again.
    if ('refusal' in opened && !canUndo && !canRedo) return;
    history.replaceState(null, '', location.pathname + encodeDraft(draft));
  }, [draft]);

  return (
    <>
      <header class="title">
        <p class="eyebrow">Board editor</p>
        <h1>{draftName(draft)}</h1>
      </header>
      <Toolbar session={session} />
      <div class="workbench">
        <div>
          <Canvas
            board={shown.board}
            square={square}
            carrying={carrying}
            onSelect={select}
            onChange={changeBoard}
          />
          <SquareForm board={draft.board} square={square} onSelect={select} onChange={changeBoard} />
        </div>
        <div class="answers">
          <Figures answers={answers} />
          <Tuner session={session} worker={worker} />
          <Findings answers={answers} />
        </div>
        <Settings session={session} />
      </div>
      {canPublish && <Publisher draft={draft} />}
      <Notice notice={session.notice} onDismiss={session.dismiss} />
    </>
  );
}

function Notice({ notice, onDismiss }: { notice: Session['notice']; onDismiss(): void }): JSX.Element {
  return (
    <div class="editor-notice">
      <p role="status">{notice && typeof notice === 'string' && <span key={notice}>{notice}</span>}</p>
      {typeof notice !== 'string' && (
        <div class="callout" role="alert">
          <button type="button" onClick={onDismiss}>
            Dismiss
          </button>
          <strong>{notice.refusal}</strong>
          {notice.diagnostics?.map(({ message, line, excerpt }) => (
            <p class="sentence">
              {line !== undefined && `Line ${line}: `}
              {message} {excerpt && <code>{excerpt}</code>}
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
