// Names and addresses for the files that a reader can save.
import { withoutExtension } from '@boardwright/engine';
import { element } from './dom.ts';

const LONGEST_STEM = 50;

/** A board's name as a file's, safe on any system: letters and digits, with hyphens between. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('').replace(/-$/, '');
  // Windows keeps these names for devices, whatever the extension.
  return /^(con|prn|aux|nul|(com|lpt)\p{N})$/u.test(stem) ? `${stem}-board` : stem;
}

export const baseName = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

/** How the name of anything that is made from an upload begins. */
export const keyStem = (key: string): string => fileStem(withoutExtension(baseName(key)));

/** Whether an upload is named as YAML or JSON. Only its content can tell for certain. */
export const isNamedAsDocument = (key: string): boolean => /\.(ya?ml|json)$/i.test(key);

/** The name of an upload's copy in YAML. `pond.csv` must not give `pond.yaml`, which may be another board. */
export const yamlCopyName = (key: string): string => baseName(key) + (/\.ya?ml$/i.test(key) ? '' : '.yaml');

/** Whether a download of `key` could have this name. A browser numbers a second one, as in `pond (1).yaml`. */
export function mayBeCopyOf(name: string, key: string): boolean {
  const names = [name, name.replace(/ ?\(\d+\)(?=(\.[^.]*)*$)/, '')];
  return names.includes(baseName(key)) || names.includes(yamlCopyName(key));
}

/** Encodes only what it must, so that the file still compresses against the page's own picture. */
export function dataHref(type: string, text: string): string {
  // Half of a surrogate pair, which a JSON upload can spell, has no encoding.
  const encoded = text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[^ -~]+|["#%&<>]| $/g, encodeURIComponent);
  return `data:${type};charset=utf-8,${encoded}`;
}

/** Has the browser save a file. */
export function saveFile(name: string, file: Blob): void {
  const link = element('a', { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
