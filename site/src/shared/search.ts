export const normalize = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives a test of whether a normalized text holds every word of the query, in any order. */
export function matchWords(query: string): (text: string) => boolean {
  const words = normalize(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
