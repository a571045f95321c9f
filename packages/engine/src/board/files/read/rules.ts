// The rules that a board is played by, and whether they agree with each other and with the dice.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import type { Board, Rules } from '../../model/board.ts';
import { explainMissingDeck } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { PRESETS } from '../../model/rules.ts';
import { explainImpossibleThrow, isThrow, listParts, listRolls, type Throw } from '../../model/throws.ts';
import type { BoardFlags } from '../flags.ts';
import type { DraftPlacement } from './draft.ts';
import type { Settings } from './settings.ts';

/** A flag beats the file, and the file beats the preset. */
export function resolveRules(
  { rules: file = {} }: Settings,
  flags: BoardFlags,
  { squares, decks }: Pick<Board, 'squares' | 'decks'>,
  diagnostics: Diagnostics,
): Rules {
  const given = { ...file, ...flags };
  const preset = PRESETS[given.preset ?? 'extended'];
  const { opening = [], deck, trapRoll, rollAgainOn } = given;
  const rules: Rules = {
    preset: preset.preset,
    start: given.start ?? preset.start,
    finish: given.finish ?? preset.finish,
    capture: given.capture ?? preset.capture,
    chain: given.chain ?? preset.chain,
    dice: given.dice ?? preset.dice,
    rollAgainOn: rollAgainOn?.value ?? null,
    thirdInARow: given.thirdInARow ?? preset.thirdInARow,
    ...(trapRoll?.value === 'walk' && { trapRoll: 'walk' }),
    ...(opening.length > 0 && { opening: Object.fromEntries(opening.map(({ value }) => value)) }),
    ...(deck?.value && { deck: deck.value }),
  };
  checkRollAgain(rules, rollAgainOn?.line, diagnostics);
  if (!rollAgainOn && rules.thirdInARow !== 'move') {
    const message = `thirdInARow: ${rules.thirdInARow} does nothing, because no throw earns another roll; add one, as in rollAgainOn: 6, or remove it`;
    diagnostics.warning('idle-rule', message);
  }
  checkOpening(opening, rules, squares, diagnostics);

  if (rules.deck === undefined) return rules;
  const missing = explainMissingDeck(rules.deck, decks);
  if (missing) diagnostics.error('impossible-draw', `a turn ${missing}`, deck?.line);
  const clashes = {
    rollAgainOn: rules.rollAgainOn !== null,
    opening: rules.opening,
    'trapRoll: walk': rules.trapRoll,
  };
  for (const [option, isSet] of Object.entries(clashes))
    if (isSet)
      diagnostics.error(
        'deck-and-dice',
        `a turn draws a card and does not roll, so ${option} cannot apply; remove it, or the rule deck`,
        deck?.line,
      );
  return rules;
}

function checkRollAgain(
  { dice, rollAgainOn }: Rules,
  line: number | undefined,
  diagnostics: Diagnostics,
): void {
  if (rollAgainOn === null) return;
  const isAlways = (): boolean => listRolls(dice, [rollAgainOn]).every((roll) => isThrow(rollAgainOn, roll));
  const problem =
    explainImpossibleThrow(dice, rollAgainOn) ??
    (isAlways() && 'the dice roll nothing else, so no turn would end');
  if (problem)
    diagnostics.error(
      'impossible-roll-again',
      `rollAgainOn is ${rollAgainOn}, but ${problem}; change it or the dice`,
      line,
    );
}

function checkOpening(
  opening: NonNullable<NonNullable<Settings['rules']>['opening']>,
  { dice, start }: Rules,
  squares: number,
  diagnostics: Diagnostics,
): void {
  const earlier: Throw[] = [];
  for (const {
    value: [thrown, to],
    line,
  } of opening.slice(0, 2 * LIMITS.namedDice)) {
    const reason = explainImpossibleThrow(dice, thrown);
    const report = (code: string, fault: string): void =>
      diagnostics.error(code, `the opening ${thrown} ${fault}`, line);
    if (reason) report('impossible-opening', `cannot be thrown, since ${reason}; change it or the dice`);
    else if (to < start || to > squares)
      report('jump-off-board', `leads to ${to}, off the board; pick a square from ${start} to ${squares}`);
    else {
      const own = listRolls(dice, [...earlier, thrown]).filter((roll) => isThrow(thrown, roll));
      const rival = earlier.find((other) => own.some((roll) => isThrow(other, roll)));
      if (rival === undefined) earlier.push(thrown);
      else
        report(
          'overlapping-openings',
          `and the opening ${rival} can both be thrown at once; keep one of them`,
        );
    }
  }
}

/** Each way for the dice to fall that a board names is one more outcome to play and to solve. */
export function checkNamedDice(
  placements: readonly DraftPlacement[],
  { rollAgainOn, opening = {} }: Rules,
  diagnostics: Diagnostics,
): void {
  const throws = new Set([
    rollAgainOn ?? 0,
    ...Object.keys(opening),
    ...placements.map((each) => (each.type === 'trap' ? each.roll : 0)),
  ]);
  const named = new Set([...throws].flatMap(listParts).filter((part) => part.includes('+')));
  const message = `the throws name ${named.size} different falls of the dice; name at most ${LIMITS.namedDice}, and use totals for the rest`;
  if (named.size > LIMITS.namedDice) diagnostics.error('beyond-limit', message);
}
