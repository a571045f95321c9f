import {
  countColumns,
  OPTION_VALUES,
  pluralize,
  ruleChanges,
  ruleWords,
  writePlayers,
  type Board,
  type Rules,
} from '@boardwright/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { setPlayers } from './draft.ts';
import { changePreset, nameNewDeck, setOpenings, withDeck } from './edits.ts';
import { Choice, Field, PairList, useConfirmation } from './Fields.tsx';
import { LABELS } from './messages.ts';
import type { Session } from './use-session.ts';

const { preset: PRESET_NAMES, ...WORD_RULES } = OPTION_VALUES;
const CHOICES = { start: [1, 0], ...WORD_RULES } as const;

export function Settings({ session: { draft, change, changeBoard } }: { session: Session }): JSX.Element {
  const { board, brief, simulation, variants } = draft;
  const { rules } = board;
  const setBoard = (changed: Partial<Board>): boolean => change({ board: { ...board, ...changed } });
  const setRules = (changed: Partial<Rules>): boolean => setBoard({ rules: { ...rules, ...changed } });
  // Text that is no number goes to the reader as it is, which quotes it in its refusal.
  const setBrief = (key: 'secondsPerTurn' | 'longWait') => (text: string) =>
    change({ brief: { ...brief, [key]: Number(text.replace(',', '.')) || text } });
  const setPlan = (key: keyof typeof simulation) => (text: string) =>
    change({ simulation: { ...simulation, [key]: Number(text) } });
  const [confirmation, confirm] = useConfirmation();
  const decks = board.decks ? Object.keys(board.decks) : [nameNewDeck(board, 'spinner')];
  const cycle = Array.isArray(board.colours) ? board.colours : [];
  const colouredSingly = Array.isArray(board.colours) ? 0 : Object.values(board.colours ?? {}).flat().length;

  function setCycle(text: string): boolean {
    // A colour's name may have a space in it.
    const colours = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    const apply = (): boolean => setBoard({ colours: colours.length > 0 ? colours : undefined });
    if (colouredSingly === 0) return apply();
    if (colours.length === 0) return true;
    confirm({
      question: 'Colour the whole track?',
      consequences: [`This replaces the colours that were given to ${pluralize(colouredSingly, 'square')}.`],
      action: 'Replace them',
      apply,
    });
    return false;
  }

  // A rule of the designer's own that one preset happens to share would be lost on the way to the next.
  const switched = useRef<{ from: Rules; to: Rules }>(undefined);
  function setPreset(name: Rules['preset']): boolean {
    const last = switched.current;
    const isUntouched = last?.to.preset === rules.preset && ruleChanges(last.to, rules).length === 0;
    const from = isUntouched ? last.from : rules;
    const changed = changePreset(board, name, from);
    if (!changeBoard(changed) || 'refusal' in changed) return false;
    switched.current = { from, to: changed.rules };
    return true;
  }

  const setTurnDeck = (deck: string): boolean =>
    setBoard({ ...(deck ? withDeck(board, deck) : board), rules: { ...rules, deck: deck || undefined } });

  return (
    <div class="settings">
      <fieldset class="row fields">
        <legend>The game</legend>
        <Field
          label={LABELS.name}
          type="text"
          layout="full"
          value={draft.name ?? ''}
          onCommit={(name) => change({ name })}
        />
        <Field
          label={LABELS.squares}
          value={String(board.squares)}
          onCommit={(text) => setBoard({ squares: Number(text) })}
        />
        <Field
          label={LABELS.columns}
          value={String(board.columns ?? '')}
          placeholder={`auto: ${countColumns({ ...board, columns: undefined })}`}
          onCommit={(text) => setBoard({ columns: text ? Number(text) : undefined })}
        />
        <Field
          label={LABELS.players}
          type="text"
          value={String(writePlayers(draft))}
          placeholder="3, or 2-4"
          onCommit={(text) => change(setPlayers(draft, text))}
        />
        <Field
          label={LABELS.secondsPerTurn}
          type="text"
          value={String(brief.secondsPerTurn)}
          onCommit={setBrief('secondsPerTurn')}
        />
        <Field label={LABELS.longWait} value={String(brief.longWait)} onCommit={setBrief('longWait')} />
        <Field label={LABELS.games} value={String(simulation.games)} onCommit={setPlan('games')} />
        <Field label={LABELS.seed} value={String(simulation.seed)} onCommit={setPlan('seed')} />
        <Field
          label={LABELS.maxRounds}
          value={String(simulation.maxRounds)}
          onCommit={setPlan('maxRounds')}
        />
        <Field
          label={LABELS.colours}
          type="text"
          layout="full"
          value={cycle.join(', ')}
          placeholder={
            colouredSingly > 0 ? 'none: they are set square by square' : 'none; try red, yellow, blue'
          }
          onCommit={setCycle}
        />
      </fieldset>
      <fieldset class="row fields rule-fields">
        <legend>The rules</legend>
        <Choice
          label={LABELS.preset}
          value={rules.preset}
          options={PRESET_NAMES.map((name) => [name, name])}
          onCommit={setPreset}
        />
        <Choice
          label={ruleWords('deck', undefined)[0]}
          value={rules.deck ?? ''}
          options={['', ...decks].map((deck) => [
            deck,
            deck && !board.decks
              ? 'draws from a new deck or spinner'
              : ruleWords('deck', deck || undefined)[1],
          ])}
          onCommit={setTurnDeck}
        />
        <Field
          label={LABELS.dice}
          type="text"
          value={[rules.dice].flat().join(', ')}
          onCommit={(dice) => setRules({ dice })}
        />
        <Field
          label={LABELS.rollAgainOn}
          value={String(rules.rollAgainOn ?? '')}
          type="text"
          placeholder="never; try 6 or doubles"
          onCommit={(text) => setRules({ rollAgainOn: text || null })}
        />
        {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((option) => (
          <Choice
            label={ruleWords(option, rules[option])[0]}
            value={rules[option] ?? CHOICES[option][0]}
            options={CHOICES[option].map((value) => [value, ruleWords(option, value)[1]])}
            onCommit={(value) => setRules({ [option]: value })}
          />
        ))}
      </fieldset>
      <fieldset class="stack fields">
        <legend>Opening throws</legend>
        <p class="note">
          Made from the start, such a throw goes straight to its square. A throw is a total (9), the dice
          (3+6), doubles, or several of these (1 or 6).
        </p>
        <PairList
          noun="opening throw"
          numberLabel="Square reached"
          sign="→"
          pairs={Object.entries(rules.opening ?? {})}
          onCommit={(openings) => changeBoard(setOpenings(board, openings))}
        />
      </fieldset>
      {variants.length > 0 && (
        <fieldset class="stack fields">
          <legend>Variants</legend>
          <p class="note">
            They are saved with the board, and its report sets them side by side. An edit must suit them all.
          </p>
          <ul class="pairs variant-list">
            {variants.map(({ name }, index) => (
              <li>
                <span>{name}</span>
                <button
                  aria-label={`Remove the variant ${name}`}
                  title="Remove"
                  onClick={() =>
                    change({ variants: variants.toSpliced(index, 1) }, `Removed the variant ${name}.`)
                  }
                >
                  ✕
                </button>
              </li>
            ))}
          </ul>
        </fieldset>
      )}
      {confirmation}
    </div>
  );
}
