// Runs the engine away from the editor's page, which stops a job by ending its worker.
import { analyze, readBoard, tune } from '@boardwright/engine';
import type { Job, Message } from './jobs.ts';

const send = (message: Message): void => postMessage(message);

addEventListener('message', ({ data: { task, file, flags, locked } }: MessageEvent<Job>) => {
  const bytes = new TextEncoder().encode(file);
  if (task === 'analyze') return send({ result: analyze(bytes, { key: 'board.yaml', flags }) });
  const { design, diagnostics } = readBoard(bytes, flags);
  if (!design) return send({ failure: diagnostics[0].message });
  send({ tuning: tune(design, { locked, onProgress: (progress) => send({ progress }) }) });
});
