import { formulasOf, type Formula } from './formulas.js';
import { describeFinding } from './sentences.js';
import type { FoundPattern } from './findings.js';

export const CODE_LANGUAGES = ['cpp', 'python'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

const WIDTH = 100;

interface Syntax {
  readonly comment: string;
  write(formula: Formula): string[];
  /** The lines that these functions need before them. */
  imports(code: string): string[];
  /** A main program that prints the formula's result for each cell of a table, one a line. */
  driver(formula: Formula, upTo: number): string[];
}

/** Breaks a text at its spaces. */
function wrapped(text: string, prefix: string): string[] {
  return text.match(new RegExp(`\\S.{0,${WIDTH - prefix.length - 1}}(?= |$)`, 'g'))!.map((line) => prefix + line);
}

function listLines(opening: string, items: readonly number[], closing: string): string[] {
  const text = items.join(', ');
  return opening.length + text.length < WIDTH
    ? [opening + text + closing]
    : [opening, ...wrapped(text, '    '), closing];
}

const asCpp = (expression: string): string =>
  expression
    .replaceAll('//', '/')
    .replaceAll(' and ', ' && ')
    .replace(/\b(True|False)\b/g, (word) => word.toLowerCase())
    .replace(/\b(min|max)\(/g, 'std::$1(')
    .replace(/(\w+) in (\w+)/, 'std::binary_search(std::begin($2), std::end($2), $1)');

const callOf = ({ name, parameters }: Formula): string => `${name}(${parameters.join(', ')})`;

const CPP: Syntax = {
  comment: '// ',
  write: ({ name, parameters, givesBoolean, list, steps }) => [
    ...(list ? [...listLines(`const int ${list.name}[] = {`, list.items, '};'), ''] : []),
    `${givesBoolean ? 'bool' : 'long long'} ${name}(${parameters.map((size) => `long long ${size}`).join(', ')}) {`,
    ...steps.map((step) => {
      if ('let' in step) return `    __int128 ${step.let} = ${asCpp(step.be)};`;
      return `    ${step.when ? `if (${asCpp(step.when)}) ` : ''}return ${asCpp(step.give)};`;
    }),
    '}',
  ],
  imports: (code) => (code.includes('std::') ? ['#include <algorithm>', '#include <iterator>', ''] : []),
  driver: (formula, upTo) => [
    '#include <cstdio>',
    'int main() {',
    ...formula.parameters.map((size) => `for (long long ${size} = 0; ${size} <= ${upTo}; ${size}++)`),
    `std::printf("%lld\\n", (long long)${callOf(formula)});`,
    '}',
  ],
};

const PYTHON: Syntax = {
  comment: '# ',
  write: (formula) => [
    ...(formula.list ? [...listLines(`${formula.list.name} = [`, formula.list.items, ']'), ''] : []),
    `def ${callOf(formula)}:`,
    ...formula.steps.flatMap((step) => {
      if ('let' in step) return `    ${step.let} = ${step.be}`;
      return step.when ? [`    if ${step.when}:`, `        return ${step.give}`] : `    return ${step.give}`;
    }),
  ],
  imports: () => [],
  driver: (formula, upTo) => [
    'import sys',
    `sys.stdout.writelines("%d\\n" % ${callOf(formula)}`,
    ...formula.parameters.map((size) => `    for ${size} in range(${upTo + 1})`),
    ')',
  ],
};

const SYNTAX: Readonly<Record<CodeLanguage, Syntax>> = { cpp: CPP, python: PYTHON };

/** A function for the pattern, under a comment that says whether it is proved. Run in tests/scripts/explore.slow.test.ts. */
export function codeFor(finding: FoundPattern, language: CodeLanguage): string {
  const syntax = SYNTAX[language];
  const functions = formulasOf(finding.pattern)
    .map((formula) => syntax.write(formula).join('\n'))
    .join('\n\n');
  const key =
    finding.pattern.gives === 'outcomes' ? ' The function gives 0 for a loss, 1 for a win and 2 for a draw.' : '';
  const comment = wrapped(describeFinding(finding).replaceAll('…', '...') + key, syntax.comment);
  return [...comment, ...syntax.imports(functions), functions, ''].join('\n');
}

/** The code with a main program, which prints the function's result for each cell of a table, one a line. */
export function programFor(finding: FoundPattern, language: CodeLanguage, upTo: number): string {
  const driver = SYNTAX[language].driver(formulasOf(finding.pattern).at(-1)!, upTo);
  return [codeFor(finding, language), ...driver, ''].join('\n');
}
