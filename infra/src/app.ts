import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { BoardwrightStack } from './boardwright.ts';
import { listOptionWarnings, readOptions } from './options.ts';

const app = new App();
for (const warning of listOptionWarnings(app.node)) console.warn(`warning: ${warning}`);
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
new BoardwrightStack(app, app.node.tryGetContext('stack') ?? 'Boardwright', readOptions(app.node));
