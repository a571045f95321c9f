import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { BoardwrightStack } from './boardwright.ts';
import { listOptionWarnings, readOptions } from './options.ts';

const app = new App();
for (const warning of listOptionWarnings(app.node)) console.warn(`warning: ${warning}`);
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
try {
  new BoardwrightStack(app, app.node.tryGetContext('stack') ?? 'Boardwright', readOptions(app.node));
} catch (error) {
  // A plain error is a refusal of an option, whose message says all. Any other kind keeps its stack.
  if (!(error instanceof Error) || error.name !== 'Error') throw error;
  console.error(`error: ${error.message}`);
  process.exit(2);
}
