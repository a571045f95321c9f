// Reports entrants and results that do not fit the schedule, and results that suggest that it has moved.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatList, formatRanges, pluralize, quote } from '../../core/prose.ts';
import { halvings, splitField, type Game } from '../formats/pairings.ts';
import { mostSwissRounds } from '../formats/swiss.ts';
import { isElimination, isRoundRobin, type Plan, type Played } from '../model.ts';
import { formatEntry, formatNamed, MOST_NAMES } from '../roster.ts';
import { findRoundAfterLastResult, trackProgress, type Progress } from './progress.ts';
import { findExits } from './standings.ts';

/** Each costs a schedule, so only so many of the last entrants are tried as late ones. */
const MOST_SUSPECTS = 4;
/** Each explanation costs a pass over the schedule, and only the first errors are shown. */
const MOST_EXPLAINED = 200;

/** Gives undefined after reporting each entrant or result that the schedule has no place for. */
export function checkProgress(plan: Plan, diagnostics: Diagnostics): Progress | undefined {
  const errorsBefore = diagnostics.errorCount;
  checkField(plan, diagnostics);
  if (diagnostics.errorCount > errorsBefore) return undefined;
  for (const result of plan.results) checkResult(result, plan, diagnostics);
  // Without its round, a Swiss result would make every later one look wrong.
  if (plan.format === 'swiss' && diagnostics.errorCount > errorsBefore) return undefined;

  const progress = trackUsableResults(plan);
  checkNewcomers(plan, progress, diagnostics);
  checkIdle(plan, progress, diagnostics);
  const skipped = listSkippedRounds(plan, progress);
  const hint = progress.unplaced.length + skipped.length > 0 ? suggestLateEntry(plan) : undefined;
  if (hint && progress.unplaced.length > 1) {
    // One cause gets one error: an error for each result would bury the remedy.
    const message = `the results of ${nameUnplaced(plan, progress)} fit the draw only as it was before a name was added, which moves the pairings; to keep them, ${hint}`;
    return diagnostics.error('result-not-scheduled', message, progress.unplaced[0].line);
  }
  for (const result of progress.unplaced.slice(0, MOST_EXPLAINED))
    reportUnplaced(result, plan, progress, hint, diagnostics);
  if (diagnostics.errorCount > errorsBefore) return undefined;

  if (skipped.length > 0) {
    const remedy =
      hint ??
      'give a late entrant joins, as in { name: Noor, joins: 2 }, and keep anyone who has left, under withdrawn';
    const message = `these results skip round${skipped.length > 1 ? 's' : ''} ${formatRanges(skipped)}, as when a name is added or removed after the draw, which moves the pairings; unless a game was only played out of turn, ${remedy}`;
    diagnostics.warning('skipped-round', message, plan.results[0].line);
  }
  for (const result of progress.strays) {
    const message = `${nameBoth(result.players, plan)} are not drawn together in round ${result.round} as the file now stands; their game counts, and the others are paired round it; if no earlier result was corrected, check the names, and that a late entrant has joins`;
    diagnostics.warning('pairing-moved', message, result.line);
  }
  warnOfUnpaired(plan, progress, diagnostics);
  warnOfUnpaidByes(plan, progress, diagnostics);
  return progress;
}

/** A knockout has no use for a draw, nor a Swiss for a result with no round. */
export function trackUsableResults(plan: Plan): Progress {
  const results = plan.results.filter(({ drawn, round }) =>
    plan.format === 'swiss' ? round !== undefined : !drawn || !isElimination(plan.format),
  );
  return trackProgress({ ...plan, results });
}

/** The first few games that have a result and no place, as in `Aino against Eero and 2 more`. */
export function nameUnplaced({ entrants }: Plan, { unplaced }: Progress): string {
  const names = unplaced
    .slice(0, MOST_NAMES)
    .map(({ players }) => players.map((entrant) => entrants[entrant].name).join(' against '));
  return formatNamed({ names, count: unplaced.length });
}

