import { pluralize } from '@boardwright/engine';
import { reportKey, toReportId } from '@boardwright/pipeline/keys';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import type { Judged } from '../verdicts/judged.ts';
import { checkReports, reportVerdicts, type VerdictOptions } from '../verdicts/report.ts';
import { Service } from './service.ts';
import { readStack, type StackOutputs } from './stack.ts';
import { submitAll, type Answer } from './submission.ts';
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
  await checkReports(options, paths, terminal);
  const where = options.stack || namedBuckets(options);
  const { uploads, refused } = await readUploads(paths, await chooseFolder(options, process.env), terminal);
  if (uploads.length === 0) return reportVerdicts(refused, options, terminal);

  const stack = typeof where === 'string' ? await readStack(where, options.region) : where;
  const service = new Service(stack, options.region);
  const answers = await submitAll(service, uploads, {
    timeoutMs: options.timeout * 1000,
    onWait: (count) =>
      terminal.tell(`Uploaded ${pluralize(count, 'file')}; waiting up to ${options.timeout} s.`),
  }).finally(() => service.close());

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
