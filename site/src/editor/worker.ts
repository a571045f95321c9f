// Runs the engine away from the editor's page, which stops a job by ending its worker.
import { analyze, generate, readBoard, tune } from '@boardwright/engine';
import type { Job, Message } from './jobs.ts';

const send = (message: Message): void => postMessage(message);

addEventListener('message', ({ data: { task, file, flags, locked, options } }: MessageEvent<Job>) => {
  const bytes = new TextEncoder().encode(file);
  if (task === 'analyze') return send({ result: analyze(bytes, { key: 'board.yaml', flags }) });
  const { design, diagnostics } = readBoard(bytes, flags);
  if (!design) return send({ failure: diagnostics[0].message });
  const onProgress = (progress: number): void => send({ progress });
  if (task === 'tune') return send({ tuning: tune(design, { locked, onProgress }) });
  const { obstacles } = generate(design, { ...options, onProgress, onBoard: (found) => send({ found }) });
  send({ obstacles });
});
