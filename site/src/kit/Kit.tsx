// The page: the choices, and under them every sheet as it will print.
import { formatInteger } from '@boardwright/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BoardSheets } from './BoardSheets.tsx';
import { CardSheets } from './CardSheets.tsx';
import { readChoices, writeChoices, type Choices } from './choices.ts';
import { CARDS_IN_A_PART, countParts, listEquipment } from './equipment.ts';
import type { Game } from './game.ts';
import { layOutBoard, MARGIN, PAPERS, warnOfSmallSquares, type Paper } from './layout.ts';
import { RuleSheet } from './RuleSheet.tsx';
import { SpinnerSheets } from './SpinnerSheets.tsx';

export function Kit({ game }: { game: Game }): JSX.Element {
  const equipment = useMemo(() => listEquipment(game.board), [game]);
  const parts = countParts(equipment);
  const [{ choices, complaints }, setChosen] = useState(() => readChoices(location.search, parts));
  const { paper, sheets, part } = choices;
  const layout = layOutBoard(game.board, paper, sheets);
  const { orientation, sheet, square } = layout;
  const warning = warnOfSmallSquares(game.board, paper, sheets);
  usePageSize(`${paper} ${orientation}`);

  function choose(change: Partial<Choices>): void {
    const next = { ...choices, ...change };
    history.replaceState(null, '', writeChoices(location.search, next) + location.hash);
    setChosen({ choices: next, complaints: [] });
  }
  const papers = Object.entries(PAPERS).map(([key, { name }]): [Paper, string] => [key as Paper, name]);

  return (
    <div class="kit">
      <div class="kit-controls screen-only">
        <header class="title">
          <p class="eyebrow">Print and play</p>
          <h1 dir="auto">{game.name}</h1>
        </header>
        <div class="row">
          <Options name="Paper" options={papers} chosen={paper} onChoose={(paper) => choose({ paper })} />
          <Options<1 | 4>
            name="Board"
            options={[
              [1, 'One sheet'],
              [4, 'Four sheets'],
            ]}
            chosen={sheets}
            onChoose={(sheets) => choose({ sheets })}
          />
          {parts > 1 && (
            <label>
              Part{' '}
              <select
                value={part}
                onChange={({ currentTarget }) => choose({ part: Number(currentTarget.value) })}
              >
                {Array.from({ length: parts }, (_, index) => (
                  <option value={index + 1}>{`${index + 1} of ${parts}`}</option>
                ))}
              </select>
            </label>
          )}
          <button type="button" onClick={() => print()}>
            Print
          </button>
        </div>
        <div role="status">
          <p class="note">{`Squares are ${Math.round(square)} mm wide. Print on one side of ${PAPERS[paper].name} paper, in ${orientation}, at 100%.`}</p>
          {parts > 1 && (
            <p class="callout">
              {`This game has ${formatInteger(equipment.cards.length)} cards, so it prints in ${parts} parts. The first has the board, the rules and ${CARDS_IN_A_PART} cards, and the others have the rest.`}
            </p>
          )}
          {[...complaints, warning].map((text) => text && <p class="callout">{text}</p>)}
        </div>
      </div>
      <div
        class="kit-sheets"
        style={{ '--sheet-width': `${sheet.width}mm`, '--sheet-margin': `${MARGIN}mm` }}
      >
        {part === 1 && (
          <>
            <BoardSheets game={game} layout={layout} sheets={sheets} />
            <RuleSheet game={game} counter={layout.counter} />
            <SpinnerSheets game={game} equipment={equipment} size={sheet} />
          </>
        )}
        <CardSheets game={game} cards={equipment.cards} part={part} size={sheet} />
      </div>
    </div>
  );
}

/** No selector can choose an `@page`, and the site's policy forbids a style element. */
function usePageSize(size: string): void {
  useLayoutEffect(() => {
    const styles = new CSSStyleSheet();
    // Empty margin boxes keep the browser's date and address off the board.
    styles.replaceSync(
      `@page { size: ${size}; margin: ${MARGIN}mm; @top-center { content: '' } @bottom-center { content: '' } }`,
    );
    document.adoptedStyleSheets = [styles];
  }, [size]);
}

interface OptionsProps<Value> {
  name: string;
  options: [Value, string][];
  chosen: Value;
  onChoose(value: Value): void;
}

function Options<Value>({ name, options, chosen, onChoose }: OptionsProps<Value>): JSX.Element {
  return (
    <fieldset>
      <legend class="eyebrow">{name}</legend>
      {options.map(([value, label]) => (
        <label>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />{' '}
          {label}
        </label>
      ))}
    </fieldset>
  );
}
