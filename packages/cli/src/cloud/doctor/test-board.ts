// The board that doctor sends through the stack, from its upload to its removal.
import { randomUUID } from 'node:crypto';
import { upgradeResult, type Result } from '@boardwright/engine';
import { digest, parseJson } from '@boardwright/pipeline';
import { PREVIEWS, reportKey, resultKey, toReportId } from '@boardwright/pipeline/keys';
import { toText, type Buckets } from './buckets.ts';
import { ask, DeniedError, ifAnswered, ok, poll, type Finding, type Wait } from './checks.ts';
import type { Stack } from './stack.ts';
import { explainSilence, type Worker } from './workers.ts';

export const BOARD_NAME = 'Boardwright doctor';

/** From every square, exactly one roll of the die wins. So a game's length is geometric, with a mean of 6. */
const BOARD = `name: ${BOARD_NAME}\nsquares: 7\nplayers: 1\n`;
const MEAN_ROUNDS = 6;
/** Over five standard errors of the mean of 1,000 such games. */
const SAMPLE_TOLERANCE = 1;
const EXACT_TOLERANCE = 1e-6;

/** A new notification loses events until it starts to work, so the board is sent this often during the wait. */
const SENDS = 4;
/** S3's events, and SQS's counts, can each lag by a minute. */
const FAIR_WAIT_SECONDS = 120;

export class TestBoard {
  /** No user's file can have this key, and the bucket expires it if doctor is killed. */
  readonly key = `${PREVIEWS}doctor/${randomUUID()}.yaml`;
  readonly resultKey = resultKey(toReportId(this.key));
  readonly reportKey = reportKey(toReportId(this.key));
  readonly #stack: Stack;
  readonly #buckets: Buckets;
  readonly #analysis: Worker;
  readonly #place: string;
  #sends = 0;
  /** Also true after an upload whose answer was lost. */
  #mayBeThere = false;
  #earlierDeadLetters?: number;

  constructor(stack: Stack, buckets: Buckets, analysis: Worker) {
    this.#stack = stack;
    this.#buckets = buckets;
    this.#analysis = analysis;
    this.#place = `s3://${buckets.names.uploadsBucket}/${this.key}`;
  }

