import type { JSX } from 'preact';
import { drawBoard } from '../board/picture/draw.ts';
import { counted } from '../shared/format.ts';
import { reportPath } from '../shared/links.ts';
import { addressOf } from './address.ts';
import type { Contender } from '../board/load.ts';
import { Swatch } from './Swatch.tsx';

export function Cards({ boards }: { boards: Contender[] }): JSX.Element {
  const ids = boards.map(({ id }) => id);
  return (
    <ul class="contenders" aria-label="Boards compared">
      {boards.map(({ id, name, result: { board } }, index) => (
        <li>
          <h2>
            <Swatch index={index} /> <a href={reportPath(id)}>{name}</a>
          </h2>
          <p class="note">
            {counted(board.squares, 'square')} · {counted(board.players, 'player')}{' '}
            <a
              class="remove"
              href={addressOf(ids.filter((other) => other !== id))}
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
