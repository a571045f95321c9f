import { CRITERIA } from '@boardwright/engine';
import { h, render } from 'preact';
import { Explorer } from './Explorer.tsx';
import { unpack } from './listing.ts';
import { readView, writeView, type Change, type View } from './view.ts';

/** A run of changes to one of these, by typing or dragging, is one step for the back button. */
const CONTINUOUS = new Set(['q', 'players', 'wanted', 'seconds', ...CRITERIA, 'board']);

const root = document.getElementById('explorer');
const listing = document.getElementById('listing')?.textContent;
if (root && listing) {
  const boards = unpack(listing);
  root.replaceChildren();
  resumeView();
  followAddress((view, change) => render(h(Explorer, { boards, view, change }), root));
}

/** Other pages link to the bare index, so the tab remembers the view that the reader left, and such a link returns to it. */
function resumeView(): void {
  const key = `boardwright-view ${new URL('.', location.href).pathname}`;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const left = sessionStorage.getItem(key);
    if (left && !location.search && arrival.type === 'navigate')
      history.replaceState(null, '', left + location.hash);
    addEventListener('pagehide', () => sessionStorage.setItem(key, location.search));
  } catch {
    // A browser that blocks cookies refuses storage too. The address and the back button still keep the view.
  }
}

/** Keeps the view in the address, and draws it now and whenever the reader or the back button changes it. */
function followAddress(draw: (view: View, change: Change) => void): void {
  let view: View;
  let lastChanged: string;

  function change(changes: Partial<View>): void {
    const changed = Object.keys(changes).join();
    const before = writeView(view);
    view = { ...view, page: changed === 'board' ? view.page : 1, ...changes };
    draw(view, change);
    const address = new URL(location.href);
    address.search = writeView(view);
    if (writeView(view) === before) return;
    if (changed === lastChanged && CONTINUOUS.has(changed)) history.replaceState(null, '', address);
    else history.pushState(null, '', address);
    lastChanged = changed;
  }

  function restore(): void {
    view = readView(location.search);
    lastChanged = '';
    draw(view, change);
  }

  addEventListener('popstate', restore);
  restore();
}
