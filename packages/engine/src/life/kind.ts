import type { GameKind } from '../core/kind.ts';
import type { LifeResult } from '../schema.ts';
import { analyzeLife } from './analysis/analyze.ts';
import { judgeLife } from './analysis/metrics.ts';
import { headline, overview, summarizeLife } from './describe.ts';
import { isLife, readLifeFile } from './files/read.ts';
import { DOCUMENT, STARTS } from './files/settings.ts';
import { LIFE_FORMS, writeLife, type LifeForm } from './files/write.ts';

export const lifeKind: GameKind<LifeResult> = {
  name: 'life',
  schema: {
    description: 'A Life pattern or soup, with its world and its rule.',
    ...DOCUMENT.schema,
    oneOf: STARTS.map((key) => ({ required: [key] })),
  },
  forms: LIFE_FORMS,
  recognises: isLife,
  analyze(source, flags, diagnostics) {
    const { about, plan, targets } = readLifeFile(source, flags, diagnostics);
    const life = plan && analyzeLife(plan, diagnostics);
    if (!life) return { about };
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
  summarize: (result) => ({ life: summarizeLife(result) }),
};
