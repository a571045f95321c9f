import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fileStem } from '../shared/downloads.ts';
import { draftName, writeDraft, type Draft } from './draft.ts';

interface PublishReply {
  words: string;
  report?: string;
}

async function publish(key: string, draft: Draft): Promise<PublishReply> {
  try {
    const reply = await fetch(`/uploads/${encodeURIComponent(key)}`, {
      method: 'PUT',
      body: writeDraft(draft),
    });
    if (!reply.ok) return { words: `It was not published. ${await reply.text()}` };
    return { words: `Published as ${key}.`, report: ((await reply.json()) as { report: string }).report };
  } catch {
    return { words: 'It was not published: the server may have stopped. The board is still here.' };
  }
}

export function Publisher({ draft }: { draft: Draft }): JSX.Element {
  const [outcome, setOutcome] = useState<PublishReply>();
  const [typed, setTyped] = useState<string>();
  // A name of its own, so that the designer's file and its comments are not overwritten unasked.
  const key = typed ?? `${fileStem(draftName(draft))}-edited.yaml`;

  function onSubmit(event: Event): void {
    event.preventDefault();
    setOutcome({ words: 'Publishing…' });
    void publish(key.trim(), draft).then(setOutcome);
  }

  return (
    <form class="screen-only" onSubmit={onSubmit}>
      <h2>Publish</h2>
      <div class="row fields">
        <label class="field wide">
          File name (replaces any file of this name)
          <input type="text" required value={key} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button>Publish</button>
      </div>
      <p role="status">
        {outcome?.words} {outcome?.report && <a href={outcome.report}>Read its report</a>}
      </p>
    </form>
  );
}
