// The kinds of game, and what is put together from all of them: flags, forms, summaries and diffs.
import type { BoardDiff } from './board/compare/diff.ts';
import type { BoardFlags } from './board/files/flags.ts';
import type { BoardForm } from './board/files/write/write.ts';
import { boardKind } from './board/kind.ts';
import type { BoardSummary } from './board/summary.ts';
import { Diagnostics } from './core/diagnostics.ts';
import type { GameKind, Overview } from './core/kind.ts';
import { targetFlag } from './files/common-fields.ts';
import { flag, FlagError, SAMPLE_FLAGS, toFlagName, type FlagInput, type FlagSet } from './files/flags.ts';
import { section } from './files/section.ts';
import { toTree } from './files/tree.ts';
import type { LifeSummary } from './life/describe.ts';
import type { LifeDiff } from './life/diff.ts';
import type { LifeFlags } from './life/files/settings.ts';
import type { LifeForm } from './life/files/write.ts';
import { lifeKind } from './life/kind.ts';
import type { Kind, OkResult, Result } from './schema.ts';
import type { TournamentSummary } from './tournament/describe.ts';
import type { TournamentDiff } from './tournament/diff.ts';
import type { TournamentFlags } from './tournament/files/settings.ts';
import type { TournamentForm } from './tournament/files/write.ts';
import { tournamentKind } from './tournament/kind.ts';

type FlagValues = BoardFlags & TournamentFlags & LifeFlags;

/** Settings that beat the file's own, as plain values or as typed on a command line. */
export type Flags = { [Key in keyof FlagValues]?: FlagInput<FlagValues[Key]> };

/** How one result differs from another of its kind. It has the fields of that kind alone. */
export type Diff = Partial<BoardDiff & TournamentDiff & LifeDiff>;

/** The few figures by which a list shows and sorts a result. The catalog and every history store them. */
export interface Summary {
  name: string;
  kind: Kind | null;
  status: Result['status'];
  /** The first error of a file that was not analysed. */
  reason?: string;
  board?: BoardSummary;
  tournament?: TournamentSummary;
  life?: LifeSummary;
}

export type AnyKind = GameKind<OkResult, FlagValues, NonNullable<Summary[Kind]>, Diff>;

/** Of the kinds that recognise a file, the last takes it. Boards come first, since they take any document. */
export const KINDS: Record<Kind, AnyKind> = { board: boardKind, tournament: tournamentKind, life: lifeKind };

const ALL = Object.values(KINDS);

export type Form = BoardForm | TournamentForm | LifeForm;

export const FORMS: readonly string[] = [...new Set(ALL.flatMap(({ forms }) => forms))];

/** The flags that steer an analysis. Those that override a file are each kind's `flags.file`. */
export const ANALYSIS_FLAGS: FlagSet = Object.assign(
  { ...SAMPLE_FLAGS },
  ...ALL.map(({ flags }) => flags.analysis),
  {
    target: flag(
      targetFlag(
        ALL.flatMap(({ metrics }) => metrics),
        Object.assign({}, ...ALL.map(({ metricWords }) => metricWords)),
      ),
      'metric=min..max',
      'a target such as meanRounds=15..25 or fate=oscillates; give it once for each metric',
    ),
  },
);

export const ALL_FLAGS: FlagSet = Object.assign({}, ...ALL.map(({ flags }) => flags.file), ANALYSIS_FLAGS);

const FLAG_READER = section(ALL_FLAGS, { label: toFlagName });

/** Throws a `FlagError`. */
export function readFlags(flags: Flags = {}): FlagValues {
  const diagnostics = new Diagnostics();
  const values = FLAG_READER.read(toTree(flags), 'the flags', diagnostics);
  if (values && diagnostics.errorCount === 0) return values;
  const messages = diagnostics.list().map(({ message }) => message);
  throw new FlagError(messages.join('\n'));
}

/** Whatever reads a stored result passes it through this. */
export function upgradeResult(result: Result): Result {
  return (result.status === 'ok' && KINDS[result.kind]?.upgrade?.(result)) || result;
}

export function summarize(result: Result): Summary {
  const { name, kind, status } = result;
  if (result.status === 'ok')
    return { name, kind, status, [result.kind]: KINDS[result.kind].summarize(result) };
  const reason = result.diagnostics.find(({ severity }) => severity === 'error')?.message;
  return { name, kind, status, reason };
}

/** A result in one line: its main figures, or the first thing wrong with the file. */
export function headline(result: Result): string {
  if (result.status === 'ok') return KINDS[result.kind].headline(result);
  const [{ line, message }] = result.diagnostics;
  return `${result.status}: ${line ? `line ${line}: ` : ''}${message}`;
}

/** What a terminal shows below the headline. */
export function overview(result: OkResult): Overview {
  return KINDS[result.kind].overview(result);
}
