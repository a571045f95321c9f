import type { JSX } from 'preact';
import { formatEstimate } from '../../shared/format.ts';
import { reportPath } from '../../shared/links.ts';
import type { Listed } from './listing.ts';
import { PAGE_ROWS, rankRows } from './selection.ts';
import { DEFAULT_VIEW } from './view.ts';

/** What follows the table's first page, for a reader who has no script to turn it. */
export function RestOfRanking(boards: Listed[]): JSX.Element {
  const rest = rankRows(boards, DEFAULT_VIEW).slice(PAGE_ROWS);
  if (rest.length === 0) return <></>;
  return (
    <section>
      <h2>The rest, with their scores</h2>
      <ol class="rest" start={PAGE_ROWS + 1}>
        {rest.map(({ entry, score }) => (
          <li>
            <a href={reportPath(entry.id)}>{entry.name}</a> {formatEstimate(score.total)}
          </li>
        ))}
      </ol>
    </section>
  );
}
