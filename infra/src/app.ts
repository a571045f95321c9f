import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { readOptions } from './options.ts';
import { BoardwrightStack } from './stack.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
new BoardwrightStack(app, app.node.tryGetContext('stack') ?? 'Boardwright', readOptions(app.node));