function nameBoth(players: Game, { entrants }: Plan, joiner = 'and'): string {
  return players.map((entrant) => quote(entrants[entrant].name)).join(` ${joiner} `);
}

function checkField({ format, entrants, rounds, lines }: Plan, diagnostics: Diagnostics): void {
  const { starters, newcomers } = splitField(entrants);
  if (starters.length < 2) {
    const message =
      'the schedule is made for those who do not join late, and needs two of them; remove joins from those who were there for the draw';
    return diagnostics.error('late-entry', message, lines?.entrants?.[newcomers[0].entrant]);
  }
  const most = mostSwissRounds(starters.length);
  if (format === 'swiss' && rounds !== undefined && rounds > most) {
    const message = `in ${pluralize(most, 'round')} all ${starters.length} entrants have met, and nobody meets twice in a Swiss; ask for at most that many, or use format: berger with legs`;
    diagnostics.error('beyond-limit', message, lines?.rounds);
  }
  const byes = 2 ** halvings(starters.length) - starters.length;
  for (const [index, { entrant, round }] of format === 'bracket' ? newcomers.entries() : []) {
    const [name, line] = [quote(entrants[entrant].name), lines?.entrants?.[entrant]];
    const full = `${name} can only take the place of a first-round bye, and the bracket has none${byes > 0 ? ' left' : ''}; remove them, or before the first game remove joins, which seeds the bracket anew`;
    if (index >= byes) diagnostics.error('late-entry', full, line);
    else if (round > 0)
      diagnostics.note('late-entry', `${name} takes the place of a bye, and so plays in round 1`, line);
  }
}

/** A round that begins after all the others are over would leave a gap. A Swiss does not grow at all. */
function checkNewcomers(plan: Plan, { rounds, roundCount }: Progress, diagnostics: Diagnostics): void {
  const { format, entrants, lines } = plan;
  const { starters, newcomers } = splitField(entrants);
  for (const [index, { entrant, round }] of format === 'bracket' ? [] : newcomers.entries()) {
    const last = isRoundRobin(format)
      ? 1 +
        rounds.findIndex(
          ({ games, byes }) => byes.includes(entrant) || games.some((game) => game.includes(entrant)),
        )
      : format === 'swiss'
        ? roundCount
        : halvings(starters.length) +
          newcomers.filter((other, at) => at !== index && other.round < round).length +
          1;
    if (round < last) continue;
    const message = `${quote(entrants[entrant].name)} joins in round ${round + 1}, which is after the end; use ${last} at most${format === 'swiss' ? ', or raise rounds' : ''}`;
    diagnostics.error('late-entry', message, lines?.entrants?.[entrant]);
  }
}

function checkResult({ players, drawn, round, line }: Played, plan: Plan, diagnostics: Diagnostics): void {
  if (drawn && isElimination(plan.format)) {
    const message = `${nameBoth(players, plan)} drew, but every game of a ${plan.format} needs a winner; enter whoever won the tie-break`;
    diagnostics.error('draw-in-knockout', message, line);
  }
  if (round === undefined && plan.format === 'swiss') {
    const message = `a result in a Swiss needs its round; add one such as "round: 1" to the game between ${nameBoth(players, plan)}`;
    diagnostics.error('missing-key', message, line);
  }
}

/** Rounds of a round robin that have games to play and no result, before one that has a result. They count from 1. */
function listSkippedRounds({ format }: Plan, { rounds }: Progress): number[] {
  if (!isRoundRobin(format)) return [];
  const isBegun = rounds.map(({ results }) => results.some((result) => result && !result.isImplied));
  return rounds
    .slice(0, isBegun.lastIndexOf(true) + 1)
    .flatMap(({ results }, index) => (!isBegun[index] && results.includes(undefined) ? index + 1 : []));
}

