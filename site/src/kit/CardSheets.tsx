// Cards lie edge to edge, so that one cut parts two of them.
import { capitalize, formatInteger, truncate, type Board } from '@boardwright/engine';
import type { JSX } from 'preact';
import { listSwatches } from '../board/picture/colours.ts';
import { markDeck } from '../board/picture/icons.ts';
import { explainCard } from '../board/picture/legend.ts';
import { FittedText, Picture, Sheet } from './drawing.tsx';
import { CARDS_IN_A_PART, type Equipment } from './equipment.ts';
import type { Game } from './game.ts';
import type { Size } from './layout.ts';

const CARD = { width: 42, height: 58 };
const HEADING = 10;

export function CardSheets({
  game,
  cards,
  part,
  size,
}: {
  game: Game;
  cards: Equipment['cards'];
  part: number;
  size: Size;
}): JSX.Element {
  const columns = Math.floor(size.width / CARD.width);
  const perSheet = columns * Math.floor((size.height - HEADING) / CARD.height);
  const left = (size.width - columns * CARD.width) / 2;
  const skipped = (part - 1) * CARDS_IN_A_PART;
  const own = cards.slice(skipped, skipped + CARDS_IN_A_PART);
  const swatches = listSwatches(game.board);
  return (
    <>
      {Array.from({ length: Math.ceil(own.length / perSheet) }, (_, sheet) => {
        const shown = own.slice(sheet * perSheet, (sheet + 1) * perSheet);
        const before = skipped + sheet * perSheet;
        const [first, last, all] = [before + 1, before + shown.length, cards.length].map(formatInteger);
        const label = `Cards ${first} to ${last} of ${all}`;
        return (
          <Sheet size={size} label={label}>
            <FittedText
              text={`${truncate(game.name, 40)} · ${label}. Cut on the dashed lines.`}
              size={3.5}
              x={0}
              y={0}
              width={size.width}
              height={HEADING - 2}
            />
            {shown.map(({ deck, phrase }, index) => {
              const { icon, name } = explainCard(game.board, phrase, swatches);
              const [x, y] = [
                left + (index % columns) * CARD.width,
                HEADING + Math.floor(index / columns) * CARD.height,
              ];
              // Two dashed lines on one edge would fill each other's gaps.
              const edges = `M0 ${CARD.height}H${CARD.width}V0${index < columns ? 'H0' : ''}${index % columns === 0 ? `M0 0V${CARD.height}` : ''}`;
              return (
                <g class="kit-card" transform={`translate(${x} ${y})`}>
                  <path class="kit-cut" d={edges} />
                  <FittedText
                    text={nameDeck(game.board, deck)}
                    size={3.4}
                    x={3}
                    y={2}
                    width={36}
                    height={8}
                    title
                  />
                  <Picture svg={icon} x={7} y={10} width={28} height={28} />
                  <FittedText text={name} size={4} x={3} y={39} width={36} height={17} />
                </g>
              );
            })}
          </Sheet>
        );
      })}
    </>
  );
}

/** With the letter that its squares show, where there are several decks. */
function nameDeck({ decks = {} }: Board, deck: string): string {
  const names = Object.keys(decks);
  return capitalize(deck) + (names.length > 1 ? ` (${markDeck(deck, names)})` : '');
}
