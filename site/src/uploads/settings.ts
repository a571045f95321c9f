/** What `uploads.json` says where uploads work. */
export interface UploadSettings {
  needsPassword: boolean;
  maxBytes: number;
}

/** Gives nothing where uploads do not work. `root` is the way to the site's root: empty, or ending in a slash. */
export async function fetchUploadSettings(root: string): Promise<UploadSettings | undefined> {
  if (location.protocol === 'file:') return undefined;
  try {
    const settings = await (await fetch(`${root}uploads.json`)).json();
    return settings.available ? settings : undefined;
  } catch {
    return undefined;
  }
}
