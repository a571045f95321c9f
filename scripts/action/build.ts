// Builds the program without the site, in the folder that gather.ts made.
import { rmSync } from 'node:fs';
import { buildProgram } from '../bundle.ts';

// The cache also restores an entry whose key merely begins with ours, and calls that a miss.
rmSync('dist', { recursive: true, force: true });
await import('../kernel.ts');
// Only the commands that write pages or pictures load these.
await buildProgram(['@boardwright/site/renderer', '@boardwright/site/picture']);
