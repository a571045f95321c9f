import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { printable } from '@boardwright/engine';
import { hasCode } from '@boardwright/pipeline/disk';
import { CommandError, type Terminal } from '../terminal.ts';
import type { FolderOptions } from './folders.ts';
import { LocalSite } from './local-site.ts';
import { createListener } from './routes.ts';
import { watchUploads } from './watch.ts';

const LOOPBACK = '127.0.0.1';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Builds, then keeps the site up to date and serves it until the process is told to stop. */
export async function serve(folders: FolderOptions, port: number, terminal: Terminal): Promise<void> {
  const site = await LocalSite.open(folders, terminal);
  site.keepSources();
  const server = createServer();
  const listener = createListener(site);
  const onError = (error: unknown): void => site.showError(folders.dir, error);

  // The port comes first, so that a taken one is reported at once; then the watcher, so that no save is missed.
  await listen(server, port);
  const watching = watchUploads(folders.dir, {
    onChange: (keys) => void site.update(keys).catch(onError),
    onIrregular: () => void site.build().catch(onError),
    onAvailability: (problem) =>
      problem
        ? site.showWarning(folders.dir, `${problem}; its reports will be published again when it is back`)
        : terminal.tell(`${printable(folders.dir)}: note: the folder is back`),
  });
  const built = watching.then((watcher) => {
    site.onChange = watcher.noteSeen;
    return site.build();
  });
  server.on('request', (request, response) => {
    built.then(
      () => listener(request, response),
      () => response.destroy(),
    );
  });

  try {
    await built;
    const stopped = stopSignal();
    terminal.print(`Reports are at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
    terminal.tell(`Save a file into ${printable(folders.dir)} to get its report. Ctrl-C stops.`);
    await stopped;
  } finally {
    server.close();
    server.closeAllConnections();
    await watching.then((watcher) => watcher.stop());
  }
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error;
    const problem = hasCode(error, 'EACCES') ? 'needs privileges' : 'is in use';
    throw new CommandError(
      `port ${port} ${problem}; choose another with --port, or any free one with --port 0`,
    );
  }
}

/** Running work is finished after the first signal. A second one finds no listener, and ends the process. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
