// Every page of a site loads this, and the rest only where uploads work.
import { loadStyledScript } from '../shared/dom.ts';
import { fetchUploadSettings } from './settings.ts';

const { src, dataset } = document.currentScript as HTMLScriptElement;
const resolve = (path = ''): string => new URL(path, src).href;
const root = resolve('..');

void fetchUploadSettings(root).then((settings) => {
  if (!settings) return;
  loadStyledScript(resolve(dataset.script), resolve(dataset.stylesheet), {
    root,
    settings: JSON.stringify(settings),
    worker: resolve(dataset.worker),
  });
});
