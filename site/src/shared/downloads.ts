// Names and addresses for the files that a reader can save.

const LONGEST_STEM = 50;

/** A board's name as a file's, safe on any system: letters and digits, with hyphens between. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['board'];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('').replace(/-$/, '');
  // Windows keeps these names for devices, whatever the extension.
  return /^(con|prn|aux|nul|(com|lpt)\p{N})$/u.test(stem) ? `${stem}-board` : stem;
}

/** Encodes only what it must, so that the file still compresses against the page's own picture. */
export function dataHref(type: string, text: string): string {
  // Half of a surrogate pair, which a JSON upload can spell, has no encoding.
  const encoded = text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[^ -~]+|["#%&<>]| $/g, encodeURIComponent);
  return `data:${type};charset=utf-8,${encoded}`;
}
