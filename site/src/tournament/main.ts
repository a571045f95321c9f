import { writeSchedule } from '@boardwright/engine';
import { h, render } from 'preact';
import { find } from '../shared/dom.ts';
import { unpack } from './schedule.ts';
import { OwnGames, Sheets } from './Sheets.tsx';

const { body } = document;
const schedule = unpack(find(body, '#schedule').textContent);

function follow(picker: HTMLSelectElement, place: HTMLElement, view: typeof Sheets, count: number): void {
  const show = (): void => {
    const shown = picker.value === 'all' ? [...Array(count).keys()] : [Number(picker.value)];
    render(h(view, { schedule, shown }), place);
  };
  place.replaceChildren();
  picker.addEventListener('change', show);
  show();
}

const entrant = find<HTMLSelectElement>(body, '#entrant');
const options = schedule.entrants.map(({ name }, index) => new Option(name, String(index)));
entrant.append(...options.sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true })));
follow(entrant, find(body, '#own-games'), OwnGames, schedule.entrants.length);
follow(find(body, '#round'), find(body, '#sheets'), Sheets, schedule.rounds.length);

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
