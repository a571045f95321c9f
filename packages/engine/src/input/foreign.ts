// Files that people upload in place of text, known by their first bytes.

const WORKBOOK = 'save the sheet as CSV and use that';
const RETYPE = 'type its contents into a text, YAML or CSV file and use that';
const PLAIN = 'save it as plain text and use that';
const UNPACK = 'unpack it and use the file inside';

/** Each pattern is matched against the bytes, read as one character each. The first to match wins. */
const SIGNATURES: [pattern: RegExp, what: string, remedy: string][] = [
  [/^\x89PNG/, 'a PNG picture', RETYPE],
  [/^\xff\xd8\xff/, 'a JPEG picture', RETYPE],
  [/^GIF8[79]a/, 'a GIF picture', RETYPE],
  [/^RIFF.{4}WEBP/s, 'a WebP picture', RETYPE],
  [/^BM.{4}\0{4}/s, 'a BMP picture', RETYPE],
  [/^(II\*\0|MM\0\*)/, 'a TIFF picture', RETYPE],
  [/^.{4}ftyp(hei[cx]|mif1|avif)/s, 'a HEIC or AVIF picture', RETYPE],
  [/^%PDF-/, 'a PDF', RETYPE],
  [/^PK\cC\cD.*xl\/(work|_rels|styles|theme)/s, 'an Excel workbook', WORKBOOK],
  [/^PK\cC\cD.*opendocument\.spreadsheet/s, 'an OpenDocument workbook', WORKBOOK],
  [/^PK\cC\cD.*Index\/\w+\.iwa/s, 'a Numbers workbook or Pages document', WORKBOOK],
  [/^PK\cC\cD.*(word\/document|opendocument\.text)/s, 'a word processor document', PLAIN],
  [/^PK(\cC\cD|\cE\cF)/, 'a ZIP archive', `${UNPACK}, or if it is a workbook, save the sheet as CSV`],
  [/^\xd0\xcf\cQ\xe0/, 'an Excel workbook or another Office file', WORKBOOK],
  [/^.\x8b\cH/s, 'a gzip archive', UNPACK],
  [/^(7z\xbc\xaf|Rar!\cZ|BZh\d1AY|\xfd7zXZ|\(\xb5\/\xfd)/, 'a compressed archive', UNPACK],
  [/^.{257}ustar(\0| {2}\0)/s, 'a tar archive', UNPACK],
  [/^\{\\rtf/, 'a rich text (RTF) document', PLAIN],
  [/^\s*<(\?xml[^]{0,500}<)?svg\b/, 'an SVG picture', RETYPE],
  [/^\s*<(!doctype html|html|\?xml)/i, 'a web page or XML', 'download the raw file, or save it as CSV'],
];

/** Far enough into an archive to meet the names of a workbook's parts. */
const BYTES_SEEN = 8192;

/** What the file is and what to do instead, if it is of a well-known sort that cannot be read. */
export function describeForeign(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, BYTES_SEEN));
  const [, what, remedy] = SIGNATURES.find(([pattern]) => pattern.test(head)) ?? [];
  return what && `this is ${what}, which cannot be read; ${remedy}`;
}
