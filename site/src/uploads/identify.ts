// A worker that says what a file holds. It has all of the engine's readers, so it is fetched only when needed.
import { identifyFile } from '@boardwright/engine';

addEventListener('message', ({ data }: MessageEvent<Uint8Array>) => postMessage(identifyFile(data)));
