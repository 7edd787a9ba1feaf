import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const MAY_IMPORT = {
  problem: [],
  solutions: ['problem'],
  generators: ['solutions', 'problem'],
  checker: ['generators', 'problem'],
  scripts: ['checker', 'generators', 'solutions', 'problem'],
};
const RUNS_IN_A_BROWSER = ['problem', 'solutions', 'generators'];

const COMMAND_FOLDERS = ['search', 'class'];
const NO_COMMANDS = {
  regex: `^(\\.\\.?/)+(${COMMAND_FOLDERS.join('|')})/`,
  message: 'Commands use a package. A package knows no command.',
};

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
      regex: '^(?!\\.|pure-rand/|ohm-js$|fastest-levenshtein$)',
      message: 'Rules, solvers and generators must bundle for a browser.',
    });
  }
  if (folder === 'checker') {
    patterns.push({
      regex: '^(\\.\\./)+(problem/(?!shape/)[^/]+/|generators/(?!shape/))',
      message: 'checker/ knows no particular game.',
    });
  }
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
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
  {
    ...importRule('checker', MAY_IMPORT.checker, NO_COMMANDS),
    files: ['checker/judging/**/*.ts'],
  },
);
