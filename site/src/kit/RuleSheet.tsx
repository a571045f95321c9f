// How to play, the legend and the counters. This is text, so it runs on to another page if it must.
import { formatInteger } from '@boardwright/engine';
import type { JSX } from 'preact';
import { describeOmissions, explainColours } from '../board/picture/legend.ts';
import type { Game } from './game.ts';
import { writeInstructions } from './instructions.ts';
import { explainSpecialSquares } from './squares.ts';

// These limits bound the length of the legend, whatever is uploaded.
const MAX_ENTRIES = 60;
const MAX_PLACES = 40;

export function RuleSheet({ game, counter }: { game: Game; counter: number }): JSX.Element {
  const { name, author, description, facts, board } = game;
  return (
    <article class="kit-page kit-rules">
      <header>
        <h2>
          How to play <bdi>{name}</bdi>
        </h2>
        {description && <p dir="auto">{description}</p>}
        <p>
          <b>{facts}</b>{' '}
          {author && (
            <>
              By <bdi>{author}</bdi>.
            </>
          )}
        </p>
      </header>
      <div class="kit-columns">
        {writeInstructions(game).map(({ title, steps }) => (
          <section>
            <h3>{title}</h3>
            <ul class="kit-steps">
              {steps.map((step) => (
                <li>{step}</li>
              ))}
            </ul>
          </section>
        ))}
        <Legend board={board} />
      </div>
      <Counters players={board.players} size={counter} />
    </article>
  );
}

const Icon = ({ svg }: { svg: string }): JSX.Element => (
  <span class="kit-icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
);

function Legend({ board }: Pick<Game, 'board'>): JSX.Element | null {
  const squares = explainSpecialSquares(board);
  const colours = explainColours(board);
  const places = Object.entries(board.labels ?? {});
  const omissions = describeOmissions(board);
  if (squares.length + colours.length + places.length === 0) return null;
  return (
    <section>
      <h3>Legend</h3>
      {squares.slice(0, MAX_ENTRIES).map(({ icon, name, where, meaning }) => (
        <p class="kit-entry">
          <Icon svg={icon} />
          <span>
            <b>{name}.</b> {meaning} <small>{where}</small>
          </span>
        </p>
      ))}
      {squares.length > MAX_ENTRIES && (
        <p>{`The board file has ${formatInteger(squares.length - MAX_ENTRIES)} more kinds of square.`}</p>
      )}
      {colours.length > 0 && (
        <p class="kit-colours">
          {colours.map(({ icon, name }) => (
            <span class="kit-entry">
              <Icon svg={icon} /> {name}
            </span>
          ))}
        </p>
      )}
      {places.length > 0 && places.length <= MAX_PLACES && (
        <p>
          <b>Places.</b> {places.map(([square, label]) => `${square}\u00a0${label}`).join(', ')}.
        </p>
      )}
      {omissions && <p>{omissions}</p>}
    </section>
  );
}

/** Each has a number, since its colour may print as grey. */
function Counters({ players, size }: { players: number; size: number }): JSX.Element {
  return (
    <footer class="kit-counters">
      <p>
        Cut out{' '}
        {players > 1 ? 'these counters, or use buttons or coins' : 'this counter, or use a button or a coin'}.
      </p>
      {Array.from({ length: players }, (_, index) => (
        <svg
          viewBox="-10 -10 20 20"
          width={`${size}mm`}
          height={`${size}mm`}
          role="img"
          aria-label={`Counter ${index + 1}`}
        >
          <circle r={9.8} fill={`var(--series-${index + 1})`} />
          <circle r={6} fill="#fff" />
          <text class="kit-number" y={2.7} font-size={7.5}>
            {index + 1}
          </text>
        </svg>
      ))}
    </footer>
  );
}
