// Shows the kit: on its own page, or in place of a standalone report whose address asks for it.
import { h, render } from 'preact';
import { loadBoard, type LoadFailure } from '../board/stored.ts';
import { element, find } from '../shared/dom.ts';
import { reportPath } from '../shared/links.ts';
import { toGame, type Game } from './game.ts';
import { readGameFromLink, readReportGame } from './handover.ts';
import { Kit } from './Kit.tsx';

const HOW_TO_OPEN = 'Open a board’s report, and choose “Print and play” there.';
const main = find(document.body, 'main');
const query = new URLSearchParams(location.search);

async function loadGame(id: string): Promise<Game | LoadFailure> {
  if (!id) return { message: `The address names no board. ${HOW_TO_OPEN}` };
  if (location.protocol === 'file:') {
    try {
      return readGameFromLink(location.hash);
    } catch {
      return {
        message: `This page was opened from disk, where it cannot read the board by itself. ${HOW_TO_OPEN}`,
      };
    }
  }
  const loaded = await loadBoard(id, { broken: 'so it has no board to print', other: 'printed as a kit' });
  return 'result' in loaded ? toGame(loaded.result) : loaded;
}

function showKit(game: Game, reportHref: string): void {
  document.title = `${game.name} · Print and play`;
  const nav = find(document.body, '.masthead nav');
  nav.querySelector('[data-kit]')?.remove();
  nav.append(element('a', { href: reportHref }, 'Back to the report'));
  main.replaceChildren();
  render(h(Kit, { game }), main);
}

async function showStored(status: HTMLElement): Promise<void> {
  const id = query.get('board') ?? '';
  status.textContent = 'Loading the board…';
  const loaded = await loadGame(id);
  if ('board' in loaded) return showKit(loaded, reportPath(id));
  const link = element(
    'a',
    { href: loaded.href ?? 'index.html' },
    loaded.href ? 'See its report.' : 'See all reports.',
  );
  status.replaceWith(element('p', { className: 'callout', role: 'alert' }, `${loaded.message} `, link));
}

const status = document.getElementById('kit-status');
const own = query.has('kit') && readReportGame();
if (status) void showStored(status);
else if (own) showKit(own, location.pathname);
