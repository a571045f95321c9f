// Loads the AWS SDK, so the command imports this only once it runs.
import { formatList, printable } from '@boardwright/engine';
import { colorize, CommandError, EXIT, type Terminal } from '../../terminal.ts';
import { Buckets } from './buckets.ts';
import { ok, skipped, type Finding, type Wait } from './checks.ts';
import { Site } from './site.ts';
import { Stack } from './stack.ts';
import { TestBoard } from './test-board.ts';
import { checkCatalog, Worker } from './workers.ts';

export interface DoctorOptions {
  stack: string;
  region?: string;
  timeout: number;
}

interface Link {
  name: string;
  check(): Promise<Finding> | Finding;
  /** Nothing after it means anything unless it was checked. Any other link is skipped if it cannot be. */
  isEssential?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function doctor(options: DoctorOptions, terminal: Terminal): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not `once`: under npx one Ctrl-C can arrive twice, and the second must not cut the board's removal short.
  for (const name of SIGNALS) process.on(name, interrupt);
  const wait = { seconds: options.timeout, signal: interruption.signal };
  const stack = new Stack(options.stack, options.region);
  const findings: Required<Pick<Finding, 'link' | 'status'>>[] = [];
  try {
    for await (const link of listLinks(stack, wait, terminal)) {
      const finding = { link: link.name, ...(await examine(link)) };
      wait.signal.throwIfAborted();
      printFinding(finding, terminal);
      findings.push(finding);
      if (finding.status === 'stopped' || (finding.status === 'broken' && !finding.isPassable)) break;
    }
  } catch (error) {
    throw wait.signal.aborted ? new CommandError('Stopped before the end.', EXIT.interrupted) : error;
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  conclude(findings, terminal);
}

/** The links, in the order that a board meets them. Each is made only once those before it have been checked. */
async function* listLinks(stack: Stack, wait: Wait, terminal: Terminal): AsyncGenerator<Link> {
  yield { name: 'Credentials', check: () => stack.checkCredentials(), isEssential: true };
  yield { name: 'Stack', check: () => stack.checkStatus(), isEssential: true };
  const checkOutputs = (): Finding => ok(stack.readOutputs().siteUrl ?? 'two buckets, and no address');
  yield { name: 'Outputs', check: checkOutputs, isEssential: true };

  const outputs = stack.readOutputs();
  const buckets = new Buckets(stack, outputs);
  const analysis = new Worker(stack, 'Analysis');
  const board = new TestBoard(stack, buckets, analysis);
  yield { name: 'Buckets', check: () => buckets.checkExistence() };
  yield { name: 'Site files', check: () => buckets.checkSiteFiles() };
  try {
    yield { name: 'Upload', check: () => board.checkUpload(), isEssential: true };
    yield {
      name: 'Notification',
      check: async () => buckets.checkNotification(await analysis.findQueueArn()),
    };
    yield { name: 'Trigger', check: () => analysis.checkTrigger() };
    yield { name: 'Dead letters', check: () => analysis.checkDeadLetters() };
    terminal.tell(`Waiting up to ${wait.seconds} s for the result …`);
    yield { name: 'Function', check: () => board.checkResult(wait), isEssential: true };
    yield { name: 'Report', check: () => board.checkReport() };
    yield { name: 'Catalog', check: () => checkCatalog(new Worker(stack, 'Catalog'), wait) };
    yield { name: 'Privacy', check: () => buckets.checkPrivacy(board.key, board.resultKey) };

    const { siteUrl, siteBucket } = outputs;
    if (siteUrl) {
      const site = new Site(stack, { ...outputs, siteUrl }, board, wait.signal);
      yield { name: 'Stranger', check: () => site.checkStranger(), isEssential: true };
      yield { name: 'Reader', check: () => site.checkReader() };
      if (site.hasCustomDomain) yield { name: 'Domain', check: () => site.checkDomain() };
    } else {
      yield {
        name: 'Site',
        check: () => ok(`there is no distribution; reports are in s3://${siteBucket}/reports/`),
      };
    }
    yield { name: 'Removal', check: () => board.checkRemoval(wait) };
  } finally {
    const leftover = await board.remove();
    if (leftover) printFinding({ link: 'Removal', ...leftover }, terminal);
  }
}

/** A request that fails is the caller's trouble or the network's, so it is never taken for a broken link. */
async function examine({ check, isEssential }: Link): Promise<Finding> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return isEssential ? { status: 'stopped', seen: error.message } : skipped(error.message);
  }
}

const COLOURS = {
  ok: 'green',
  warning: 'yellow',
  skipped: 'cyan',
  broken: 'red',
  stopped: 'yellow',
} as const;
const STATUS_WIDTH = 9;
const LINK_WIDTH = 14;

function printFinding(finding: Finding & { link: string }, terminal: Terminal): void {
  const { status, link, seen, cause, cure, commands = [] } = finding;
  const label = colorize(COLOURS[status], status.padEnd(STATUS_WIDTH), terminal.streams.stdout);
  terminal.print(label + link.padEnd(LINK_WIDTH) + printable(seen));
  const details = [
    cause && 'Likely cause'.padEnd(LINK_WIDTH) + cause,
    cure && 'Cure'.padEnd(LINK_WIDTH) + cure,
    ...commands.map((command) => ' '.repeat(LINK_WIDTH + 2) + command),
  ];
  for (const line of details) if (line) terminal.print(' '.repeat(STATUS_WIDTH) + printable(line));
}

function conclude(findings: { link: string; status: Finding['status'] }[], terminal: Terminal): void {
  const list = (wanted: Finding['status']): string[] =>
    findings.filter(({ status }) => status === wanted).map(({ link }) => link);
  const [broken] = list('broken');
  const [stopped] = list('stopped');
  const warnings = list('warning');
  // The queue can show a link to be broken that the caller could not look at.
  const unchecked = list('skipped').filter((link) => link !== broken);
  const verdict = broken
    ? `The first broken link is ${broken}.`
    : stopped
      ? `Could not get past ${stopped}. Nothing was found broken.`
      : 'The stack works: the test board got its result.';
  const notes = [
    warnings.length > 0 && `Look at ${formatList(warnings, 'and')}.`,
    unchecked.length > 0 && `Not checked: ${formatList(unchecked, 'and')}.`,
  ];
  terminal.print('');
  terminal.print([verdict, ...notes].filter(Boolean).join(' '));
  if (broken || stopped) terminal.fail(EXIT.serviceFailed);
}
