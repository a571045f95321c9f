export const MAX_BOARDS = 4;

/** The shape of every ID. No part can be empty or begin with a dot, so none leads out of `results/`. */
const ID = /^([a-z0-9_-]+\/)*[a-z0-9_-][a-z0-9._~-]*$/;
const MAX_ID_LENGTH = 200;

export const isId = (text: string): boolean => text.length <= MAX_ID_LENGTH && ID.test(text);

export function readIds(search: string): string[] {
  return [...new Set(new URLSearchParams(search).getAll('board'))].filter((id) => id !== '');
}

export function comparePath(ids: string[]): string {
  return `compare.html?${new URLSearchParams(ids.map((id) => ['board', id]))}`;
}
