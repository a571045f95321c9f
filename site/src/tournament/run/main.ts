// Runs the event from its report. The page fetches this only where uploads work.
import { Fragment, h, render } from 'preact';
import { element, find } from '../../shared/dom.ts';
import { isNamedAsDocument } from '../../shared/downloads.ts';
import { Uploads } from '../../uploads/client.ts';
import { readShownFile } from '../../uploads/file-actions.ts';
import { unpack } from '../schedule.ts';
import { Controls } from './Controls.tsx';
import { Progress } from './Progress.tsx';
import { confirmConsequences } from './questions.ts';
import { ActionQueue } from './queue.ts';
import { keepPlace, Reloader } from './reload.ts';
import { StartOffer } from './StartOffer.tsx';

const { body } = document;
const { root = '', settings = '' } = (document.currentScript as HTMLScriptElement).dataset;
const uploads = new Uploads(root, JSON.parse(settings));
const file = readShownFile(find(body, '#file-actions'));
const schedule = unpack(find(body, '#schedule').textContent);
const [section, sheets] = [find(body, '#pairings'), find(body, '#sheets')];
const picker = find<HTMLSelectElement>(body, '#round');

// The controls take the place of the advice on editing the file by hand, and so of the link to it.
document.getElementById('add-result')?.remove();
const panel = element('div', { id: 'add-result', className: 'stack screen-only run' });
sheets.before(panel);

// Only the content can tell, but reading that may take a password. So this is a guess until the organiser acts.
let isNameList =
  !isNamedAsDocument(file.key) && schedule.rounds.every(({ outcomes }) => !outcomes.some(Boolean));

const names = schedule.entrants.map(({ name }) => name);
const queue = new ActionQueue(uploads, file, names, {
  onChange() {
    // This redraws the controls, and has the picker keep its round even if the organiser never chose it.
    picker.dispatchEvent(new Event('change'));
  },
  onOutdated: () => (reloader.isWanted = true),
  onNameList: () => show(true),
  confirm: confirmConsequences,
});
const reloader = new Reloader(section, () => !queue.obstacle && queue.list('waiting', 'saved').length > 0);

function show(asNameList = isNameList): void {
  isNameList = asNameList;
  sheets.classList.toggle('print-only', !isNameList);
  const view = isNameList
    ? h(StartOffer, { uploads, fileKey: file.key, format: schedule.format, onNeedless: () => show(false) })
    : h(Controls, { schedule, queue, picker });
  render(h(Fragment, null, view, h(Progress, { queue })), panel);
}

picker.addEventListener('change', () => show());
addEventListener('beforeunload', (event) => queue.list('waiting').length > 0 && event.preventDefault());
show();
keepPlace(section);
if (queue.entries.length > 0) void queue.resume();
