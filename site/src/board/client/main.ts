// Brings a report's board section to life. The section reads in full without it.
import type { BoardData } from '../section/games.ts';
import { setUpPictureDownload } from './download.ts';
import { highlightOnHover } from './lighting.ts';
import { setUpReplay } from './replay.ts';
import { BoardView, find } from './stage.ts';

const section = document.querySelector('.board-section');
if (section) {
  const { board, games }: BoardData = JSON.parse(find(section, '#board-data').textContent);
  const view = new BoardView(find(section, '.board-scroller'), board);
  const download = section.querySelector<HTMLElement>('[data-picture-wanted]');
  if (download) setUpPictureDownload(download, view.picture);
  highlightOnHover(section.querySelectorAll('[data-feature]'), view);
  if (games.length > 0) setUpReplay(find(section, '.replay-controls'), view, games);
}
