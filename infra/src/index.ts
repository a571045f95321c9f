export { Boardwright, type BoardwrightProps } from './boardwright.ts';
export type { GithubAccess } from './github-roles.ts';
export { BoardwrightStack, type BoardwrightStackProps } from './stack.ts';
