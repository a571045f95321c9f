import { digest, Journal, republish, sweep, type Note, type Scope } from '@boardwright/pipeline';
import { openBucket } from './buckets.ts';
import { logger } from './log.ts';
import { openPipeline } from './services.ts';

/** An entry of a bucket's listing. Unlike an event's, its key is not encoded. */
interface Item {
  Key: string;
}

/** What Step Functions knows of an invocation that failed. */
interface Crash {
  Error?: string;
  Cause?: string;
}

/** What the states of infra/src/rerun.ts send. */
type Task = { run: string } & (
  | { task: 'sweep'; request: Partial<Record<keyof Scope, unknown>> }
  | { task: 'publish'; items: Item[] }
  | { task: 'give-up'; item: Item; error: Crash }
);

/** Does one step of a rerun, and writes what came of it in the run's journal. A sweep returns the map's input. */
export async function handler(event: Task): Promise<{ run: string; prefix: string; uploads: number } | null> {
  const pipeline = openPipeline('rerun');
  const { run } = event;
  const journal = new Journal(openBucket('JOURNAL_BUCKET'), run);

  if (event.task === 'sweep') {
    const scope = parseScope(event.request);
    const page = await sweep(pipeline, scope);
    await journal.write('sweep', page);
    log(run, page.notes);
    return { run, prefix: scope.prefix, uploads: page.uploads };
  }

  const keys = (event.task === 'publish' ? event.items : [event.item]).map(({ Key }) => Key);
  // Giving up publishes a failure in place of the analysis that killed the function.
  if (event.task === 'give-up')
    pipeline.analyze = () => Promise.reject(new Error(describeCrash(event.error)));
  const notes = await republish(pipeline, keys);
  await journal.write(digest(JSON.stringify(keys)), { notes });
  log(run, notes);
  return null;
}

/** A run may also be started by hand, and a mistyped input must not widen what it deletes. */
function parseScope({ prefix = '', purge = false, ...rest }: Partial<Record<keyof Scope, unknown>>): Scope {
  if (typeof prefix === 'string' && typeof purge === 'boolean' && Object.keys(rest).length === 0) {
    return { prefix, purge };
  }
  throw new Error('The input must look like {"prefix": "spring/", "purge": false}; both are optional');
}

function describeCrash({ Error: name = 'unknown error', Cause = '' }: Crash): string {
  const detail = /"errorMessage":\s*"([^"]*)/.exec(Cause)?.[1] ?? Cause;
  return `the function did not finish (${name}): ${detail.slice(0, 300)}`;
}

function log(run: string, notes: Note[]): void {
  for (const note of notes) logger.info('rerun', { run, ...note });
}
