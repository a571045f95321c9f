import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { BoardwrightStack } from './boardwright.ts';
import { readOptions } from './options.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
new BoardwrightStack(app, app.node.tryGetContext('stack') ?? 'Boardwright', readOptions(app.node));