/** How to mend the file, if its results would fit a draw that was made without its last few entrants. */
function suggestLateEntry(plan: Plan): string | undefined {
  const { entrants, results } = plan;
  const playing = results.reduce((most, { players }) => Math.max(most, ...players), 1) + 1;
  for (
    let count = entrants.length - 1;
    count >= Math.max(playing, entrants.length - MOST_SUSPECTS);
    count--
  ) {
    const earlier = { ...plan, entrants: entrants.slice(0, count) };
    if (entrants[count].joins !== undefined || splitField(earlier.entrants).starters.length < 2)
      return undefined;
    const progress = trackProgress(earlier);
    if (progress.unplaced.length + progress.strays.length + listSkippedRounds(earlier, progress).length > 0)
      continue;
    const round = findCurrentRound(progress);
    const joins = plan.format === 'bracket' ? 1 : round;
    const added = entrants.slice(count).map((entrant) => ({ ...entrant, joins }));
    const names = added.map(({ name }) => quote(name));
    if (round > progress.roundCount && !isRoundRobin(plan.format))
      return `remove ${formatList(names, 'and')}, since the tournament is over`;
    if (plan.format === 'bracket' && !hasByesLeft({ ...plan, entrants: [...earlier.entrants, ...added] }))
      return `remove ${formatList(names, 'and')}, for whom the bracket has too few byes left`;
    return `write ${formatList(added.map(formatEntry), 'and')} if they entered late`;
  }
  return undefined;
}

/** Whether each late entrant of a bracket gets a bye's place, against a seed who has not played on. */
function hasByesLeft(plan: Plan): boolean {
  const lines = 2 ** halvings(splitField(plan.entrants).starters.length);
  return plan.entrants.length <= lines && trackProgress(plan).unplaced.length === 0;
}

function findCurrentRound({ rounds }: Progress): number {
  return rounds.findIndex(({ results }) => results.includes(undefined)) + 1 || rounds.length + 1;
}

function reportUnplaced(
  result: Played,
  plan: Plan,
  progress: Progress,
  hint: string | undefined,
  diagnostics: Diagnostics,
): undefined {
  const { players, line, round } = result;
  const { format, entrants } = plan;
  const both = nameBoth(players, plan);
  const games = progress.rounds.flatMap(({ games, results }, index) =>
    games.flatMap((game, at) =>
      players.some((each) => game.includes(each)) ? { round: index + 1, game, result: results[at] } : [],
    ),
  );
  const meetings = games.filter(({ game }) => players.every((each) => game.includes(each)));
  const refuse = (message: string): undefined => diagnostics.error('result-not-scheduled', message, line);
  const cite = (earlier?: Played): string => (earlier?.line === undefined ? '' : `, on line ${earlier.line}`);

  const meeting = meetings.findLast((each) => round === undefined || each.round === round);
  if (meeting) {
    const often =
      meetings.length > 1 && round === undefined
        ? `they meet only ${meetings.length} times, so remove one`
        : `${meetings.length > 1 ? 'correct its round, or' : 'they meet only once, so'} remove one of the two`;
    return diagnostics.error(
      'duplicate-result',
      `the game between ${both} already has a result${cite(meeting.result)}; ${often}`,
      line,
    );
  }
  if (meetings.length > 0)
    return refuse(
      `${both} meet in round ${formatList(
        meetings.map((each) => each.round),
        'and',
      )}, not in round ${round}; correct the round, or the names`,
    );

  const missing = `the schedule has no game between ${both}`;
  const orLate = hint ? `, or ${hint}` : '';
  if (isRoundRobin(format))
    return refuse(
      `${missing}: they never meet at an even table; check the names, or use format: berger or anchor`,
    );
  if (round !== undefined && round > progress.roundCount)
    return refuse(
      `this result is for round ${round}, but there are only ${progress.roundCount}; correct it${format === 'swiss' ? ', or raise rounds' : ''}`,
    );
  const early = players.find((entrant) => (entrants[entrant].joins ?? 1) > (round ?? Infinity));
  if (early !== undefined && format !== 'bracket')
    return refuse(
      `${quote(entrants[early].name)} joins in round ${entrants[early].joins}, after this game; correct the round, or joins`,
    );
  const rival = games.find((each) => each.round === round && each.result);
  if (rival)
    return refuse(
      `${missing} in round ${round}: ${nameBoth(rival.game, plan, 'against')} has a result${cite(rival.result)}, and nobody plays twice in a round; check the names and the round${orLate}`,
    );
  const exits = findExits(plan, progress);
  const out = players.find((entrant) => exits.has(entrant));
  if (out !== undefined)
    return refuse(
      `${missing}: ${quote(entrants[out].name)} went out in round ${exits.get(out)}; check the names and the earlier results${orLate}`,
    );

  const open =
    (format === 'swiss' ? undefined : games.find((each) => !each.result)) ?? findOpenGame(progress);
  const first = open
    ? ` so far: ${nameBoth(open.game, plan, 'against')} in round ${open.round} has no result; enter that first, or check`
    : '; check';
  const redrawn =
    format === 'swiss'
      ? ''
      : `, and that the entrants${format === 'knockout' ? ', byes and drawSeed' : ' and their ratings'} are as they were at the draw`;
  const remedy = hint ?? 'a late entrant needs joins, and one who has left stays, under withdrawn';
  return refuse(`${missing}${first} the names${redrawn}; ${remedy}`);
}

