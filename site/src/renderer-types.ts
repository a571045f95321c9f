// What `dist/renderer.js` exports, so that its importers can be type-checked before it is built.
import type { Renderer } from './contract.ts';

declare const renderer: Renderer;
export default renderer;
