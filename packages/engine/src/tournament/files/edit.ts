// Runs an event by editing the organiser's own file.
import { Diagnostics } from '../../core/diagnostics.ts';
import { capitalize } from '../../core/prose.ts';
import { decode } from '../../files/decode.ts';
import { dressedLike, listEncodingLosses } from '../../files/encode.ts';
import { CODE_FENCE, parseSource, type Source } from '../../files/source.ts';
import type { Value } from '../../files/write.ts';
import { nameUnplaced } from '../analysis/check.ts';
import { trackProgress } from '../analysis/progress.ts';
import { checkSchedule } from '../analysis/schedule.ts';
import type { Format, Plan } from '../model.ts';
import { listGames } from '../rounds.ts';
import type { Schedule } from '../schema.ts';
import { EditRefused, followRenames, listFileChanges } from './edit-actions.ts';
import type { FileChange, FileList, TournamentAction } from './edit-actions.ts';
import { editDocument } from './edit-document.ts';
import { readTournamentFile, type TournamentFile } from './read.ts';
import type { TournamentFlags } from './settings.ts';
import { listWithdrawn, writeEntrant, writeResult, writeTournament } from './write.ts';

export interface ShownPairing {
  round: number;
  board: number;
  players: [string, string];
}

export interface EditedTournament {
  /** The same bytes, if the file agreed already. */
  bytes: Uint8Array;
  /** The pairings that lose their round, their sides or their board. Ask the organiser before storing the bytes. */
  moved: ShownPairing[];
  /** What else changes in the file, in a sentence each. */
  losses: string[];
}

/** What an action may change in a file. */
type Contents = Record<FileList, Value[]> & { drawSeed: number };

const BY_HAND =
  'The file is laid out in a way that cannot be edited safely. Make this change in the file itself.';

/**
 * A YAML or JSON tournament after an action, and otherwise as it was typed. Throws `EditRefused`.
 * `shown` are the entrants as the organiser saw them, so that a result finds its game under a corrected name.
 * @example
 * const { bytes, moved } = editTournamentFile(original, { type: 'withdraw', name: 'Aino' });
 */
export function editTournamentFile(
  original: Uint8Array,
  action: TournamentAction,
  shown: readonly string[] = [],
): EditedTournament {
  const typed = decode(original, new Diagnostics()) ?? '';
  const { source, plan, schedule } = readSoundFile(typed);
  if (!holdsResults(source))
    throw new EditRefused('This file is a list of names, and has no place for results.', 'name-list');
  const changes = listFileChanges(followRenames(action, shown, plan), plan, schedule);
  if (changes.length === 0) return { bytes: original, moved: [], losses: [] };

  let [text, wanted] = [typed, listContents(plan)];
  for (const change of changes) {
    wanted = applyChange(wanted, change, plan);
    const items = change.key === 'drawSeed' ? [] : wanted[change.key === 'name' ? 'entrants' : change.key];
    const edited = editDocument(text, source.form === 'json', change, items);
    if (edited === undefined) throw new EditRefused(BY_HAND);
    text = edited;
  }

  const after = checkEdit(text, wanted);
  const kept = new Set(listPairings(after.schedule).map(identifyIn(after.plan)));
  const identify = identifyIn(plan);
  return {
    bytes: new TextEncoder().encode(dressedLike(original, text)),
    moved: listPairings(schedule).filter((pairing) => !kept.has(identify(pairing))),
    losses: listEncodingLosses(original),
  };
}

export interface StartedEvent {
  /** YAML, with a place for results. */
  bytes: Uint8Array;
  /** What the list has and the YAML lacks, such as `the column "Club"`. */
  leftOut: string[];
}

