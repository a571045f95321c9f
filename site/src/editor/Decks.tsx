import {
  CARD_EXAMPLES,
  formatList,
  listColours,
  pluralize,
  type Board,
  type Deck,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listDeckUses, nameNewDeck, removeDeck, renameDeck, setCards, setDeck, withDeck } from './edits.ts';
import { Choice, Field, PairList, useConfirmation } from './Fields.tsx';
import type { Session } from './use-session.ts';

interface Props {
  board: Board;
  onChange: Session['changeBoard'];
}

const SHUFFLES: [Deck['shuffle'], string][] = [
  ['empty', 'when it runs out'],
  ['always', 'every draw, as a spinner'],
];

const countCards = ({ cards }: Deck): string =>
  pluralize(
    Object.values(cards).reduce((a, b) => a + b, 0),
    'card',
  );

export function focusDeck(name: string): void {
  const form = document.querySelector(`[data-deck="${CSS.escape(name)}"]`);
  form?.scrollIntoView({ block: 'nearest' });
  form?.querySelector('input')?.focus();
}

export function Decks({ board, onChange }: Props): JSX.Element {
  const decks = Object.entries(board.decks ?? {});
  const [confirmation, confirm] = useConfirmation();
  const addButton = useRef<HTMLButtonElement>(null);
  const [added, setAdded] = useState<{ name: string }>();
  useLayoutEffect(() => added && focusDeck(added.name), [added]);

  function add(): void {
    const name = nameNewDeck(board, 'chance');
    if (onChange(withDeck(board, name))) setAdded({ name });
  }

  function askToRemove(name: string, deck: Deck): void {
    const uses = listDeckUses(board, name);
    confirm({
      question: `Remove the deck ${name}?`,
      consequences: [
        `Its ${countCards(deck)} will go with it.`,
        ...(uses.length > 0 ? [`No card will be drawn on ${formatList(uses, 'or')}.`] : []),
        ...(board.rules.deck === name ? ['A turn will roll the dice instead.'] : []),
      ],
      action: 'Remove it',
      apply: () =>
        onChange(removeDeck(board, name), `Removed the deck ${name}.`) && addButton.current?.focus(),
    });
  }

  const colourCards = [...listColours(board).keys()].map((colour) => `next ${colour}`);
  return (
    <fieldset class="stack fields">
      <legend>Decks and spinners</legend>
      <p class="note">
        {decks.length > 0
          ? `A card says something like ${formatList(
              CARD_EXAMPLES.map((phrase) => `“${phrase}”`),
              'or',
            )}.`
          : 'A square can draw a card, and a turn can draw or spin in place of a roll.'}
      </p>
      {/* Not keyed by name, so that renaming a deck keeps the focus. */}
      {decks.map(([name, deck]) => (
        <DeckForm {...{ board, name, deck, onChange }} onRemove={() => askToRemove(name, deck)} />
      ))}
      <div class="screen-only">
        <button ref={addButton} onClick={add}>
          Add a deck
        </button>
      </div>
      <datalist id="card-phrases">
        {[...new Set([...CARD_EXAMPLES, 'to start', 'swap last', ...colourCards])].map((phrase) => (
          <option value={phrase} />
        ))}
      </datalist>
      {confirmation}
    </fieldset>
  );
}

function DeckForm({
  board,
  name,
  deck,
  onChange,
  onRemove,
}: Props & { name: string; deck: Deck; onRemove(): void }): JSX.Element {
  const uses = listDeckUses(board, name);
  return (
    <div class="stack fields deck" role="group" aria-label={`Deck ${name}`} data-deck={name}>
      <div class="row fields">
        <Field
          label="Deck name"
          type="text"
          value={name}
          onCommit={(text) => onChange(renameDeck(board, name, text), 'Renamed the deck.')}
        />
        <Choice
          label="Shuffled"
          layout="wide"
          value={deck.shuffle}
          options={SHUFFLES}
          onCommit={(shuffle) => onChange(setDeck(board, name, { ...deck, shuffle }))}
        />
        <button class="screen-only" onClick={onRemove}>
          Remove deck
        </button>
      </div>
      <p class="note">
        {countCards(deck)}
        {uses.length > 0
          ? `, drawn on ${formatList(uses, 'and')}.`
          : '. Nothing draws from it yet: make a card square, or set “A turn” in the rules.'}
      </p>
      <PairList
        noun="card"
        numberLabel="Copies"
        sign="×"
        pairs={Object.entries(deck.cards)}
        defaultNumber={1}
        list="card-phrases"
        onCommit={(cards) => onChange(setCards(board, name, deck, cards))}
      />
    </div>
  );
}
