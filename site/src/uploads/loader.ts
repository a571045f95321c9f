// Every page of a site loads this, and the rest only where uploads work.
import { element } from '../shared/dom.ts';
import { fetchUploadSettings } from './settings.ts';

const { src, dataset } = document.currentScript as HTMLScriptElement;
const resolve = (path = ''): string => new URL(path, src).href;
const root = resolve('..');

void fetchUploadSettings(root).then((settings) => {
  if (!settings) return;
  const script = element('script', { src: resolve(dataset.script) });
  Object.assign(script.dataset, {
    root,
    settings: JSON.stringify(settings),
    worker: resolve(dataset.worker),
  });
  document.head.append(element('link', { rel: 'stylesheet', href: resolve(dataset.stylesheet) }), script);
});