/** A new file for a list of names, in the list's own format unless given one. Undefined if the file holds results itself. */
export function startEventFile(list: Uint8Array, format?: Format): StartedEvent | undefined {
  const diagnostics = new Diagnostics();
  const { source, ...file } = readSoundFile(decode(list, diagnostics) ?? '', { format }, diagnostics);
  if (holdsResults(source)) return undefined;
  const leftOut = diagnostics.list().flatMap(({ code, message, excerpt }) => {
    if (code === 'unknown-column') return message.replace(/ is ignored[;,] .*/, '');
    return excerpt && /^(title|remark|skipped-row|ignored-setting)$/.test(code)
      ? `the line "${excerpt}"`
      : [];
  });
  return { bytes: new TextEncoder().encode(writeTournament(file, 'yaml')), leftOut: [...new Set(leftOut)] };
}

const holdsResults = ({ form }: Source): boolean => form === 'yaml' || form === 'json';

function readText(
  text: string,
  flags: TournamentFlags,
  diagnostics: Diagnostics,
): Partial<TournamentFile> & { source?: Source } {
  const source = parseSource(text.replace(CODE_FENCE, ''), diagnostics);
  return source ? { source, ...readTournamentFile(source, flags, diagnostics) } : {};
}

function readSoundFile(
  text: string,
  flags: TournamentFlags = {},
  diagnostics = new Diagnostics(),
): TournamentFile & { source: Source; plan: Plan; schedule: Schedule } {
  const { source, plan, about = {}, targets = [] } = readText(text, flags, diagnostics);
  const schedule = plan && checkSchedule(plan, diagnostics);
  if (source && plan && schedule) return { source, plan, about, targets, schedule };
  const [{ message, line }] = diagnostics.list();
  throw new EditRefused(
    `The file needs mending first${line ? `, on line ${line}` : ''}: ${message}.`,
    'broken-file',
  );
}

/** People write files in more ways than an edit can foresee, so the reader has the last word. */
function checkEdit(text: string, wanted: Contents): { plan: Plan; schedule: Schedule } {
  const diagnostics = new Diagnostics();
  const { plan } = readText(text, {}, diagnostics);
  if (plan && JSON.stringify(listContents(plan)) !== JSON.stringify(wanted)) throw new EditRefused(BY_HAND);
  const schedule = plan && checkSchedule(plan, diagnostics);
  if (plan && schedule) return { plan, schedule };
  const [{ code, message }] = diagnostics.list();
  if (plan && code === 'result-not-scheduled') throw refuseToOrphan(plan);
  throw new EditRefused(code === 'syntax' ? BY_HAND : `${capitalize(message)}.`);
}

function refuseToOrphan(plan: Plan): EditRefused {
  const progress = trackProgress(plan);
  const [subject, object] =
    progress.unplaced.length > 1 ? ['Later results', 'those'] : ['A later result', 'that'];
  const message = `${subject} would no longer fit: ${nameUnplaced(plan, progress)}. Undo ${object} first.`;
  return new EditRefused(message, 'later-results');
}

function listContents({ entrants, results, drawSeed }: Plan): Contents {
  return {
    entrants: entrants.map(writeEntrant),
    withdrawn: listWithdrawn(entrants),
    results: results.map((result) => writeResult(result, entrants)),
    drawSeed,
  };
}

function applyChange(contents: Contents, change: FileChange, plan: Plan): Contents {
  if (change.key === 'name') {
    const entrants = plan.entrants.map((each) =>
      each.name === change.old ? { ...each, name: change.value } : each,
    );
    return listContents({ ...plan, entrants });
  }
  if (change.key === 'drawSeed') return { ...contents, drawSeed: change.value };
  const { key, index = contents[key].length, value } = change;
  return { ...contents, [key]: contents[key].toSpliced(index, 1, ...(value === undefined ? [] : [value])) };
}

/** By the players' places in the list of entrants, which a corrected name keeps. */
function identifyIn({ entrants }: Plan): (pairing: ShownPairing) => string {
  const places = new Map(entrants.map(({ name }, place) => [name, place]));
  return ({ round, board, players }) => [round, board, ...players.map((name) => places.get(name))].join();
}

function listPairings({ rounds }: Schedule): ShownPairing[] {
  return rounds.flatMap((round, index) =>
    listGames(round).map(({ board, players }) => ({ round: index + 1, board, players })),
  );
}
