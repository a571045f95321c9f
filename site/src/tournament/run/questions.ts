// What the page asks the organiser before it acts.
import {
  describeEnteredResult,
  explainScoreMismatch,
  isElimination,
  pluralize,
  type EditedTournament,
  type EnteredResult,
  type Format,
  type GameResult,
  type TournamentAction,
} from '@boardwright/engine';
import { element } from '../../shared/dom.ts';
import { ask, askToFill } from '../../uploads/dialog.ts';
import type { ShownSchedule } from '../schedule.ts';
import { isolateBidi } from '../words.ts';

const MOST_PAIRINGS_NAMED = 6;

export const labelField = (label: string, field: HTMLElement): HTMLElement =>
  element('label', { className: 'stack run-field' }, label, field);

export function describeAction(action: TournamentAction): string {
  if (action.type === 'redraw') return 'Draw again';
  if (action.type === 'result') {
    const [first, second] = action.players.map(isolateBidi);
    return action.result
      ? describeEnteredResult([first, second], action.result)
      : `Undo ${first} against ${second}`;
  }
  if (action.type === 'rename') return `Rename ${isolateBidi(action.name)} to ${isolateBidi(action.newName)}`;
  const verb = { enter: 'Add', withdraw: 'Withdraw', reinstate: 'Bring back' }[action.type];
  return `${verb} ${isolateBidi(action.name)}`;
}

/** Gives nothing if the organiser declines. */
export async function askResult(
  players: [string, string],
  format: Format,
  offered: EnteredResult | null,
): Promise<EnteredResult | undefined> {
  const [first, second] = players.map(isolateBidi);
  const kinds: [label: string, outcome: GameResult, isForfeit: boolean][] = [
    [`${first} won`, 'first', false],
    [`${second} won`, 'second', false],
    ['Draw', 'draw', false],
    [`${first} forfeits`, 'second', true],
    [`${second} forfeits`, 'first', true],
    ['Both forfeit', 'neither', true],
  ];
  const choices = kinds
    .filter(([, outcome]) => outcome !== 'draw' || !isElimination(format))
    .map(([label, outcome, isForfeit]) => {
      const checked = offered?.outcome === outcome && offered.isForfeit === isForfeit;
      const radio = element('input', { type: 'radio', name: 'outcome', required: true, checked });
      return { label, outcome, isForfeit, radio };
    });
  const scores = players.map((_, side) =>
    element('input', {
      type: 'number',
      min: '0',
      max: '1e9',
      step: 'any',
      inputMode: 'decimal',
      value: String(offered?.score?.[side] ?? ''),
    }),
  );

  const readScore = (): EnteredResult['score'] =>
    scores.every(({ value }) => value) ? [scores[0].valueAsNumber, scores[1].valueAsNumber] : null;
  const read = (): EnteredResult | undefined => {
    const chosen = choices.find(({ radio }) => radio.checked);
    return chosen && { outcome: chosen.outcome, isForfeit: chosen.isForfeit, score: readScore() };
  };
  function followScore(): void {
    const score = readScore();
    if (!score || read()?.isForfeit) return;
    const implied = score[0] === score[1] ? 'draw' : score[0] > score[1] ? 'first' : 'second';
    const choice = choices.find(({ outcome }) => outcome === implied);
    // A level score in a knockout leaves the winner to be named.
    for (const each of choices) each.radio.checked = each === choice;
  }
  function validate(): void {
    const result = read();
    for (const input of scores) input.required = scores.some(({ value }) => value);
    scores[0].setCustomValidity((result && explainScoreMismatch(result)) ?? '');
  }

  const scoreFields = element(
    'fieldset',
    { className: 'run-scores', oninput: followScore },
    element('legend', {}, 'Score, if you keep one'),
    labelField(first, scores[0]),
    labelField(second, scores[1]),
  );
  const outcomeFields = element(
    'fieldset',
    { className: 'run-outcomes' },
    element('legend', {}, 'Result'),
    ...choices.map(({ label, radio }) => element('label', {}, radio, element('span', {}, label))),
  );
  const fields = element('div', { oninput: validate }, outcomeFields, scoreFields);
  validate();
  return (await askToFill(`${first} against ${second}`, [fields], 'Save')) ? read() : undefined;
}

function explainLateEntry(format: Format): string {
  if (format === 'bracket') return 'They take the place of a first-round bye.';
  if (format === 'knockout' || format === 'swiss')
    return 'They join the round in play, against whoever has the bye, or else with a bye. No pairing moves.';
  return 'They play whoever rests, and the others in extra rounds at the end. No pairing moves.';
}

const createNameField = (): HTMLInputElement =>
  element('input', { type: 'text', required: true, pattern: '.*\\S.*', autocomplete: 'off' });

function createEntrantPicker(entrants: ShownSchedule['entrants']): HTMLSelectElement {
  const options = entrants
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => new Option(name, name));
  return element('select', { required: true }, new Option('Choose…', ''), ...options);
}

export async function askLateEntrant({ format }: ShownSchedule): Promise<TournamentAction | undefined> {
  const name = createNameField();
  const rating = element('input', { type: 'number', step: 'any' });
  const content = [
    element('p', {}, explainLateEntry(format)),
    labelField('Name', name),
    labelField('Rating, if they have one', rating),
  ];
  if (!(await askToFill('Add a late entrant', content, 'Add'))) return undefined;
  return { type: 'enter', name: name.value.trim(), rating: rating.value ? rating.valueAsNumber : undefined };
}

export async function askWithdrawal({
  format,
  entrants,
}: ShownSchedule): Promise<TournamentAction | undefined> {
  const picker = createEntrantPicker(entrants.filter(({ withdrawn }) => !withdrawn));
  const effect =
    format === 'swiss'
      ? 'They forfeit any game that they have in this round, and are not paired again.'
      : 'They forfeit each game that they have not played.';
  const content = [
    element('p', {}, `${effect} Their results stand, and no pairing moves.`),
    labelField('Who leaves', picker),
  ];
  return (await askToFill('Withdraw someone', content, 'Withdraw'))
    ? { type: 'withdraw', name: picker.value }
    : undefined;
}

export async function askNewName({ entrants }: ShownSchedule): Promise<TournamentAction | undefined> {
  const [picker, name] = [createEntrantPicker(entrants), createNameField()];
  picker.onchange = () => (name.value = picker.value);
  const content = [
    element('p', {}, 'Their results go with them, and no pairing moves.'),
    labelField('Whose name', picker),
    labelField('Correct name', name),
  ];
  return (await askToFill('Correct a name', content, 'Save'))
    ? { type: 'rename', name: picker.value, newName: name.value.trim() }
    : undefined;
}

export async function confirmConsequences(
  action: TournamentAction,
  { moved, losses }: EditedTournament,
): Promise<boolean> {
  const named = moved
    .slice(0, MOST_PAIRINGS_NAMED)
    .map(
      ({ round, board, players }) =>
        `Round ${round}, board ${board}: ${players.map(isolateBidi).join(' against ')}`,
    );
  const pairings = [
    `This changes ${pluralize(moved.length, 'pairing')} that the players may have seen${moved.length > named.length ? ', among them' : ''}:`,
    ...named,
  ];
  const answer = await ask({
    title: `${describeAction(action)}?`,
    text: [...(moved.length > 0 ? pairings : []), ...losses],
    cancel: 'Leave it as it is',
    choices: { yes: 'Go ahead' },
  });
  return answer === 'yes';
}
