// Brings a report's board section to life. The section reads in full without it.
import type { BoardData } from '../section/games.ts';
import { offerPicture } from './download.ts';
import { lightFeatures } from './lighting.ts';
import { offerReplays } from './replay.ts';
import { find, Stage } from './stage.ts';

const section = document.querySelector('.board-section');
if (section) {
  const { board, games }: BoardData = JSON.parse(find(section, '#board-data').textContent);
  const stage = new Stage(find(section, '.board-scroller'), board);
  const download = section.querySelector<HTMLElement>('[data-picture-wanted]');
  if (download) offerPicture(download, stage.picture);
  lightFeatures(section.querySelectorAll('[data-feature]'), stage);
  if (games.length > 0) offerReplays(find(section, '.replay-controls'), stage, games);
}
