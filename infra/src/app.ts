import { App } from 'aws-cdk-lib';
import { BoardwrightStack } from './stack.ts';

const app = new App();
new BoardwrightStack(app, app.node.tryGetContext('stack') ?? 'Boardwright');
