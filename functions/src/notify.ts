// The event that docs/hosting/notifications.md describes. Teams' rules match its names, so they can never change.
import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import { headline, worstVerdict, type Result } from '@boardwright/engine';
import { isPreview, reportKey, REPORTS, resultKey, toReportId } from '@boardwright/pipeline';
import { logger, STACK_NAME } from './log.ts';

export type Trigger = 'upload' | 'rerun';

/** For all of the SDK's tries together. The function needs the rest of its time for reports. */
const SEND_LIMIT_MS = Number(process.env.BOARDWRIGHT_EVENT_TIMEOUT_MS) || 2_000;

let client: EventBridgeClient | undefined;

/** Puts `Report Published` on the account's default bus. A failure is logged, and never thrown. */
export async function notify(result: Result, trigger: Trigger): Promise<void> {
  try {
    const Detail = JSON.stringify(describeReport(result, trigger));
    const { FailedEntryCount, Entries } = await (client ??= new EventBridgeClient()).send(
      new PutEventsCommand({ Entries: [{ Source: 'boardwright', DetailType: 'Report Published', Detail }] }),
      { abortSignal: AbortSignal.timeout(SEND_LIMIT_MS) },
    );
    // EventBridge refuses an entry inside a successful answer.
    if (FailedEntryCount) throw new Error(`${Entries?.[0].ErrorCode}: ${Entries?.[0].ErrorMessage}`);
  } catch (error) {
    logger.error('event not sent', { key: result.source.key, error });
  }
}

function describeReport(result: Result, trigger: Trigger) {
  const { SITE_URL, SITE_BUCKET } = process.env;
  const { key, sha256 } = result.source;
  const id = toReportId(key);
  return {
    stack: STACK_NAME,
    trigger,
    key,
    sha256,
    preview: isPreview(key),
    name: result.name,
    kind: result.kind,
    status: result.status,
    verdict: worstVerdict(result.targets),
    headline: headline(result),
    url: SITE_URL ? `${SITE_URL}${REPORTS}${id}/` : null,
    siteBucket: SITE_BUCKET,
    reportKey: reportKey(id),
    resultKey: resultKey(id),
  };
}
