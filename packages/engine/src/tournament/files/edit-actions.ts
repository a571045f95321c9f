// What an organiser does in the course of an event, and what each of those things changes in the file.
import { Diagnostics } from '../../core/diagnostics.ts';
import { truncate } from '../../core/prose.ts';
import { toOneLine } from '../../files/fields.ts';
import type { Value } from '../../files/write.ts';
import { checkSchedule } from '../analysis/schedule.ts';
import { DEFAULTS, isElimination, LIMITS, type Entrant, type Plan, type Played } from '../model.ts';
import { followNames } from '../roster.ts';
import { findClosingBye, findRoundToJoin, listByeHolders, listGames, type ListedGame } from '../rounds.ts';
import type { GameResult, Schedule } from '../schema.ts';
import { nameKey } from './entrants.ts';
import { writeEntrant, writeLeaver, writeResult } from './write.ts';

/** A game's result, by its sides. */
export interface EnteredResult {
  outcome: GameResult;
  isForfeit: boolean;
  score: [number, number] | null;
}

export interface ResultAction {
  type: 'result';
  round: number;
  /** The first mover, then the second. */
  players: [string, string];
  /** null takes the result out. */
  result: EnteredResult | null;
  /** What the organiser saw there. Any other result is somebody else's, and is never overwritten. */
  seen: EnteredResult | null;
}

export type TournamentAction =
  | ResultAction
  | { type: 'enter'; name: string; rating?: number }
  | { type: 'withdraw' | 'reinstate'; name: string }
  | { type: 'rename'; name: string; newName: string }
  | { type: 'redraw'; drawSeed: number };

export type FileList = 'entrants' | 'withdrawn' | 'results';

/** With no `index`, the value goes at the end of the list. With no `value`, the item goes. */
export type FileChange =
  | { key: FileList; index?: number; value?: Value }
  | { key: 'drawSeed'; value: number }
  | { key: 'name'; old: string; value: string };

/** Its message is a sentence for the organiser. The file stays as it was. */
export class EditRefused extends Error {
  /** `broken-file` and `name-list` are faults of the file, so the same action may succeed later. */
  readonly code: 'broken-file' | 'name-list' | 'conflict' | 'later-results' | 'impossible';

  constructor(message: string, code: EditRefused['code'] = 'impossible') {
    super(message);
    this.code = code;
  }
}

/** Two or three entrants have few draws, so a new seed may give the old one. */
const MOST_SEEDS_TRIED = 100;

/** A forfeit that only follows from a withdrawal is not in the file. */
export function findEnteredResult({ outcome, forfeit, score }: ListedGame): EnteredResult | null {
  return outcome && forfeit !== 'withdrawal' ? { outcome, isForfeit: forfeit === 'entered', score } : null;
}

/** Such as `Aino beat Eero 3–1`. */
export function describeEnteredResult(players: [string, string], result: EnteredResult): string {
  const { outcome, isForfeit, score } = result;
  const [winner, loser] = outcome === 'second' ? players.toReversed() : players;
  const figures = score ? ` ${(outcome === 'second' ? score.toReversed() : score).join('–')}` : '';
  if (outcome === 'neither') return `${winner} and ${loser} both forfeited`;
  if (outcome === 'draw') return `${winner} and ${loser} drew${figures}`;
  return `${winner} beat ${loser}${figures}${isForfeit ? ' by forfeit' : ''}`;
}

/** A result for a name that was corrected since the organiser saw `shown`. Withdrawing a substitute would be a guess. */
export function followRenames(
  action: TournamentAction,
  shown: readonly string[],
  { entrants }: Plan,
): TournamentAction {
  if (action.type !== 'result') return action;
  const names = followNames(
    shown.map((name) => ({ name })),
    entrants.map(({ name }) => ({ name })),
  );
  const [first, second] = action.players.map((name) => names.get(name) ?? name);
  return { ...action, players: [first, second] };
}

/** Each change's index counts in the list as the changes before it leave it. None is needed if the file agrees already. */
export function listFileChanges(action: TournamentAction, plan: Plan, schedule: Schedule): FileChange[] {
  switch (action.type) {
    case 'result':
      return changeResult(action, plan, schedule);
    case 'enter':
      return enterLate(action, plan, schedule);
    case 'withdraw':
      return withdraw(findEntrant(action.name, plan), plan, schedule);
    case 'reinstate':
      return reinstate(findEntrant(action.name, plan), plan, schedule);
    case 'rename':
      return rename(action.name, action.newName, plan);
    case 'redraw':
      return redraw(action.drawSeed, plan, schedule);
  }
}

function findEntrant(name: string, { entrants }: Plan): number {
  const index = entrants.findIndex((entrant) => entrant.name === name);
  if (index < 0)
    throw new EditRefused(
      `${name} is no longer an entrant. If the name was corrected, do this again with the new one.`,
    );
  return index;
}

