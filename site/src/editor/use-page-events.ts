import { useLayoutEffect } from 'preact/hooks';
import { openAddress, openFile } from './opening.ts';
import type { Session } from './use-session.ts';

/** What reaches the editor from the whole page: dropped files, a pasted link, and the keys for undo and redo. */
export function usePageEvents({ open, undo, redo }: Session): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Capturing comes before `serve`'s own handler, which would upload the file.
    const options = { signal: listening.signal, capture: true };

    function onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    }
    function onDrop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openFile(file).then(open);
    }
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      // A field has an undo of its own, for what is being typed.
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }

    addEventListener('dragover', onDragOver, options);
    addEventListener('drop', onDrop, options);
    addEventListener('keydown', onKeyDown, options);
    addEventListener('hashchange', () => void openAddress(location).then(open), options);
    return () => listening.abort();
  });
}
