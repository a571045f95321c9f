import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encodeDraft, type Draft } from './draft.ts';
import { OPENED_BLANK, openFile } from './open.ts';
import { download } from './save.ts';
import type { Session } from './use-session.ts';

export function Toolbar({ session }: { session: Session }): JSX.Element {
  const { draft } = session;
  const chooser = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ draft: Draft; words: string }>();

  async function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) session.open(await openFile(file));
    input.value = '';
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(
        new URL(location.pathname + encodeDraft(draft), location.href).href,
      );
      setCopied({ draft, words: 'Copied.' });
    } catch {
      setCopied({ draft, words: 'Copy this page’s address: it holds the whole board.' });
    }
  }

  return (
    <div class="row screen-only toolbar">
      <button aria-disabled={!session.canUndo} onClick={session.undo}>
        Undo
      </button>
      <button aria-disabled={!session.canRedo} onClick={session.redo}>
        Redo
      </button>
      <button onClick={() => session.open(OPENED_BLANK)}>Blank board</button>
      <button onClick={() => chooser.current?.click()}>Open a file</button>
      <input ref={chooser} type="file" hidden onChange={onChosen} />
      <button onClick={() => download(draft, session.file)}>Download</button>
      <button onClick={copyLink}>Copy link</button>
      <span class="note" role="status">
        {copied?.draft === draft && copied.words} {session.reloadWarning}
      </span>
    </div>
  );
}
