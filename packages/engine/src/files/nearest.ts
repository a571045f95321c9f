import { distance } from 'fastest-levenshtein';

/** East Asian keyboards type full-width forms of ASCII, such as `１４`. */
export function toHalfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

/** `Roll-again_on` and `rollAgainOn` are one word. */
export function normalizeWord(word: string): string {
  return toHalfWidth(word)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function findWord<Word extends string>(written: string, known: readonly Word[]): Word | undefined {
  const wanted = normalizeWord(written);
  return known.find((word) => normalizeWord(word) === wanted);
}

/** The known word that `written` is most likely a slip for, if any is close. */
export function nearest<Word extends string>(written: string, known: readonly Word[]): Word | undefined {
  const wanted = normalizeWord(written.slice(0, 200));
  let best: Word | undefined;
  let limit = Math.max(2, Math.floor(wanted.length / 3));
  for (const word of known) {
    const edits = distance(wanted, normalizeWord(word));
    if (edits > limit || edits >= wanted.length) continue;
    best = word;
    limit = edits - 1;
  }
  return best;
}
