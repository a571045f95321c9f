import { writeSchedule } from '@boardwright/engine';
import { h, render } from 'preact';
import { find, loadStyledScript } from '../shared/dom.ts';
import { READY_EVENT } from '../uploads/signals.ts';
import { keepChoice, listChosen } from './picker.ts';
import { unpack } from './schedule.ts';
import { OwnGames, Sheets } from './Sheets.tsx';

const { body } = document;
const { src } = document.currentScript as HTMLScriptElement;
const schedule = unpack(find(body, '#schedule').textContent);

function follow(picker: HTMLSelectElement, place: HTMLElement, view: typeof Sheets, count: number): void {
  const show = (): void => render(h(view, { schedule, shown: listChosen(picker, count) }), place);
  place.replaceChildren();
  picker.addEventListener('change', show);
  show();
}

const entrant = find<HTMLSelectElement>(body, '#entrant');
const options = schedule.entrants.map(({ name }, index) => new Option(name, String(index)));
entrant.append(...options.sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true })));
follow(entrant, find(body, '#own-games'), OwnGames, schedule.entrants.length);
const round = find<HTMLSelectElement>(body, '#round');
follow(round, find(body, '#sheets'), Sheets, schedule.rounds.length);

find(body, '#print-sheet').addEventListener('click', () => {
  body.classList.add('sheet-only');
  print();
});
addEventListener('afterprint', () => body.classList.remove('sheet-only'));

// A large schedule is written only when it is asked for.
const file = find<HTMLAnchorElement>(body, '#schedule-file');
if (file.hidden) {
  const write = (): void => {
    file.href = URL.createObjectURL(new Blob([writeSchedule(schedule.rounds, 'csv')], { type: 'text/csv' }));
  };
  file.href = '#pairings';
  file.addEventListener('click', write, { once: true });
  file.hidden = false;
}
for (const control of body.querySelectorAll<HTMLElement>('[data-scripted]')) control.hidden = false;

// The controls that edit the file bring its readers with them, so they are fetched only where uploads work.
function loadControls({ detail }: CustomEvent<DOMStringMap>): void {
  const { script = '', stylesheet = '' } = find(body, '#pairings').dataset;
  loadStyledScript(new URL(script, src).href, new URL(stylesheet, src).href, detail);
}
addEventListener(READY_EVENT, (event) => loadControls(event as CustomEvent), { once: true });

// Last, since a browser may bar a page from storage.
for (const picker of [round, entrant]) keepChoice(picker);
