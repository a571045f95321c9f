import { OPTION_VALUES, PRESETS, ruleWords, type Board, type Rules } from '@boardwright/engine';
import type { JSX } from 'preact';
import { Choice, Field } from './Fields.tsx';
import type { Session } from './use-session.ts';

const { preset: PRESET_NAMES, ...WORD_RULES } = OPTION_VALUES;
const CHOICES = { start: [1, 0], ...WORD_RULES } as const;

export function Settings({ session: { draft, change } }: { session: Session }): JSX.Element {
  const { board, simulation } = draft;
  const { rules } = board;
  const setBoard = (changed: Partial<Board>): boolean => change({ board: { ...board, ...changed } });
  const setRules = (changed: Partial<Rules>): boolean => setBoard({ rules: { ...rules, ...changed } });
  const setCount = (key: 'squares' | 'players') => (text: string) => setBoard({ [key]: Number(text) });
  const setPlan = (key: 'games' | 'seed') => (text: string) =>
    change({ simulation: { ...simulation, [key]: Number(text) } });

  return (
    <div class="settings">
      <fieldset class="row fields">
        <legend>The game</legend>
        <Field label="Name" type="text" value={draft.name ?? ''} onCommit={(name) => change({ name })} />
        <Field label="Squares" value={String(board.squares)} onCommit={setCount('squares')} />
        <Field label="Players" value={String(board.players)} onCommit={setCount('players')} />
        <Field label="Games to play" value={String(simulation.games)} onCommit={setPlan('games')} />
        <Field label="Seed" value={String(simulation.seed)} onCommit={setPlan('seed')} />
      </fieldset>
      <fieldset class="row fields rule-fields">
        <legend>The rules</legend>
        <Choice
          label="Start from the rules called"
          value={rules.preset}
          options={PRESET_NAMES.map((name) => [name, name])}
          onCommit={(name) => setRules({ ...PRESETS[name], dice: rules.dice })}
        />
        <Field
          label="Dice"
          type="text"
          value={[rules.dice].flat().join(', ')}
          onCommit={(dice) => setRules({ dice })}
        />
        <Field
          label="Roll again on"
          value={String(rules.rollAgainOn ?? '')}
          placeholder="never"
          onCommit={(text) => setRules({ rollAgainOn: text ? Number(text) : null })}
        />
        {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((option) => (
          <Choice
            label={ruleWords(option, rules[option])[0]}
            value={rules[option]}
            options={CHOICES[option].map((value) => [value, ruleWords(option, value)[1]])}
            onCommit={(value) => setRules({ [option]: value })}
          />
        ))}
      </fieldset>
    </div>
  );
}
