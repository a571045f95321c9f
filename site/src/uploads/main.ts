// What a page offers where uploads work.
import { element, find } from '../shared/dom.ts';
import { Activity } from './activity.ts';
import { addFiles } from './add.ts';
import { Uploads } from './client.ts';
import { offerFileActions, readShownFile } from './file-actions.ts';
import { chooseFiles, onDrop } from './files.ts';
import { READY_EVENT } from './signals.ts';

const { root = '', settings = '', worker = '' } = (document.currentScript as HTMLScriptElement).dataset;
const masthead = find(document.body, '.masthead');
const button = element('button', { className: 'button screen-only add-files' }, 'Add files');
(masthead.querySelector('nav') ?? masthead).append(button);

const activity = new Activity(new Uploads(root, JSON.parse(settings)), masthead, button);
const bar = document.getElementById('file-actions');
const shown = bar ? readShownFile(bar) : undefined;
if (bar && shown) offerFileActions(activity, bar, shown, worker);
button.addEventListener('click', () => {
  const choosing = chooseFiles({ multiple: true });
  activity.run(async () => addFiles(activity, await choosing, shown));
});
onDrop((files) => activity.run(() => addFiles(activity, files, shown)));
activity.resume();
dispatchEvent(new CustomEvent(READY_EVENT, { detail: { root, settings } }));
