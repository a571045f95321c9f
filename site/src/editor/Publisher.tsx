import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UploadError, type Uploads } from '../uploads/client.ts';
import { getOwnKey, type Publication } from './board-file.ts';
import { writeDraft, type Draft } from './draft.ts';
import { describeDiagnostic } from './messages.ts';
import { publish } from './save.ts';
import type { Session } from './use-session.ts';

export function Publisher({ session, uploads }: { session: Session; uploads: Uploads }): JSX.Element {
  const { draft, file, updateFile } = session;
  const { publication } = file;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ draft: Draft; words: string }>();
  const key = file.typedKey ?? getOwnKey(draft, file);

  // This also takes up a wait that a reload cut short.
  useEffect(() => {
    if (!publication || publication.outcome) return;
    void uploads
      .waitForResult(publication.written)
      .catch(explain)
      .then((outcome) =>
        updateFile((now) =>
          now.publication === publication ? { ...now, publication: { ...publication, outcome } } : now,
        ),
      );
  }, [publication]);

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      const done = await publish(uploads, draft, file, key.trim());
      if (!done) setFailure({ draft, words: 'It was not published.' });
      else if ('instead' in done) session.open(done.instead);
      else updateFile(() => done.published);
    } catch (error) {
      setFailure({ draft, words: `It was not published. ${explain(error)} The board is still here.` });
    } finally {
      setBusy(false);
    }
  }

  function describe(): JSX.Element | undefined {
    if (isBusy) return <p>Publishing {key}… You can publish again once this is done.</p>;
    if (failure?.draft === draft) return <p>{failure.words}</p>;
    return publication?.board === writeDraft(draft) ? <Outcome {...publication} /> : undefined;
  }

  return (
    <form class="screen-only publisher" onSubmit={onSubmit}>
      <h2>Publish</h2>
      <div class="row fields">
        <label class="field wide">
          File name
          <input
            type="text"
            required
            readOnly={isBusy}
            autocapitalize="off"
            spellcheck={false}
            value={key}
            onInput={({ currentTarget: { value } }) => updateFile((now) => ({ ...now, typedKey: value }))}
          />
        </label>
        <button aria-disabled={isBusy}>Publish</button>
      </div>
      {file.copiedFrom === 'link' && (
        <p class="note">
          This board came from a link, which holds no file’s comments or layout. To keep those, open the file.
        </p>
      )}
      <div role="status">{describe()}</div>
    </form>
  );
}

function Outcome({ written: { key }, outcome }: Publication): JSX.Element {
  if (!outcome) return <p>{key} is stored. Waiting for its report…</p>;
  if (typeof outcome === 'string') return <p>{outcome}</p>;
  const { status, diagnostics, report } = outcome;
  const verdicts = {
    ok: `Published as ${key}.`,
    invalid: `${key} is stored, but the site found mistakes in it, so it has no figures.`,
    failed: `${key} is stored, but the site could not analyse it.`,
  };
  return (
    <>
      <p>
        {verdicts[status]} <a href={report}>Read its report</a>
      </p>
      {diagnostics
        .filter(({ severity }) => severity === 'error')
        .map((diagnostic) => (
          <p class="sentence">{describeDiagnostic(diagnostic)}</p>
        ))}
    </>
  );
}

function explain(error: unknown): string {
  if (error instanceof UploadError) return error.message;
  throw error;
}
