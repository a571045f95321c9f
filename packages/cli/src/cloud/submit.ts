import pMap from 'p-map';
import { setTimeout as sleep } from 'node:timers/promises';
import { pluralize, type Result } from '@boardwright/engine';
import { digest, type Stored } from '@boardwright/pipeline';
import { reportKey, toReportId } from '@boardwright/pipeline/keys';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import type { Judged } from '../verdicts/judged.ts';
import { checkReports, reportVerdicts, type VerdictOptions } from '../verdicts/report.ts';
import { readStack, type StackOutputs } from './aws.ts';
import { Service, type Published } from './service.ts';
import { chooseFolder, readUploads, type FolderOptions, type Upload } from './uploads.ts';

export interface SubmitOptions extends FolderOptions, VerdictOptions {
  stack?: string;
  uploadsBucket?: string;
  siteBucket?: string;
  siteUrl?: string;
  region?: string;
  timeout: number;
}

const BUCKET_NAME = /^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/;

export async function submit(paths: string[], options: SubmitOptions, terminal: Terminal): Promise<void> {
  if (options.failOn?.includes('regression')) {
    throw new CommandError(
      'submit has no baseline to find a regression against; run "check --baseline REF --fail-on regression" before it',
    );
  }
  await checkReports(options, paths, terminal);
  const where = options.stack || namedBuckets(options);
  const { uploads, refused } = await readUploads(paths, await chooseFolder(options, process.env), terminal);
  if (uploads.length === 0) return reportVerdicts(refused, options, terminal);

  const stack = typeof where === 'string' ? await readStack(where, options.region) : where;
  const service = new Service(stack, options.region);
  const answers = await submitAll(service, uploads, options.timeout, terminal).finally(() => service.close());

  const site = options.siteUrl ?? stack.siteUrl;
  const reportAddress = ({ key }: Upload): string =>
    site
      ? `${site.replace(/\/+$/, '')}/${reportKey(toReportId(key)).replace(/index\.html$/, '')}`
      : `s3://${stack.siteBucket}/${reportKey(toReportId(key))}`;
  const judged = uploads.map((upload, index) =>
    judge(upload, answers[index], reportAddress(upload), options.timeout),
  );
  await reportVerdicts([...refused, ...judged], options, terminal);
}

function namedBuckets({ uploadsBucket, siteBucket }: SubmitOptions): StackOutputs {
  if (!uploadsBucket || !siteBucket) {
    throw new CommandError('say where to submit: --stack NAME, or both --uploads-bucket and --site-bucket');
  }
  if (uploadsBucket === siteBucket)
    throw new CommandError('the uploads and the site are two different buckets');
  if (!BUCKET_NAME.test(uploadsBucket) || !BUCKET_NAME.test(siteBucket)) {
    throw new CommandError('give each bucket by its name alone, with no s3:// and no folder');
  }
  return { uploadsBucket, siteBucket };
}

function judge({ path, key }: Upload, answer: Answer, address: string, timeout: number): Judged {
  const unanswered = (reason: string): Judged => ({ path, reason, exitCode: EXIT.serviceFailed });
  if (answer.status === 'published') return { path, result: answer.result, address };
  if (answer.status === 'late')
    return unanswered(`timed out after ${timeout} s: ${explainDelay(answer.stale, address)}`);

  const change = `${key} was ${answer.status} by another push`;
  if (!answer.result)
    return unanswered(`${change} before its result was seen; submit it again if it is still wanted`);
  // No address: the report there is now somebody else's, or gone.
  const message = `${change}; these verdicts are for your bytes, but the site no longer shows them`;
  const notice = { severity: 'warning', code: 'upload-superseded', message } as const;
  return { path, result: { ...answer.result, diagnostics: [notice, ...answer.result.diagnostics] } };
}

function explainDelay(stale: Answer['result'], address: string): string {
  if (stale?.status === 'failed') {
    return `only an earlier failure stands (${stale.diagnostics.at(0)?.message}); see the analysis function's log`;
  }
  if (stale) {
    return `the only result is from engine ${stale.engineVersion}, not the deployed one; submit again when the deploy has finished`;
  }
  return `the upload has no result yet; raise --timeout, or look later at ${address}`;
}

