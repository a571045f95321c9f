// Preloaded: the first file that contains BREAK_AT gets half of its bytes. Then the process is killed or,
// with BREAK_BY=full, that write and every later one fails as on a full disk.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

const { writeFile } = fs;
let isFull = false;

fs.writeFile = async (path, body, options) => {
  if (!isFull && !`${path} ${Buffer.from(body)}`.includes(process.env.BREAK_AT))
    return writeFile(path, body, options);
  await writeFile(path, body.slice(0, body.length / 2), options);
  if (process.env.BREAK_BY === 'kill') process.kill(process.pid, 'SIGKILL');
  isFull = true;
  throw Object.assign(new Error('ENOSPC: no space left on device, write'), {
    code: 'ENOSPC',
    syscall: 'write',
  });
};
syncBuiltinESMExports();
