// Files between the reader's computer and the page.
import { element } from '../shared/dom.ts';
import { UploadError, type Uploads } from './client.ts';

/** Gives none if the reader cancels. A browser opens its chooser only straight after a click. */
export function chooseFiles({ multiple }: { multiple: boolean }): Promise<File[]> {
  const chooser = element('input', { type: 'file', multiple, hidden: true });
  document.body.append(chooser);
  chooser.click();
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel'])
      chooser.addEventListener(type, () => {
        chooser.remove();
        resolve([...(chooser.files ?? [])]);
      });
  });
}

export function onDrop(take: (files: File[]) => void): void {
  const { classList } = document.documentElement;
  // A part of the page that opens files itself, as the editor does, has prevented the default.
  const isForUs = ({ dataTransfer, defaultPrevented }: DragEvent): boolean =>
    !defaultPrevented && Boolean(dataTransfer?.types.includes('Files'));
  addEventListener('dragover', (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    classList.add('dragging-files');
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? classList.remove('dragging-files'));
  addEventListener('drop', (event) => {
    classList.remove('dragging-files');
    if (!isForUs(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Refuses, unread, a file that is too large to be stored under `key`. */
export async function readFile(uploads: Uploads, file: File, key: string): Promise<Uint8Array> {
  uploads.checkSize(key, file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new UploadError('It cannot be read. If it is a folder, drop the files in it.');
  });
  return new Uint8Array(buffer);
}
