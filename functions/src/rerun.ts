import {
  digest,
  Journal,
  republish,
  sweep,
  type Note,
  type RerunPipeline,
  type Scope,
  type Store,
} from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { createS3Client, S3Store } from '@boardwright/pipeline/s3';
import { CatalogQueue } from './catalog-queue.ts';
import { requireEnv } from './environment.ts';
import { logHistoryRebuilt, logInfo } from './log.ts';
import { analyzeWithTimeout } from './timed-analysis.ts';

/** An entry of a bucket's listing. Unlike an event's, its key is not encoded. */
interface Item {
  Key: string;
}

/** What Step Functions knows of an invocation that failed. */
interface Crash {
  Error?: string;
  Cause?: string;
}

/** What the states of infra/src/rerun-steps.ts send. */
type Task = { run: string } & (
  | { task: 'sweep'; request: Partial<Record<keyof Scope, unknown>> }
  | { task: 'publish'; items: Item[] }
  | { task: 'give-up'; item: Item; error: Crash }
);

/** What the sweep hands to the map. */
interface Plan {
  run: string;
  prefix: string;
  uploads: number;
}

let services: { pipeline: RerunPipeline; journals: Store } | undefined;

function connect(): NonNullable<typeof services> {
  const s3 = createS3Client();
  const catalog = new CatalogQueue(requireEnv('CATALOG_QUEUE_URL'));
  const uploads = new S3Store(s3, requireEnv('UPLOADS_BUCKET'));
  const site = new S3Store(s3, requireEnv('SITE_BUCKET'));
  return {
    pipeline: {
      uploads,
      site,
      analyze: analyzeWithTimeout,
      renderer,
      onHistoryRebuilt: logHistoryRebuilt,
      announce: (key) => catalog.announce(key),
    },
    journals: new S3Store(s3, requireEnv('JOURNAL_BUCKET')),
  };
}

/** Does one step of a rerun, and writes what came of it in the run's journal. */
export async function handler(event: Task): Promise<Plan | null> {
  const { pipeline, journals } = (services ??= connect());
  const { run } = event;
  const journal = new Journal(journals, run);

  if (event.task === 'sweep') {
    const scope = parseScope(event.request);
    const page = await sweep(pipeline, scope);
    await journal.write('sweep', page);
    log(run, page.notes);
    return { run, prefix: scope.prefix, uploads: page.uploads };
  }

  const keys = (event.task === 'publish' ? event.items : [event.item]).map(({ Key }) => Key);
  const notes = await republish(
    event.task === 'publish' ? pipeline : withFailedAnalysis(pipeline, event.error),
    keys,
  );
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

/** Publishes a failure in place of the analysis that killed the function. */
function withFailedAnalysis(pipeline: RerunPipeline, crash: Crash): RerunPipeline {
  return { ...pipeline, analyze: () => Promise.reject(new Error(describeCrash(crash))) };
}

function describeCrash({ Error: name = 'unknown error', Cause = '' }: Crash): string {
  const detail = /"errorMessage":\s*"([^"]*)/.exec(Cause)?.[1] ?? Cause;
  return `the function did not finish (${name}): ${detail.slice(0, 300)}`;
}

function log(run: string, notes: Note[]): void {
  for (const note of notes) logInfo('rerun', { run, ...note });
}
