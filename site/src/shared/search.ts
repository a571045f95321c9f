const collator = new Intl.Collator('en', { sensitivity: 'base' });
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const plainSpellings = new Map<string, string>();

/** Ø, Ł and Æ have no accent to take off, but they sort as O, L and AE. A collator is slow, so it is asked once a letter. */
function spellPlainly(letter: string): string {
  const spelling =
    plainSpellings.get(letter) ??
    ALPHABET.flatMap((first) => ['', ...ALPHABET].map((second) => first + second)).find(
      (plain) => collator.compare(plain, letter) === 0,
    ) ??
    letter;
  plainSpellings.set(letter, spelling);
  return spelling;
}

/** In capitals, which join more letters than lower case does: ß with ss, ı with i, and ς with σ. */
export const normalize = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toUpperCase()
    .replace(/(?![A-Z])\p{Script=Latin}/gu, spellPlainly);

/** Gives a test of whether a normalized text holds every word of the query, in any order. */
export function matchWords(query: string): (text: string) => boolean {
  const words = normalize(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