const isSameResult = (a: EnteredResult | null, b: EnteredResult | null): boolean =>
  a?.outcome === b?.outcome && a?.isForfeit === b?.isForfeit && String(a?.score) === String(b?.score);

/** `fuller` says all that `result` does, and perhaps the score too. */
const agrees = (result: EnteredResult | null, fuller: EnteredResult | null): boolean =>
  isSameResult(result && { ...result, score: result.score ?? fuller?.score ?? null }, fuller);

function changeResult(action: ResultAction, plan: Plan, schedule: Schedule): FileChange[] {
  const { round, players, result, seen } = action;
  const meetings = listMeetings(players, plan, schedule);
  const meeting = meetings.find((each) => each.round === round && each.game.players[0] === players[0]);
  if (!meeting)
    throw new EditRefused(`Round ${round} no longer has the game of ${players[0]} against ${players[1]}.`);

  const present = findEnteredResult(meeting.game);
  if (isSameResult(result, present)) return [];
  if (!isSameResult(seen, present)) {
    if (agrees(result, present)) return [];
    const theirs = present ? `entered that ${describeEnteredResult(players, present)}` : 'undone this result';
    if (!agrees(present, result))
      throw new EditRefused(`Somebody else has ${theirs}, and that stands.`, 'conflict');
  }

  const { index } = meeting;
  if (result) {
    checkResult(result, plan);
    const namesRound = plan.format === 'swiss' || schedule.legs !== undefined;
    const written = namesRound ? round : index === undefined ? undefined : plan.results[index].round;
    const played = { ...toPlayed(players, result, plan), round: written };
    return [{ key: 'results', index, value: writeResult(played, plan.entrants) }];
  }
  // Results that name no round count in order, so a later one would slide into the gap.
  const pinned = meetings.flatMap((later): FileChange | [] => {
    if (later.round <= round || later.index === undefined || plan.results[later.index].round) return [];
    const value = writeResult({ ...plan.results[later.index], round: later.round }, plan.entrants);
    return { key: 'results', index: later.index, value };
  });
  return [...pinned, { key: 'results', index }];
}

/** Every game between two entrants, each with the index of its result in the file. */
function listMeetings(
  names: [string, string],
  plan: Plan,
  { rounds }: Schedule,
): { round: number; game: ListedGame; index?: number }[] {
  const pair = names.map((name) => findEntrant(name, plan));
  const own = [...plan.results.entries()].filter(([, { players }]) =>
    players.every((each) => pair.includes(each)),
  );
  const inOrder = own.filter(([, { round }]) => round === undefined);
  return rounds.flatMap((each, at) => {
    const game = listGames(each).find(({ players }) => players.every((name) => names.includes(name)));
    if (!game) return [];
    const [index] = own.find(([, { round }]) => round === at + 1) ?? inOrder.shift() ?? [];
    return { round: at + 1, game, index };
  });
}

/** Why a result cannot have its score, if it cannot. */
export function explainScoreMismatch({ outcome, score }: EnteredResult): string | undefined {
  if (!score) return undefined;
  if (outcome === 'neither') return 'A game that both forfeit has no score.';
  const lead = score[0] - score[1];
  if (outcome === 'draw') return lead === 0 ? undefined : 'In a draw, the two scores are the same.';
  return (outcome === 'first' ? lead : -lead) < 0 ? 'The winner cannot have the lower score.' : undefined;
}

function checkResult(result: EnteredResult, { format }: Plan): void {
  if (result.outcome === 'draw' && isElimination(format))
    throw new EditRefused(`Every game of a ${format} needs a winner. Enter whoever won the tie-break.`);
  const mismatch = explainScoreMismatch(result);
  if (mismatch) throw new EditRefused(mismatch);
}

function toPlayed(names: [string, string], { outcome, isForfeit, score }: EnteredResult, plan: Plan): Played {
  const winnerFirst = <Side>([first, second]: [Side, Side]): [Side, Side] =>
    outcome === 'second' ? [second, first] : [first, second];
  return {
    players: winnerFirst([findEntrant(names[0], plan), findEntrant(names[1], plan)]),
    drawn: outcome === 'draw',
    forfeit: outcome === 'neither' ? 'both' : isForfeit ? 'loser' : undefined,
    score: score ? winnerFirst(score) : undefined,
  };
}

const toEntrantName = (typed: string): string => toOneLine(typed).normalize('NFC');

function checkNewName(name: string, others: readonly Entrant[], advise: (namesake: Entrant) => string): void {
  if (name === '') throw new EditRefused('An entrant needs a name.');
  if ([...name].length > LIMITS.nameLength)
    throw new EditRefused(
      `“${truncate(name, 20)}” is too long: a name has up to ${LIMITS.nameLength} letters.`,
    );
  const namesake = others.find((entrant) => nameKey(entrant.name) === nameKey(name));
  if (namesake) throw new EditRefused(`${namesake.name} is an entrant already. ${advise(namesake)}.`);
}

