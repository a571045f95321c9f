import type { JSX } from 'preact';
import type { LoadedBoard, Refusal } from '../board/load.ts';
import { MAX_BOARDS } from './address.ts';
import { Cards } from './Cards.tsx';
import { FigureTable } from './FigureTable.tsx';
import { Lengths } from './Lengths.tsx';
import { Picker } from './Picker.tsx';
import { listConclusions, listWarnings } from './sentences.ts';

export function Comparison({
  boards,
  refusals,
}: {
  boards: LoadedBoard[];
  refusals: Refusal[];
}): JSX.Element {
  return (
    <>
      {refusals.map(({ message, href }) => (
        <p class="callout" role="alert">
          {message} {href && <a href={href}>See its report</a>}
        </p>
      ))}
      {boards.length > 0 && <Cards boards={boards} />}
      {boards.length > 1 && (
        <>
          <Warnings boards={boards} />
          <Conclusions boards={boards} />
          <Lengths boards={boards} />
          <FigureTable boards={boards} />
        </>
      )}
      {boards.length < MAX_BOARDS ? (
        <Picker chosen={boards.map(({ id }) => id)} />
      ) : (
        <p class="note">Four boards is the most. Remove one to add another.</p>
      )}
    </>
  );
}

export function FromDisk(): JSX.Element {
  return (
    <p class="callout" role="alert">
      This page was opened from disk, where a browser does not let it read the results. Run{' '}
      <code>boardwright serve</code> on your boards, or put this folder on any web server, and open it there.
    </p>
  );
}

function Warnings({ boards }: { boards: LoadedBoard[] }): JSX.Element | null {
  const warnings = listWarnings(boards);
  if (warnings.length === 0) return null;
  return (
    <div class="callout unlike" role="note">
      <p>
        <b>These boards are not played the same way,</b> so a difference may not come from the layout.
      </p>
      <ul>
        {warnings.map((warning) => (
          <li>{warning}</li>
        ))}
      </ul>
    </div>
  );
}

function Conclusions({ boards }: { boards: LoadedBoard[] }): JSX.Element {
  return (
    <section>
      <h2>Which differences are real</h2>
      <dl class="conclusions">
        {listConclusions(boards).map(({ title, real, text }) => (
          <div class={real ? 'real' : undefined}>
            <dt>
              {title} {real && <span>Real difference</span>}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
