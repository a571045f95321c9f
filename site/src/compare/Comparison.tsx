import { pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import { drawBoard } from '../board/picture/draw.ts';
import type { LoadedBoard, Refusal } from '../board/stored.ts';
import { comparePath, MAX_COMPARED, reportPath } from '../shared/links.ts';
import { FigureTable } from './FigureTable.tsx';
import { Lengths } from './Lengths.tsx';
import { Picker } from './Picker.tsx';
import { listConclusions, listWarnings } from './sentences.ts';
import { Swatch } from './Swatch.tsx';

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
      {boards.length < MAX_COMPARED ? (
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

function Cards({ boards }: { boards: LoadedBoard[] }): JSX.Element {
  const ids = boards.map(({ id }) => id);
  return (
    <ul class="contenders" aria-label="Boards compared">
      {boards.map(({ id, name, result: { board } }, index) => (
        <li>
          <h2>
            <Swatch index={index} /> <a href={reportPath(id)}>{name}</a>
          </h2>
          <p class="note">
            {pluralize(board.squares, 'square')} · {pluralize(board.players, 'player')}{' '}
            <a
              class="screen-only remove"
              href={comparePath(ids.filter((other) => other !== id))}
              aria-label={`Remove ${name}`}
            >
              Remove
            </a>
          </p>
          <div class="contender-picture" dangerouslySetInnerHTML={{ __html: drawBoard(board) }} />
        </li>
      ))}
    </ul>
  );
}