function rename(old: string, typed: string, plan: Plan): FileChange[] {
  const name = toEntrantName(typed);
  const names = plan.entrants.map((entrant) => entrant.name);
  // Somebody else may have made the same correction, or this one arrived and its answer was lost.
  if (name === old || (names.includes(name) && !names.includes(old))) return [];
  const others = plan.entrants.toSpliced(findEntrant(old, plan), 1);
  checkNewName(name, others, () => 'Add an initial, to tell the two apart');
  return [{ key: 'name', old, value: name }];
}

function enterLate(
  { name: typed, rating = DEFAULTS.rating }: { name: string; rating?: number },
  plan: Plan,
  schedule: Schedule,
): FileChange[] {
  const name = toEntrantName(typed);
  checkNewName(name, plan.entrants, ({ withdrawn }) =>
    withdrawn
      ? 'Take back their withdrawal, or if this is somebody else, add an initial'
      : 'If this is somebody else, add an initial',
  );
  const joins = chooseFirstRound(plan, schedule);
  // A bracket that is seeded anew may have no byes for those who came late before, so they are seeded too.
  const seeded = plan.entrants.flatMap((entrant, index): FileChange | [] =>
    entrant.joins && !joins
      ? { key: 'entrants', index, value: writeEntrant({ ...entrant, joins: undefined }) }
      : [],
  );
  return [...seeded, { key: 'entrants', value: writeEntrant({ name, rating, joins }) }];
}

/** Undefined if the entrant can only be seeded with all the others. */
function chooseFirstRound({ entrants, results }: Plan, schedule: Schedule): number | undefined {
  const round = findRoundToJoin(schedule);
  if (!round) throw new EditRefused('The tournament is over, so nobody can join it.');
  if (!schedule.bracket) return round;
  const holder = listByeHolders(schedule.bracket).at(-1);
  if (holder === undefined) {
    if (results.length === 0) return undefined;
    throw new EditRefused(
      'A late entrant takes the place of a first-round bye, and this bracket has none left.',
    );
  }
  if (results.some(({ players }) => players.some((each) => entrants[each].name === holder)))
    throw new EditRefused(
      `It is too late: a late entrant plays the lowest seed who has a bye, and ${holder} has played on.`,
    );
  return 1;
}

function withdraw(leaver: number, { format, entrants }: Plan, { rounds }: Schedule): FileChange[] {
  const { name, withdrawn } = entrants[leaver];
  if (withdrawn) return [];
  if (format !== 'swiss') return [{ key: 'withdrawn', value: name }];
  // A Swiss stops pairing them after their last result, which would draw the open round again, or take back a bye.
  const bye = findClosingBye({ rounds }, name);
  const forfeits = listGames(rounds[rounds.length - 1]).flatMap(({ players, outcome }): FileChange | [] => {
    if (outcome || !players.includes(name)) return [];
    const winner = players[1 - players.indexOf(name)];
    return { key: 'results', value: { winner, loser: name, forfeit: true, round: rounds.length } };
  });
  return [...forfeits, { key: 'withdrawn', value: writeLeaver({ name, bye }) }];
}

function reinstate(entrant: number, { format, entrants }: Plan, { rounds }: Schedule): FileChange[] {
  const { name, withdrawn, bye, joins = 1 } = entrants[entrant];
  if (!withdrawn) return [];
  // The file cannot say that somebody sat a round out, so they would be paid for a bye in it.
  const missed = rounds.findIndex(({ games, byes, outcomes }, index) => {
    // Beside another bye, the one that they kept would become a game.
    const isDrawn = index + 1 === bye ? byes.length === 1 : [...games.flat(), ...byes].includes(name);
    return index + 1 >= joins && !outcomes.includes(null) && !isDrawn;
  });
  if (format === 'swiss' && missed >= 0)
    throw new EditRefused(`Round ${missed + 1} was played without ${name}, so the withdrawal stands.`);
  return [{ key: 'withdrawn', index: withdrawn - 1 }];
}

function redraw(firstSeed: number, plan: Plan, { rounds }: Schedule): FileChange[] {
  if (plan.format !== 'knockout') throw new EditRefused('Only a knockout is drawn by lot.');
  if (plan.results.length > 0) throw new EditRefused('A game has a result, so the draw stands.');
  const listPairs = ([{ games }]: Schedule['rounds']): string =>
    JSON.stringify(games.map((game) => game.toSorted()).sort());
  for (let drawSeed = firstSeed; drawSeed < firstSeed + MOST_SEEDS_TRIED; drawSeed++) {
    const redrawn = checkSchedule({ ...plan, drawSeed }, new Diagnostics());
    if (redrawn && listPairs(redrawn.rounds) !== listPairs(rounds))
      return [{ key: 'drawSeed', value: drawSeed }];
  }
  throw new EditRefused('With so few entrants, there is no other draw.');
}
