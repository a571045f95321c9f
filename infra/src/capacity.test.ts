import { describe, expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';
import { Capacity } from './capacity.ts';

describe.each([
  ['default', 1769, 30, 10],
  ['newAccount', 512, 104, 5],
  ['everyOption', 3008, 30, 100],
])('the %s stack', (variant, memory, analysisSeconds, quota) => {
  const { resources, named } = stack(variant);
  const [analysis, catalog, rerun] = ['Analysis', 'Catalog', 'Rerun'].map((name) =>
    named('AWS::Lambda::Function', name),
  );
  const { DefinitionString } = named('AWS::StepFunctions::StateMachine', 'Rerun');
  const batches = JSON.parse(spell(DefinitionString)).States['Each batch'];

  test('has no function with more memory than was asked for', () => {
    for (const { MemorySize } of [analysis, catalog, rerun]) expect(MemorySize).toBe(memory);
    for (const { name, MemorySize = 128 } of resources('AWS::Lambda::Function'))
      expect(MemorySize, name).toBeLessThanOrEqual(memory);
  });

  test('has time limits that suit its memory, each inside the next', () => {
    for (const { Environment } of [analysis, rerun])
      expect(Environment.Variables.BOARDWRIGHT_ANALYSIS_TIMEOUT_MS).toBe(`${analysisSeconds}000`);
    expect(analysis.Timeout).toBeGreaterThan(1.3 * analysisSeconds);
    expect(catalog.Timeout).toBeGreaterThan(2.9 * analysisSeconds);
    expect(analysisSeconds * batches.ItemBatcher.MaxItemsPerBatch).toBeLessThan(0.7 * rerun.Timeout);
    const { VisibilityTimeout } = named('AWS::SQS::Queue', 'AnalysisWorkerQueue');
    expect(VisibilityTimeout).toBeGreaterThanOrEqual(6 * analysis.Timeout);
    expect(named('AWS::CloudWatch::Alarm', 'AlarmsAnalysisQueueAge').Threshold).toBeGreaterThan(
      3 * VisibilityTimeout,
    );
  });

  test('runs uploads, a rerun and the catalog within its concurrency, with one to spare', () => {
    const { MaximumConcurrency } = named('AWS::Lambda::EventSourceMapping', 'Analysis').ScalingConfig;
    expect(MaximumConcurrency + batches.MaxConcurrency + 1).toBe(quota - 1);
  });
});

test('any concurrency is shared out within what Lambda accepts', () => {
  for (let concurrency = 4; concurrency <= 1000; concurrency++) {
    const { analysesAtOnce, rerunBatchesAtOnce } = new Capacity({ concurrency });
    expect(analysesAtOnce).toBeGreaterThanOrEqual(2);
    // A map takes 0 for no limit.
    expect(rerunBatchesAtOnce).toBeGreaterThanOrEqual(1);
    expect(analysesAtOnce + rerunBatchesAtOnce + 1).toBeLessThanOrEqual(concurrency);
  }
});

test.each([{ memory: 256 }, { memory: 10_241 }, { memory: NaN }, { concurrency: 3 }, { concurrency: 7.5 }])(
  '%o is refused',
  (props) => expect(() => new Capacity(props)).toThrow(/The option \w+ is .* must be a whole number/),
);
