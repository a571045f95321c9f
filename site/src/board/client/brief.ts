// Shows a report at the reader's own players and pace.
import { pluralize } from '@boardwright/engine';
import { listAskedCounts, readBrief } from '../../shared/brief.ts';
import { find } from '../../shared/dom.ts';
import { addQuery } from '../../shared/links.ts';
import { describeCounts } from '../../shared/report/targets.ts';
import { playingTime, toSliderStep } from '../report/pace.ts';

export function setUpBrief(panel: HTMLElement): void {
  const { brief, complaint } = readBrief(location.search);
  say(find(document.body, '.brief-complaint'), complaint);
  const ownCounts = String(panel.dataset.counts).split(',').map(Number);
  const ownSeconds = Number(panel.dataset.seconds);
  const counts = brief.players ? listAskedCounts(brief.players) : ownCounts;
  const seconds = brief.seconds ?? ownSeconds;
  if (counts.join() !== ownCounts.join() || seconds !== ownSeconds) showCounts(panel, counts);
  showPace(seconds);

  const control = document.querySelector<HTMLElement>('.pace');
  if (control) setUpSlider(control, ownSeconds, seconds);
  const compare = document.querySelector<HTMLAnchorElement>('nav a[href*="compare.html"]');
  if (compare) compare.search = addQuery('', brief, new URLSearchParams(compare.search).getAll('board'));
}

function say(paragraph: HTMLElement, text: string): void {
  paragraph.textContent = text;
  paragraph.hidden = !text;
}

function showCounts(panel: HTMLElement, counts: number[]): void {
  const unmeasured = new Set(counts);
  for (const row of panel.querySelectorAll<HTMLElement>('[data-players]')) {
    row.hidden = !unmeasured.delete(Number(row.dataset.players));
  }
  find(panel, '[data-asked]').textContent = describeCounts(counts);
  find(panel, '.side-by-side').hidden = unmeasured.size === counts.length;
  if (unmeasured.size > 0) {
    const text = `This board was not measured with ${describeCounts([...unmeasured])}. To have it measured, name those players in its file.`;
    say(find(panel, '[data-unmeasured]'), text);
  }
  panel.hidden = false;
}

function showPace(seconds: number): void {
  for (const time of document.querySelectorAll<HTMLElement>('[data-turns]')) {
    time.textContent = playingTime(Number(time.dataset.turns), seconds);
  }
  for (const pace of document.querySelectorAll('[data-pace]'))
    pace.textContent = pluralize(seconds, 'second');
}

/** Lets the reader try another pace. Verdicts keep to the board's own, and a note says so meanwhile. */
function setUpSlider(control: HTMLElement, own: number, asked: number): void {
  const input = find<HTMLInputElement>(control, 'input');
  const note = find<HTMLElement>(control, '.note');
  const setPace = (seconds: number): void => {
    input.valueAsNumber = toSliderStep(seconds);
    input.ariaValueText = pluralize(seconds, 'second');
    note.hidden = seconds === own;
    showPace(seconds);
  };
  const followSlider = (): void =>
    setPace([asked, own].find((pace) => toSliderStep(pace) === input.valueAsNumber) ?? input.valueAsNumber);
  find(note, 'button').addEventListener('click', () => {
    input.focus();
    setPace(own);
  });
  input.addEventListener('input', followSlider);
  // A browser may restore the slider when the reader comes back.
  addEventListener('pageshow', followSlider);
  input.max = String(Math.max(Number(input.max), toSliderStep(asked)));
  setPace(asked);
  control.hidden = false;
}
