import type { GameKind } from '../core/kind.ts';
import { analyzeLife, judgeLife, LIFE_METRICS, LIFE_WORDS } from './analysis/analyze.ts';
import { headline, overview, summarizeLife, type LifeSummary } from './describe.ts';
import { describeDiff, describeImpact, diff, diffSummaries, type LifeDiff } from './diff.ts';
import { checkClaim, isLife, readLifeFile } from './files/read.ts';
import { DOCUMENT, LIFE_FLAGS, STARTS, type LifeFlags } from './files/settings.ts';
import { LIFE_FORMS, writeLife, type LifeForm } from './files/write.ts';
import type { LifeResult } from './schema.ts';

export const lifeKind: GameKind<LifeResult, LifeFlags, LifeSummary, LifeDiff> = {
  name: 'life',
  noun: 'Life pattern',
  schema: {
    description: 'A Life pattern or soup, with its world and its rule.',
    ...DOCUMENT.schema,
    oneOf: STARTS.map((key) => ({ required: [key] })),
  },
  forms: LIFE_FORMS,
  flags: { heading: 'Life (each beats the file):', file: LIFE_FLAGS },
  metrics: LIFE_METRICS,
  metricWords: LIFE_WORDS,
  findKey: DOCUMENT.keyFor,
  recognises: isLife,
  analyze(source, flags, diagnostics) {
    const file = readLifeFile(source, flags, diagnostics);
    const { about, plan, targets } = file;
    const life = plan && analyzeLife(plan, diagnostics);
    if (!life) return { about };
    checkClaim(file, life, diagnostics);
    if (life.soups && targets.length > 0)
      diagnostics.note('first-start', "a soup's targets judge its first start alone", targets[0].line);
    return { about, body: { kind: 'life', status: 'ok', life, targets: judgeLife(targets, life) } };
  },
  convert(source, form: LifeForm, flags, diagnostics) {
    const { plan, ...file } = readLifeFile(source, flags, diagnostics);
    return plan && writeLife({ ...file, plan }, form, diagnostics);
  },
  headline,
  overview,
  summarize: summarizeLife,
  diff: (before, after) => diff(before.life, after.life),
  diffSummaries,
  describeDiff,
  unchanged: 'The start, its world and its rule are unchanged.',
  describeImpact,
};
