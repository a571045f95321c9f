import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dataHref, fileStem } from '../shared/downloads.ts';
import { BLANK, draftName, encodeDraft, openFile, writeDraft, type Draft } from './draft.ts';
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
      <button onClick={() => session.open(BLANK)}>Blank board</button>
      <button onClick={() => chooser.current?.click()}>Open a file</button>
      <input ref={chooser} type="file" hidden onChange={onChosen} />
      <a
        class="button"
        download={`${fileStem(draftName(draft))}.yaml`}
        href={dataHref('application/yaml', writeDraft(draft))}
      >
        Download
      </a>
      <button onClick={copyLink}>Copy link</button>
      <span class="note" role="status">
        {copied?.draft === draft && copied.words}
      </span>
    </div>
  );
}