type Answer =
  | { status: 'published'; result: Result }
  /** Somebody changed the upload. `result` is of the submitted bytes, if they were analysed before that. */
  | { status: 'replaced' | 'deleted'; result?: Result }
  /** `stale` is an unusable result of these bytes: an old failure, or another engine's result. */
  | { status: 'late'; result?: undefined; stale?: Result };

const CONCURRENCY = 8;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2_000;
const FIRST_RESEND_MS = 5_000;

/** The state of one submitted file. */
class Submission {
  readonly #service: Service;
  readonly #upload: Upload;
  readonly #sha256: string;
  /** The result that was there before the upload. If it is a failure, it answers an earlier attempt. */
  #earlier?: string;
  #sentAt = 0;
  #resendAfter = FIRST_RESEND_MS;
  answer: Answer = { status: 'late' };

  constructor(service: Service, upload: Upload) {
    this.#service = service;
    this.#upload = upload;
    this.#sha256 = digest(upload.bytes);
  }

  async start(engine: string): Promise<void> {
    const { published, held } = await this.#fetch();
    this.#earlier = published?.writeId;
    if (this.#isOurs(held) && this.#isAnswer(published, engine)) {
      this.answer = { status: 'published', result: published.result };
    } else {
      await this.#send();
    }
  }

  async check(engine: string): Promise<void> {
    const { published, held } = await this.#fetch();
    const result = this.#isAnswer(published, engine) ? published.result : undefined;
    if (!held || !this.#isOurs(held)) {
      const status = held ? 'replaced' : 'deleted';
      const past = result ?? (await this.#service.findPastResult(this.#upload.key, this.#sha256, engine));
      this.answer = { status, result: past };
    } else if (result) {
      this.answer = { status: 'published', result };
    } else {
      const stale = published?.result.source.sha256 === this.#sha256 ? published.result : undefined;
      this.answer = { status: 'late', stale };
      // A deploy announces its engine before the new function runs, so the old one may have taken our event.
      if (stale && stale.engineVersion !== engine && performance.now() - this.#sentAt > this.#resendAfter) {
        this.#resendAfter *= 2;
        await this.#send(held.version);
      }
    }
  }

  /** The upload is read last: if it is still ours, the result's report has not been given to other bytes since. */
  async #fetch(): Promise<{ published?: Published; held?: Stored }> {
    const published = await this.#service.published(this.#upload.key);
    return { published, held: await this.#service.upload(this.#upload.key) };
  }

  async #send(ifVersion?: string): Promise<void> {
    await this.#service.send(this.#upload, ifVersion);
    this.#sentAt = performance.now();
  }

  #isOurs(held: Stored | undefined): boolean {
    return !!held?.bytes && digest(held.bytes) === this.#sha256;
  }

  #isAnswer(published: Published | undefined, engine: string): published is Published {
    if (!published) return false;
    const { source, engineVersion, status } = published.result;
    const isOldFailure = status === 'failed' && published.writeId === this.#earlier;
    return source.sha256 === this.#sha256 && engineVersion === engine && !isOldFailure;
  }
}

/** Uploads what the deployed engine has not analysed, and gives an answer for each file, in order. */
async function submitAll(
  service: Service,
  uploads: Upload[],
  seconds: number,
  terminal: Terminal,
): Promise<Answer[]> {
  const submissions = uploads.map((upload) => new Submission(service, upload));
  const open = (): Submission[] => submissions.filter(({ answer }) => answer.status === 'late');
  const advance = async (step: 'start' | 'check'): Promise<void> => {
    // Read each time, because a deploy can begin, or be rolled back, during the wait.
    const engine = await service.engineVersion();
    await pMap(open(), (submission) => submission[step](engine), { concurrency: CONCURRENCY });
  };

  await advance('start');
  if (open().length > 0)
    terminal.tell(`Uploaded ${pluralize(open().length, 'file')}; waiting up to ${seconds} s.`);
  const deadline = performance.now() + seconds * 1000;
  let pause = FIRST_PAUSE_MS;
  while (open().length > 0 && performance.now() < deadline) {
    await sleep(Math.max(0, Math.min(pause, deadline - performance.now())));
    await advance('check');
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
  }
  return submissions.map(({ answer }) => answer);
}
