// Makes a report's board section interactive. The section is complete without this script.
import { find } from '../../shared/dom.ts';
import type { BoardData } from '../section/games.ts';
import { setUpReplay } from './replay.ts';
import { BoardView, highlightOnHover, setUpPictureDownload } from './view.ts';

const section = document.querySelector('.board-section');
if (section) {
  const { board, games }: BoardData = JSON.parse(find(section, '#board-data').textContent);
  const view = new BoardView(find(section, '.board-scroller'), board);
  const download = section.querySelector<HTMLElement>('[data-picture-wanted]');
  if (download) setUpPictureDownload(download, view.picture);
  highlightOnHover(section.querySelectorAll('[data-feature]'), view);
  if (games.length > 0) setUpReplay(find(section, '.replay-controls'), view, games);
}
