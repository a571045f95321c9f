import { pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { describeAction } from './questions.ts';
import type { ActionQueue, Entry } from './queue.ts';

const describeAll = (entries: Entry[]): string =>
  entries.length > 2
    ? pluralize(entries.length, 'change')
    : entries.map(({ action }) => describeAction(action)).join('; ');

/** What is on its way, and what has failed. It floats over the page, so that no button moves when it changes. */
export function Progress({ queue }: { queue: ActionQueue }): JSX.Element {
  const { obstacle } = queue;
  const [waiting, saved] = [queue.list('waiting'), queue.list('saved', 'published')];
  const status =
    waiting.length > 0
      ? `Saving: ${describeAll(waiting)}…`
      : saved.length > 0 && 'Saved. The report will follow.';
  return (
    <div class="stack run-progress">
      {queue.list('refused').map((entry) => (
        <div class="row run-failure">
          <p role="alert">
            <b>{`Not saved: ${describeAction(entry.action)}.`}</b> {entry.refusal}
          </p>
          <button onClick={() => queue.drop([entry])}>Dismiss</button>
        </div>
      ))}
      {obstacle && (
        <div class="row run-failure">
          <p role="alert">
            {waiting.length > 0 && <b>{`Not saved yet: ${describeAll(waiting)}. `}</b>}
            {obstacle}
          </p>
          <button onClick={() => queue.resume()}>Try again</button>
          {waiting.length > 0 && <button onClick={() => queue.drop(waiting)}>Discard</button>}
        </div>
      )}
      <p role="status">{!obstacle && status}</p>
    </div>
  );
}