function findOpenGame({ rounds }: Progress): { round: number; game: Game } | undefined {
  const index = rounds.findIndex(({ results }) => results.includes(undefined));
  return index < 0
    ? undefined
    : { round: index + 1, game: rounds[index].games[rounds[index].results.indexOf(undefined)] };
}

function warnOfUnpaired(
  { format, entrants, lines }: Plan,
  { rounds }: Progress,
  diagnostics: Diagnostics,
): void {
  const resting = rounds.at(-1)?.byes.filter((entrant) => !entrants[entrant].withdrawn) ?? [];
  if (format !== 'swiss' || resting.length < 2) return;
  const names = formatList(
    resting.slice(0, 6).map((entrant) => quote(entrants[entrant].name)),
    'and',
  );
  const message = `in round ${rounds.length}, ${names}${resting.length > 6 ? ', among others,' : ''} have met everybody who is free, so each has a bye; to end before that round, set rounds to ${rounds.length - 1}`;
  diagnostics.warning('no-opponent', message, lines?.rounds);
}

/** A name that is added to an even Swiss moves no game that has a result, and is paid a bye for every round. */
function checkIdle({ format, entrants, lines }: Plan, { rounds }: Progress, diagnostics: Diagnostics): void {
  const idle = rounds[0].byes.find((entrant) => rounds[1]?.byes.includes(entrant));
  if (format !== 'swiss' || idle === undefined || rounds[1].games.length === 0) return;
  const message = `${quote(entrants[idle].name)} has the bye in both rounds 1 and 2, as when a name is added after they were played; give a late entrant joins, or remove them if the tournament is over`;
  diagnostics.error('late-entry', message, lines?.entrants?.[idle]);
}

function warnOfUnpaidByes(plan: Plan, { roundCount }: Progress, diagnostics: Diagnostics): void {
  for (const [entrant, { name, bye, withdrawn = 0 }] of plan.entrants.entries()) {
    if (!bye) continue;
    const round = findRoundAfterLastResult(entrant, plan);
    const isPossible = plan.format === 'swiss' && round <= roundCount;
    if (isPossible && bye === round) continue;
    const message = `bye: ${bye} earns ${quote(name)} nothing, since it is only for the round of a Swiss that follows their last result; ${isPossible ? `write bye: ${round}, or ` : ''}remove it`;
    diagnostics.warning('ignored-key', message, plan.lines?.withdrawn?.[withdrawn - 1]);
  }
}
