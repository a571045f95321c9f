import { pluralize } from '@boardwright/engine';
import type { JSX } from 'preact';
import type { LoadedBoard } from '../board/load.ts';
import { drawBoard } from '../board/picture/draw.ts';
import { reportPath } from '../shared/links.ts';
import { comparePath } from './address.ts';
import { Swatch } from './Swatch.tsx';

export function Cards({ boards }: { boards: LoadedBoard[] }): JSX.Element {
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
              class="remove"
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
