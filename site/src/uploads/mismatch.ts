import { PATTERN_EXTENSION, withoutExtension, type FileIdentity, type Kind } from '@boardwright/engine';
import { baseName } from '../shared/downloads.ts';

const NOUNS: Record<Kind, string> = { board: 'a board', tournament: 'a tournament', life: 'a Life pattern' };

/** `endings` are those of the names that promise this form. */
const FORMS: Record<FileIdentity['form'], { words: string; endings: RegExp }> = {
  yaml: { words: 'YAML', endings: /\.ya?ml$/i },
  json: { words: 'JSON', endings: /\.json$/i },
  lines: { words: 'a table', endings: /\.[ct]sv$/i },
  code: { words: 'program code', endings: /\.(py|js)$/i },
  pattern: { words: 'a pattern file', endings: PATTERN_EXTENSION },
};

/** A sentence for each sign that the file called `name` was not meant to take the place of the `shown` one. */
export function listMismatches(
  shown: { key: string; kind?: Kind },
  name: string,
  identity: FileIdentity | undefined,
): string[] {
  if (!identity) return [`${name} cannot be read as a game. The report would show its errors.`];
  const sentences = [];
  if (shown.kind && shown.kind !== identity.kind)
    sentences.push(`${name} is ${NOUNS[identity.kind]}, and ${shown.key} is ${NOUNS[shown.kind]}.`);
  const promised = Object.values(FORMS).find(({ endings }) => endings.test(shown.key));
  const found = FORMS[identity.form];
  if (promised && promised !== found)
    sentences.push(
      `${name} is ${found.words}, but would be stored as ${shown.key}, a name for ${promised.words}.`,
    );
  // A download, or a second copy of one, keeps the beginning of the name.
  const stem = withoutExtension(baseName(shown.key));
  if (!name.toLowerCase().startsWith(stem.toLowerCase()))
    sentences.push(`${name} has another name, so it may be another game.`);
  return sentences;
}
