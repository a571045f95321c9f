// Makes a board's report interactive. The report is complete without this script.
import { pluralize } from '@boardwright/engine';
import { find } from '../../shared/dom.ts';
import { pictureFile } from '../picture/file.ts';
import { playingTime, toSliderStep } from '../report/pace.ts';
import type { BoardData } from '../section/games.ts';
import { setUpReplay } from './replay.ts';
import { BoardView, highlightOnHover } from './view.ts';

const section = document.querySelector('.board-section');
if (section) {
  const { board, games }: BoardData = JSON.parse(find(section, '#board-data').textContent);
  const view = new BoardView(find(section, '.board-scroller'), board);
  const download = section.querySelector<HTMLElement>('[data-picture-wanted]');
  if (download) {
    const file = new Blob([pictureFile(board)], { type: 'image/svg+xml' });
    find<HTMLAnchorElement>(download, 'a').href = URL.createObjectURL(file);
    download.hidden = false;
  }
  highlightOnHover(section.querySelectorAll('[data-feature]'), view);
  if (games.length > 0) setUpReplay(find(section, '.replay-controls'), view, games);
}

/** Lets the reader try another pace. Verdicts keep to the board's own, and a note says so meanwhile. */
function setUpPace(control: HTMLElement): void {
  const input = find<HTMLInputElement>(control, 'input');
  const note = find<HTMLElement>(control, '.note');
  const own = Number(control.dataset.own);
  const rewrite = (): void => {
    const isOwn = input.valueAsNumber === toSliderStep(own);
    const seconds = isOwn ? own : input.valueAsNumber;
    for (const time of document.querySelectorAll<HTMLElement>('[data-turns]')) {
      time.textContent = playingTime(Number(time.dataset.turns), seconds);
    }
    for (const pace of document.querySelectorAll('[data-pace]')) {
      pace.textContent = input.ariaValueText = pluralize(seconds, 'second');
    }
    note.hidden = isOwn;
  };
  find(note, 'button').addEventListener('click', () => {
    input.value = input.defaultValue;
    input.focus();
    rewrite();
  });
  input.addEventListener('input', rewrite);
  // A browser may restore the slider when the reader comes back.
  addEventListener('pageshow', rewrite);
  control.hidden = false;
}

const control = document.querySelector<HTMLElement>('.pace');
if (control) setUpPace(control);
