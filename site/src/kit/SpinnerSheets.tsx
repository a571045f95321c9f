// A spinner for dice that a household lacks, and one for each deck that is drawn from afresh every time.
import { capitalize, truncate } from '@boardwright/engine';
import type { JSX } from 'preact';
import { explainCard } from '../board/picture/legend.ts';
import { FittedText, Picture, Sheet } from './drawing.tsx';
import type { Equipment } from './equipment.ts';
import type { Game } from './game.ts';
import type { Size } from './layout.ts';
import { nameSpinner } from './phrases.ts';

const RADIUS = 80;
const HEADING = 26;
const HOW_TO_SPIN =
  'Hold a paper clip on the dot with the point of a pencil, and flick it. If it stops on a line, spin again.';

interface Slice {
  weight: number;
  text: string;
  icon?: string;
}

export function SpinnerSheets({
  game,
  equipment: { dice, decks },
  size,
}: {
  game: Game;
  equipment: Equipment;
  size: Size;
}): JSX.Element {
  const spinners: { title: string; slices: Slice[] }[] = decks
    .filter(({ isSpinner }) => isSpinner)
    .map(({ name, cards }) => ({
      title: nameSpinner(name),
      slices: Object.entries(cards).map(([phrase, weight]) => {
        const { icon, name: text } = explainCard(game.board, phrase);
        return { weight, text, icon };
      }),
    }));
  if (dice?.isSpinner)
    spinners.unshift({
      title: 'the number spinner',
      slices: dice.faces.map((face) => ({ weight: 1, text: String(face) })),
    });
  return (
    <>
      {spinners.map(({ title, slices }) => (
        <Sheet size={size} label={capitalize(title)}>
          <FittedText
            text={`${truncate(game.name, 40)}: ${title}`}
            size={7}
            x={0}
            y={0}
            width={size.width}
            height={11}
            title
          />
          <FittedText text={HOW_TO_SPIN} size={3.8} x={0} y={11} width={size.width} height={11} />
          <g transform={`translate(${size.width / 2} ${HEADING + RADIUS})`}>
            <Dial slices={slices} />
          </g>
        </Sheet>
      ))}
    </>
  );
}

const findRim = (turn: number): string =>
  `${RADIUS * Math.sin(2 * Math.PI * turn)} ${-RADIUS * Math.cos(2 * Math.PI * turn)}`;

function Dial({ slices }: { slices: Slice[] }): JSX.Element {
  const addUp = (some: Slice[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <>
      {slices.map((slice, index) => {
        const [from, share] = [addUp(slices.slice(0, index)), slice.weight].map(
          (weight) => weight / addUp(slices),
        );
        const arc = `A${RADIUS} ${RADIUS} 0 0 1 `;
        const outline = `M0 0L${findRim(from)}${arc}${findRim(from + share / 2)}${arc}${findRim(from + share)}z`;
        return (
          <>
            <path class="kit-slice" d={outline} fill={index % 2 ? 'var(--square-shaded)' : '#fff'} />
            <g transform={`rotate(${360 * (from + share / 2)})`}>
              <Face {...slice} share={share} />
            </g>
          </>
        );
      })}
      <circle class="kit-cut" r={RADIUS + 2} />
      <circle r={1.5} />
    </>
  );
}

/** What a slice says, for one that points straight up. */
function Face({ text, icon, share }: Slice & { share: number }): JSX.Element {
  const measureAcross = (radius: number): number => 2 * radius * Math.tan(Math.PI * Math.min(share, 0.25));
  if (!icon) {
    const size = Math.min(22, (0.8 * measureAcross(RADIUS - 20)) / (0.7 * Math.max(2, text.length)) + 0.6);
    // Upside down, a 6 is a 9.
    return (
      <text
        class="kit-number"
        y={2 + size - RADIUS}
        font-size={size}
        text-decoration={/^[69]+$/.test(text) ? 'underline' : undefined}
      >
        {text}
      </text>
    );
  }
  const side = Math.min(20, 0.85 * measureAcross(RADIUS - 22));
  const height = Math.min(18, measureAcross(24));
  return (
    <>
      <Picture svg={icon} x={-side / 2} y={3 - RADIUS} width={side} height={side} />
      <g transform="rotate(-90)">
        <FittedText
          text={text}
          size={4.2}
          x={22}
          y={-height / 2}
          width={RADIUS - 26 - side}
          height={height}
        />
      </g>
    </>
  );
}
