import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { ensureMoto } from '../../scripts/setup/moto.js';
import { TEST_ENVIRONMENT } from './environment.ts';

const START_LIMIT_MS = 60_000;

/** Starts a local S3, SQS, IAM and CloudFormation server. */
export async function launchMoto(): Promise<{ endpoint: string; stop(): Promise<void> }> {
  const server = spawn(await ensureMoto(), ['-H', '127.0.0.1', '-p', '0'], {
    env: { ...process.env, ...TEST_ENVIRONMENT },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.once('exit', () => server.kill('SIGKILL'));
  return {
    endpoint: await announcedAddress(server),
    async stop() {
      if (server.kill('SIGKILL')) await once(server, 'exit');
    },
  };
}

/** The system picks the port, so two runs never race for one. Reading on keeps the log's pipe from filling. */
function announcedAddress(server: ChildProcessByStdio<null, null, Readable>): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = (what: string) => reject(new Error(`moto_server ${what}.\n${log}`));
    setTimeout(fail, START_LIMIT_MS, 'did not start in time').unref();
    server.on('error', reject).on('close', () => fail('stopped'));
    createInterface(server.stderr).on('line', (line) => {
      log = `${log}${line}\n`.slice(-4000);
      const address = /Running on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
}
