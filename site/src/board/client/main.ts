// Makes a board's report interactive. The report is complete without this script.
import { putGameInLink } from '../../kit/handover.ts';
import { find } from '../../shared/dom.ts';
import { pictureFile } from '../picture/file.ts';
import type { BoardData } from '../section/games.ts';
import { setUpBrief } from './brief.ts';
import { setUpReplay } from './replay.ts';
import { BoardView, highlightOnHover } from './view.ts';

const section = document.querySelector('.board-section');
if (section) {
  const { name, board, games }: BoardData = JSON.parse(find(section, '#board-data').textContent);
  const view = new BoardView(find(section, '.board-scroller'), board);
  const download = section.querySelector<HTMLElement>('[data-picture-wanted]');
  if (download) {
    const file = new Blob([pictureFile(board, name)], { type: 'image/svg+xml' });
    find<HTMLAnchorElement>(download, 'a').href = URL.createObjectURL(file);
    download.hidden = false;
  }
  highlightOnHover(section.querySelectorAll('[data-feature]'), view);
  if (games.length > 0) setUpReplay(find(section, '.replay-controls'), view, games);
}

const panel = document.querySelector<HTMLElement>('.asked-brief');
if (panel) setUpBrief(panel);
if (location.protocol === 'file:') putGameInLink();
