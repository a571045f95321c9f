import { CommandError, EXIT } from '../terminal.ts';

/** It listens only meanwhile, since a listener would keep Ctrl-C from ending work that is done on this thread. */
export function unlessInterrupted<Value>(farewell: string, work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void => reject(new CommandError(farewell, EXIT.interrupted));
    process.once('SIGINT', interrupt);
    work()
      .finally(() => process.off('SIGINT', interrupt))
      .then(resolve, reject);
  });
}
