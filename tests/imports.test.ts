import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['problem/any.ts', '../solutions/search.js'],
  ['solutions/nim/any.ts', '../../generators/heaps.js'],
  ['solutions/any.ts', 'node:fs'],
  ['checker/judging/judge/any.ts', '../../solutions/search.js'],
  ['checker/judging/judge/any.ts', '../../problem/treblecross/index.js'],
  ['checker/any.ts', '../generators/heaps.js'],
  ['checker/any.ts', '../scripts/catalogue.js'],
  ['checker/judging/package.ts', '../search/audit/findings.js'],
  ['checker/judging/package/any.ts', '../../search/stress/stress.js'],
  ['checker/judging/package/any.ts', '../../scripts/catalogue.js'],
])('the linter stops %s from importing %s', async (filePath, imported) => {
  const [result] = await eslint.lintText(`import '${imported}';\n`, { filePath });
  expect(result!.messages.map((message) => message.ruleId)).toEqual(['no-restricted-imports']);
});
