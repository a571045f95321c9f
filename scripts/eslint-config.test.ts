import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ cwd: join(import.meta.dirname, '..') });

test.each([
  ['core/version.ts', './schema.ts', ['import-x/no-cycle']],
  ['core/new.ts', '../life/schema.ts', ['import-x/no-restricted-paths']],
  ['life/new.ts', '../board/model/board.ts', ['import-x/no-restricted-paths']],
  ['life/new.ts', '../kinds.ts', ['import-x/no-restricted-paths']],
  ['board/play/new.ts', '../solve/solve.ts', ['import-x/no-restricted-paths']],
  ['tournament/new.ts', '../board/model/board.ts', []],
])('a type import in %s of %s breaks %j', async (file, target, rules) => {
  const code = `import type { A } from '${target}';\nexport type B = A;\n`;
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/engine/src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
