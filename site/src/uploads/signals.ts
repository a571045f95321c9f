// What the script that reloads a page under `serve` must know of uploads.

/** An attribute of the root element while a reload would interrupt the reader's action. */
export const BUSY_ATTRIBUTE = 'data-uploading';

/** The same, for the controls of a tournament, which come and go apart from the other actions. */
export const ENTERING_ATTRIBUTE = 'data-entering';

/** A reload would interrupt an action, or take away a question. */
export const isBusy = (): boolean =>
  document.querySelector(`[${BUSY_ATTRIBUTE}], [${ENTERING_ATTRIBUTE}], dialog[open]`) !== null;

/** An event on the window once the buttons for uploads are on the page. Its `detail` has the `root` and the `settings`. */
export const READY_EVENT = 'uploads-ready';
