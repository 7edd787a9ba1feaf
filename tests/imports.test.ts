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
  ['checker/judging/any.ts', '../search/audit/findings.js'],
  ['checker/programs/run/any.ts', '../../judging/package.js'],
  ['checker/packages/icpc/any.ts', '../../class/camp/camp.js'],
  ['checker/judging/package/any.ts', '../../../scripts/catalogue.js'],
])('the linter stops %s from importing %s', async (filePath, imported) => {
  const [result] = await eslint.lintText(`import '${imported}';\nawait import('${imported}');\n`, { filePath });
  expect(result!.messages.map((message) => message.ruleId)).toEqual(
    expect.arrayContaining(['no-restricted-imports', 'no-restricted-syntax']),
  );
});

test.each([
  ['two files', 'problem/shape/spec.ts', './layout.js', 'problem/shape/: spec.ts -> layout.ts -> spec.ts'],
  ['two folders', 'scripts/views/any.ts', '../commands/judge.js', 'scripts/: views -> commands -> views'],
  ['a file and a folder', 'problem/shape/rules/any.ts', '../known-rules.js', 'rules -> known-rules.ts -> rules'],
])('the linter finds a circle of %s, even of types', async (_, filePath, imported, circle) => {
  const [result] = await eslint.lintText(`export type * from '${imported}';\n`, { filePath });
  expect(result!.messages).toMatchObject([{ ruleId: 'own/no-circles', message: expect.stringContaining(circle) }]);
});
