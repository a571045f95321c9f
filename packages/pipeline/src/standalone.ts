import { createHash } from 'node:crypto';
import type { Result } from '@boardwright/engine';
import type { Renderer } from '@boardwright/site/contract';
import { CONTENT_SECURITY_POLICY } from '@boardwright/site/policy';
import { getHeaders, toReportId } from './keys.ts';
import type { Store } from './store/store.ts';

// Users' text cannot match these, because its quotes are escaped.
const ASSET = '"(?:\\.\\./)*(assets/[^"]+)"';
const STYLESHEET = new RegExp(`<link rel="stylesheet" href=${ASSET}>`, 'g');
const SCRIPT = new RegExp(`<script defer src=${ASSET}></script>`, 'g');
const PICTURE = new RegExp(` (?:src|href)=${ASSET}`, 'g');
const POLICY = /(?<=<meta http-equiv="content-security-policy" content=")[^"]*/;

/** A report with its assets inside it. Its policy allows those very styles and scripts, by their hashes. */
export async function standaloneReport(
  result: Result,
  renderer: Renderer,
  staticFiles: Store,
): Promise<string> {
  const page = await renderer.report({ id: toReportId(result.source.key), result, standalone: true });
  const assets = new Map<string, Buffer>();
  for (const [, key] of page.matchAll(PICTURE)) {
    const bytes = (await staticFiles.get(key))?.bytes;
    if (!bytes) throw new Error(`The page needs ${key}, which this build lacks.`);
    assets.set(key, Buffer.from(bytes));
  }
  const readText = (key: string): string => String(assets.get(key));
  const [styles, scripts] = [STYLESHEET, SCRIPT].map((tag) =>
    [...page.matchAll(tag)].map(([, key]) => readText(key)),
  );
  const policy = CONTENT_SECURITY_POLICY.replace("style-src 'self'", `style-src ${toHashSources(styles)}`)
    .replace("script-src 'self'", `script-src ${toHashSources(scripts)}`.trimEnd())
    .replace("connect-src 'self'", "connect-src 'none'");

  return (
    page
      .replace(POLICY, () => policy)
      .replace(STYLESHEET, (_tag, key: string) => `<style>${readText(key)}</style>`)
      .replace(SCRIPT, '')
      .replace(PICTURE, (attribute, key: string) => {
        const type = getHeaders(key).contentType.split(';')[0];
        return `${attribute.split('=')[0]}="data:${type};base64,${assets.get(key)?.toString('base64')}"`;
      })
      // An inline script cannot be deferred, so it goes last.
      .replace(
        /<\/body>\s*<\/html>\s*$/,
        (end) => scripts.map((code) => `<script>${code}</script>`).join('') + end,
      )
  );
}

function toHashSources(texts: string[]): string {
  return texts.map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`).join(' ');
}
