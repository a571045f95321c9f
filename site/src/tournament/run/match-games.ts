// What a search at the desk finds.
import { matchWords, normalize } from '../../shared/search.ts';

/** Keyboards differ on the apostrophe, and people on the rest: `O'Brien`, `Brien, Tom`, `#7`. */
const dropPunctuation = (text: string): string => text.replace(/['’ʼ`´]/g, '').replace(/\p{P}/gu, ' ');
const splitWords = (text: string): string[] => normalize(dropPunctuation(text)).trim().split(/\s+/);

/**
 * Gives a test of a game's players, or of one who has a bye. Letters may be any part of a name. A number is a whole
 * one, so that 7 finds board 7 and Team 7, and not board 17. `board 7` finds only the board. Words that
 * are all in one name find only that entrant: Anna Li is not Anna Berg against Eero Li, nor Anna Lind.
 */
export function matchGames(
  query: string,
  entrants: readonly string[],
): (names: string[], board?: number) => boolean {
  const words = splitWords(query);
  const [, onlyBoard] = /^BOARD\s*(\d+)$/.exec(words.join(' ')) ?? [];
  if (onlyBoard) return (_, board) => board === Number(onlyBoard);

  const isNumber = (word: string): boolean => /^\d+$/.test(word);
  const numbers = words.filter(isNumber).map(Number);
  const hasWords = matchWords(words.filter((word) => !isNumber(word)).join(' '));
  function isMatch(names: string[], board?: number): boolean {
    const text = normalize(dropPunctuation(names.join(' ')));
    const own = [board, ...(text.match(/\d+/g) ?? []).map(Number)];
    return hasWords(text) && numbers.every((number) => own.includes(number));
  }
  const holders = words.length > 1 ? entrants.filter((name) => isMatch([name])) : [];
  const exact = holders.filter((name) => String(splitWords(name).sort()) === String(words.toSorted()));
  const named = new Set(exact.length > 0 ? exact : holders);
  return named.size > 0 ? (names) => names.some((name) => named.has(name)) : isMatch;
}
