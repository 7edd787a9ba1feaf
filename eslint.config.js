import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noCircles } from './eslint-no-circles.js';

const MAY_IMPORT = {
  problem: [],
  solutions: ['problem'],
  generators: ['solutions', 'problem'],
  checker: ['generators', 'problem'],
  scripts: ['checker', 'generators', 'solutions', 'problem'],
};
const RUNS_IN_A_BROWSER = ['problem', 'solutions', 'generators'];

/** The rooms of checker/. Each may import only those before it. */
const ROOMS = ['common', 'programs', 'judging', 'packages', 'search', 'class'];

function roomRule(room, place) {
  const later = {
    regex: `^(\\.\\./)+(${ROOMS.slice(place + 1).join('|')})/`,
    message: `The rooms of checker/ import one way: ${ROOMS.join(' < ')}.`,
  };
  return { ...importRule('checker', MAY_IMPORT.checker, later), files: [`checker/${room}/**/*.ts`] };
}

function importRule(folder, allowed, ...more) {
  const forbidden = [...Object.keys(MAY_IMPORT), 'tests'].filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `Imports run one way: ${folder}/ may use ${allowed.join(', ') || 'only itself'}.`,
    },
    ...more,
  ];
  if (RUNS_IN_A_BROWSER.includes(folder)) {
    patterns.push({
      regex: '^(?!\\.|pure-rand/|ohm-js$|@eslint-community/regexpp$|fastest-levenshtein$)',
      message: 'Rules, solvers and generators must bundle for a browser.',
    });
  }
  if (folder === 'checker') {
    patterns.push({
      regex: '^(\\.\\./)+(problem/(?!shape/)[^/]+/|generators/(?!shape/))',
      message: 'checker/ knows no particular game.',
    });
  }
  // The rule for imports does not see import().
  const lateImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  const rules = { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-syntax': ['error', ...lateImports] };
  if (folder !== 'scripts') rules['no-console'] = 'error';
  return { files: [`${folder}/**/*.{ts,tsx}`], rules };
}

export default defineConfig(
  { ignores: ['dist', '.builds', 'counterexamples', 'tests/released/0.1.0', 'tests/released/8454e0c'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**', '*.config.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreUsingDeclarations: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(([folder, allowed]) => importRule(folder, allowed)),
  ROOMS.slice(0, -1).map(roomRule),
  {
    files: Object.keys(MAY_IMPORT).map((folder) => `${folder}/**/*.{ts,tsx}`),
    plugins: { own: { rules: { 'no-circles': noCircles } } },
    rules: { 'own/no-circles': 'error' },
  },
);
