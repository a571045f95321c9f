import { h, render } from 'preact';
import { openAddress } from './draft.ts';
import { Editor, FromDisk } from './Editor.tsx';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  const props = {
    opened: await openAddress(location),
    worker: container.dataset.worker ?? '',
    // Only `serve` adds this script, and only it takes uploads.
    canPublish: document.querySelector('script[data-version]') !== null,
  };
  render(h(Editor, props), container);
}

const container = document.getElementById('editor');
if (container) void show(container);
