// Lets the reader set the pace, and rewrites every playing time on the page.
import { pluralize } from '@boardwright/engine';
import { playingTime } from '../report/pace.ts';

function setUpPace(control: HTMLElement, input: HTMLInputElement): void {
  const rewrite = (): void => {
    if (!input.validity.valid) return;
    for (const time of document.querySelectorAll<HTMLElement>('[data-turns]')) {
      time.textContent = playingTime(Number(time.dataset.turns), input.valueAsNumber);
    }
    for (const pace of document.querySelectorAll('[data-pace]')) {
      pace.textContent = pluralize(input.valueAsNumber, 'second');
    }
  };
  input.addEventListener('input', rewrite);
  // A browser may restore the slider when the reader comes back.
  addEventListener('pageshow', rewrite);
  control.hidden = false;
}

const control = document.querySelector<HTMLElement>('.pace');
const input = control?.querySelector('input');
if (control && input) setUpPace(control, input);
