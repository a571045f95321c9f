// The real engine and the real pages. An entry of its own, because the renderer exists only after a build.
import type { Renderer } from '@boardwright/site/contract';
import builtRenderer from '@boardwright/site/renderer';

export { analyze } from '@boardwright/engine';
export { CONTENT_SECURITY_POLICY } from '@boardwright/site/policy';
export const renderer: Renderer = builtRenderer;