  async checkUpload(): Promise<Finding> {
    this.#earlierDeadLetters = (await ifAnswered(this.#analysis.count('DeadLetters')))?.waiting;
    await this.#send().catch((error: unknown) => {
      if (error instanceof DeniedError) this.#mayBeThere = false;
      throw error;
    });
    return ok(this.#place);
  }

  async checkResult(wait: Wait): Promise<Finding> {
    const began = performance.now();
    let denial: DeniedError | undefined;
    const stored = await poll(wait, async (elapsedShare) => {
      // A caller who may not list the bucket is denied a result until it is there.
      const found = await this.#buckets.readSite(this.resultKey).catch((error: unknown) => {
        if (!(error instanceof DeniedError)) throw error;
        denial = error;
      });
      if (!found && elapsedShare < 1 && elapsedShare * SENDS >= this.#sends) await this.#send();
      return found ?? undefined;
    });
    if (!stored && denial) throw denial;
    if (!stored) return this.#explainSilence(`no result in ${wait.seconds} s`, this.#sends, wait);

    const fault = this.#findFault(parseJson<Result>(stored));
    if (fault) return { status: 'broken', ...fault, commands: await this.#analysis.listLogCommands() };
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    return ok(`the right result came in ${seconds} s`);
  }

  async checkReport(): Promise<Finding> {
    if (!toText(await this.#buckets.readSite(this.reportKey)).includes(BOARD_NAME)) {
      return {
        status: 'broken',
        seen: `s3://${this.#buckets.names.siteBucket}/${this.reportKey} is missing, or is not the test board's page`,
        cause: 'The function writes the page before the result, so something else changes the site bucket.',
        cure: "Look for a sync or a lifecycle rule that touches reports/, and read the function's log.",
        commands: await this.#analysis.listLogCommands(),
      };
    }
    const missing = await this.#buckets.listMissing([this.reportKey]);
    return missing.length > 0 ? this.#buckets.explainMissing(missing) : ok('its page and assets are there');
  }

  /** Deleting an upload must withdraw its result and its report. */
  async checkRemoval(wait: Wait): Promise<Finding> {
    const leftover = await this.remove();
    if (leftover) return leftover;
    const isGone = await poll(wait, async () => !(await this.#buckets.readSite(this.resultKey)));
    if (isGone) return ok('the test board is deleted, and its result withdrawn');
    return this.#explainSilence(
      `the test board was deleted, but its result stayed for ${wait.seconds} s`,
      1,
      wait,
    );
  }

  /** Tries once. Gives a finding only if the board is left behind. */
  async remove(): Promise<Finding | undefined> {
    if (!this.#mayBeThere) return undefined;
    this.#mayBeThere = false;
    try {
      await ask('delete the test board', 's3:DeleteObject', this.#buckets.uploads.delete(this.key));
    } catch (error) {
      return {
        status: 'skipped',
        seen: (error as Error).message,
        cure: 'None is needed: it is unlisted, and expires like any preview. To delete it sooner:',
        commands: [this.#stack.awsCommand(`s3 rm ${this.#place}`)],
      };
    }
  }

  async #send(): Promise<void> {
    this.#sends++;
    this.#mayBeThere = true;
    const folder = `s3://${this.#buckets.names.uploadsBucket}/${PREVIEWS}`;
    await ask(`upload to ${folder}`, 's3:PutObject', this.#buckets.uploads.put(this.key, BOARD));
  }

  async #explainSilence(seen: string, events: number, { seconds }: Wait): Promise<Finding> {
    const silence = { seen, events, earlierDeadLetters: this.#earlierDeadLetters };
    const finding = await explainSilence(this.#analysis, this.#stack, silence);
    if (seconds >= FAIR_WAIT_SECONDS) return finding;
    return { ...finding, cause: `The --timeout is short, so it may only be slow. If not: ${finding.cause}` };
  }

  #findFault(stored: Partial<Result> | undefined): Omit<Finding, 'status'> | undefined {
    const wrong = (seen: string): Omit<Finding, 'status'> => ({
      seen,
      cause: "The function's code is not that of a sound build.",
      cure: 'Deploy from a clean checkout. If it stays wrong, it is a fault in Boardwright: report it with the log.',
    });
    if (stored?.source?.sha256 !== digest(BOARD))
      return wrong('the result is not of the board that was sent');
    const result = upgradeResult(stored as Result);
    const reason = result.diagnostics.at(0)?.message;
    if (result.status === 'failed') {
      return {
        seen: `the analysis failed: ${reason}`,
        cause: 'The test board is tiny, so the function is crashing, throttled or short of time.',
        cure: 'Its log has the error:',
      };
    }
    const announced = this.#buckets.engineVersion ?? result.engineVersion;
    if (result.engineVersion !== announced) {
      return {
        seen: `the function runs engine ${result.engineVersion}, but the site's files are of ${announced}`,
        cause: 'A deploy copied the files, and did not get as far as the function.',
        cure: 'Deploy again, and then run doctor.',
      };
    }
    if (result.status !== 'ok' || result.kind !== 'board')
      return wrong(`the test board was refused: ${reason}`);
    const [exact, played] = [result.exact?.meanRounds, result.simulation.rounds?.mean];
    const isNear = (mean: number | null | undefined, tolerance: number): boolean =>
      Math.abs((mean ?? Infinity) - MEAN_ROUNDS) <= tolerance;
    if (isNear(exact, EXACT_TOLERANCE) && isNear(played, SAMPLE_TOLERANCE)) return undefined;
    return wrong(`the mean is ${exact} rounds solved and ${played} played, and should be ${MEAN_ROUNDS}`);
  }
}
