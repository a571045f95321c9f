// What the script that reloads a page under `serve` must know of uploads.

/** An attribute of the root element while a reload would interrupt the reader's action. */
export const BUSY_ATTRIBUTE = 'data-uploading';

/** An event on the window once the buttons for uploads are on the page. */
export const READY_EVENT = 'uploads-ready';
