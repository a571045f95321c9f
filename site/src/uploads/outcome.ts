// What the reader's actions did: how to put it in words, and how to tell when the site shows it.
import { formatList, pluralize } from '@boardwright/engine';
import { indexShows } from './catalog.ts';
import { poll, type Removed, type Uploads, type Written } from './client.ts';

/** `sha256` is missing if the file was too large to be read, and so cannot be put back from a page. */
export type Deleted = Removed & { sha256?: string };

/** The tab keeps it, so that it outlasts a reload and reaches the next page. */
export interface Outcome {
  written: Written[];
  deleted?: Deleted;
  remarks: string[];
  /** The path of the page where the reader acted. */
  origin: string;
  /** `late` once a wait has run out, `shown` once the site shows it all, and `told` once a page has said so. */
  stage: 'waiting' | 'late' | 'shown' | 'told';
}

export const needsIndex = ({ written, deleted }: Outcome): boolean =>
  deleted !== undefined || written.length > 1;

export async function waitUntilShown(uploads: Uploads, outcome: Outcome): Promise<undefined> {
  const { written, deleted } = outcome;
  const statuses = new Map<string, string>();
  for (const each of written) {
    const { status } = await uploads.waitForResult(each);
    // A preview is never listed.
    if (!each.id.startsWith('previews/')) statuses.set(each.id, status);
  }
  if (!needsIndex(outcome)) return;
  const done = deleted ? `${deleted.key} is deleted` : 'The reports are ready';
  await poll(`${done}, but the list of reports has not caught up yet. Look again in a few minutes.`, () =>
    indexShows(uploads.root, (entries) => {
      const listed = new Map<string | undefined, string>(entries.map(({ id, status }) => [id, status]));
      return !listed.has(deleted?.id) && [...statuses].every(([id, status]) => listed.get(id) === status);
    }),
  );
}

export function describeWait({ written, deleted }: Outcome): string {
  if (deleted) return `${deleted.key} is deleted. Waiting for its report to go…`;
  return `Analysing ${written.length > 1 ? pluralize(written.length, 'file') : written[0].key}…`;
}

export function describeChanges({ written, deleted }: Outcome): string[] {
  const lines = [];
  const names = written.length > 3 ? [pluralize(written.length, 'file')] : written.map(({ key }) => key);
  if (written.length > 0) lines.push(`Stored ${formatList(names, 'and')}.`);
  if (deleted) lines.push(`Deleted ${deleted.key}.`);
  const copied = [...written, ...(deleted ? [deleted] : [])].filter(({ kept }) => kept);
  if (copied.length > 0) {
    const [{ key, kept = '' }] = copied;
    const subject = copied.length > 1 ? `${copied.length} earlier files are` : `earlier ${key} is`;
    // A copy's path is FOLDER/KEY/TIME-HASH.
    lines.push(
      `The ${subject} kept in ${kept
        .split('/')
        .slice(0, -1 - key.split('/').length)
        .join('/')}`,
    );
  }
  return lines;
}
