// A site's stored boards: fetching them in a browser, and turning a result back into its file.
import {
  BOARD_METRICS,
  isDefaultTarget,
  SCHEMA_VERSION,
  upgradeBoardResult,
  writeBoard,
  type BoardResult,
  type Result,
} from '@boardwright/engine';
import type { Catalog, CatalogEntry } from '../contract.ts';
import { reportPath, resultPath } from '../shared/links.ts';

export interface LoadedBoard {
  id: string;
  name: string;
  result: BoardResult;
}

/** Why something in the address is left out. */
export interface LoadFailure {
  message: string;
  /** The report that says more. */
  href?: string;
}

/** How a page ends its refusals: of a broken file, and of another kind of game. */
interface Purpose {
  broken: string;
  other: string;
}

const COMPARING: Purpose = { broken: 'so it has no figures to compare', other: 'compared' };

/** The shape of every ID. No part can be empty or begin with a dot, so none leads out of `results/`. */
const ID = /^([a-z0-9_-]+\/)*[a-z0-9_-][a-z0-9._~-]*$/;
const MAX_ID_LENGTH = 200;

const isId = (text: string): boolean => text.length <= MAX_ID_LENGTH && ID.test(text);

/** A result changes under the same address whenever its file is uploaded again. */
const fetchFresh = (path: string): Promise<Response> => fetch(path, { cache: 'no-cache' });

export async function loadBoards(ids: string[]): Promise<{ boards: LoadedBoard[]; refusals: LoadFailure[] }> {
  const loaded = await Promise.all(ids.map((id) => loadBoard(id)));
  const boards = loaded.filter((each) => 'result' in each);
  return { boards, refusals: loaded.filter((each) => 'message' in each) };
}

export async function loadBoard(id: string, purpose = COMPARING): Promise<LoadedBoard | LoadFailure> {
  if (!isId(id))
    return { message: `“${id.slice(0, 80)}” is not the ID of a report. Pick the board from the list.` };
  try {
    const response = await fetchFresh(resultPath(id));
    // A bucket that may not be listed answers 403 for what it does not have.
    if ([403, 404].includes(response.status)) {
      return { message: `There is no result for “${id}”. Its file may have been deleted or renamed.` };
    }
    return acceptBoard(id, await response.json(), purpose);
  } catch {
    return { message: `The result for “${id}” could not be loaded. Reload the page to try again.` };
  }
}

function acceptBoard(id: string, result: Result, purpose: Purpose): LoadedBoard | LoadFailure {
  const href = reportPath(id);
  if (result.schemaVersion !== SCHEMA_VERSION) {
    return {
      message: `The result for “${id}” is in a form that this page cannot read. Upload the file again.`,
    };
  }
  const { name, status } = result;
  if (status !== 'ok') return { message: `“${name}” could not be analysed, ${purpose.broken}.`, href };
  if (result.kind !== 'board')
    return { message: `“${name}” is not a board, and only boards can be ${purpose.other}.`, href };
  return { id, name, result: upgradeBoardResult(result) };
}

/** The boards that can be picked, by name, or null if the list cannot be had. */
export async function loadChoices(): Promise<CatalogEntry[] | null> {
  try {
    const { reports }: Catalog = await (await fetchFresh('catalog.json')).json();
    const byName = new Intl.Collator('en', { numeric: true });
    return reports.filter(({ board }) => board).sort((a, b) => byName.compare(a.name, b.name));
  } catch {
    return null;
  }
}

/** YAML that gives the same result when it is uploaded. */
export function boardFile(result: BoardResult): string {
  const { name, description, author, board, brief, simulation, targets, variants } = result;
  const own = targets.flatMap((target) => {
    const metric = BOARD_METRICS.find((known) => known === target.metric);
    return metric && !isDefaultTarget(target) ? { ...target, metric } : [];
  });
  return writeBoard({ name, description, author, board, brief, simulation, targets: own, variants }, 'yaml');
}
