import { h, render } from 'preact';
import { connectUploads } from '../uploads/client.ts';
import { Editor, FromDisk } from './Editor.tsx';
import { findKeptSteps } from './kept-steps.ts';
import { openAddress } from './open.ts';

async function show(container: HTMLElement): Promise<void> {
  if (location.protocol === 'file:') return render(h(FromDisk, {}), container);
  const uploads = await connectUploads('');
  const opened = findKeptSteps() ?? (await openAddress(location, uploads));
  render(h(Editor, { opened, worker: container.dataset.worker ?? '', uploads }), container);
}

const container = document.getElementById('editor');
if (container) void show(container);
