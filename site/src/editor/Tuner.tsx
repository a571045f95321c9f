import { formatEstimate, pluralize, type Tuning } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { validate, writeDraft, type Draft } from './draft.ts';
import { runJob } from './jobs.ts';
import type { Session } from './use-session.ts';

function describeTuning({ met, steps, after }: Tuning): string {
  const average = `The average game is ${formatEstimate(after.meanRounds)} rounds.`;
  if (steps.length === 0)
    return met ? `Nothing needs to change. ${average}` : 'No change was found that comes nearer.';
  const changes = pluralize(steps.length, 'change');
  return `${met ? `Tuned with ${changes}.` : `The targets were not met; this is the nearest, with ${changes}.`} ${average}`;
}

/** The range takes the place of the draft's own target for the mean. Its other targets stand. */
function withRange(draft: Draft, form: FormData): Draft {
  const [min, max] = ['min', 'max'].map((end) => (form.get(end) ? Number(form.get(end)) : undefined));
  if (min === undefined && max === undefined) return draft;
  const others = draft.targets.filter(({ metric }) => metric !== 'meanRounds');
  return { ...draft, targets: [{ metric: 'meanRounds', min, max }, ...others] };
}

export function Tuner({ session, worker }: { session: Session; worker: string }): JSX.Element {
  const { draft, change } = session;
  const [search, setSearch] = useState<{ progress?: number }>();
  const [outcome, setOutcome] = useState('');
  const cancel = useRef<() => void>(undefined);
  const tuned = useRef(false);
  const own = draft.targets.find(({ metric }) => metric === 'meanRounds');

  function finish(words: string): void {
    cancel.current?.();
    cancel.current = undefined;
    setSearch(undefined);
    setOutcome(words);
  }

  // A search's answer would overwrite an edit made while it ran, and an earlier outcome is no longer true.
  useLayoutEffect(() => {
    if (!tuned.current) finish(cancel.current ? 'Tuning stopped, because the board changed.' : '');
    tuned.current = false;
  }, [draft]);

  function onSubmit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (search) return finish('Tuning was cancelled.');
    const wanted = validate(withRange(draft, new FormData(event.currentTarget)));
    if ('refusal' in wanted) return finish(wanted.diagnostics?.[0].message ?? wanted.refusal);
    if (wanted.targets.length === 0) return finish('Say how many rounds the average game should take.');
    setSearch({});
    setOutcome('Looking for the smallest change…');
    cancel.current = runJob(worker, { task: 'tune', file: writeDraft(wanted) }, (message) => {
      if ('progress' in message) setSearch(message);
      if ('failure' in message) finish(message.failure);
      if (!('tuning' in message)) return;
      finish(describeTuning(message.tuning));
      const next = { ...wanted, board: message.tuning.board };
      tuned.current = writeDraft(next) !== writeDraft(draft) && change(next);
    });
  }

  return (
    <form class="screen-only" onSubmit={onSubmit}>
      <h2>Tune</h2>
      <div class="row fields">
        <label class="field">
          Average rounds, from
          <input key={own?.min} name="min" type="number" min="0" step="any" defaultValue={own?.min} />
        </label>
        <label class="field">
          Up to
          <input key={own?.max} name="max" type="number" min="0" step="any" defaultValue={own?.max} />
        </label>
        <button class="primary">{search ? 'Cancel' : 'Tune'}</button>
      </div>
      {search && <progress aria-label="Tuning" value={search.progress} />}
      <p class="sentence" role="status">
        {outcome}
      </p>
    </form>
  );
}
