import { MessageChannel } from 'node:worker_threads';
import type { Design, Tuning } from '@boardwright/engine';
import type { Terminal } from '../terminal.ts';
import { unlessInterrupted } from './interruption.ts';
import { ProgressBar } from './progress-bar.ts';
import { Thread } from './thread.ts';

export interface Search {
  design: Design;
  locked: number[];
  maxChanges?: number;
}

/** Tunes on another thread, so that this one is free to draw the bar and to hear Ctrl-C. */
export async function runSearch(search: Search, terminal: Terminal): Promise<Tuning> {
  const bar = new ProgressBar(100, 'the search', terminal.streams.stderr);
  const { port1: progress, port2 } = new MessageChannel();
  const thread = new Thread<Search, Tuning>('tune-worker', { workerData: port2, transferList: [port2] });
  let shown = 0;
  progress.on('message', (share: number) => {
    const percent = Math.floor(100 * share);
    if (percent <= shown) return;
    bar.advance(percent - shown);
    shown = percent;
  });
  try {
    return await unlessInterrupted('Stopped; nothing was written.', () => thread.ask(search));
  } finally {
    bar.remove();
    progress.close();
    await thread.stop();
  }
}
