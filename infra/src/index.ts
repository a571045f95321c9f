export { Boardwright, type BoardwrightProps } from './boardwright.ts';
export { BoardwrightStack, type BoardwrightStackProps } from './stack.ts';
