/** Programs as they go into a package: whole, and with no trace of the machine that exported them. */
import { existsSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve } from 'node:path';
import { bundleWithShapes } from '../shape/shape-imports.js';
import { withLocalHeaders } from '../../programs/languages/headers.js';
import { languageOf } from '../../programs/languages/languages.js';
import type { Program } from '../../programs/program.js';
import { textOf } from '../../programs/sources/source-text.js';
import { ownFile } from '../../common/own-files.js';
import type { PackageSolution } from '../../judging/package.js';
import { entryName, type ExportedSolution } from './contents.js';

function portableName(path: string): string {
  const own = relative(ownFile('.'), path);
  return /.*\/node_modules\/(?!grundy-judge\/)(.*)/.exec(path)?.[1] ?? (own.startsWith('..') ? basename(path) : own);
}

/** esbuild names each module, in a comment and sometimes in a string, by its path from the program's folder. */
async function anonymousBundle(program: Program): Promise<string> {
  let code = await bundleWithShapes(program, 'cjs');
  for (const written of new Set(code.match(/(?<=^\/\/ ).*\/.*$/gm))) {
    const path = resolve(dirname(program.path), written);
    if (!existsSync(path)) continue;
    const name = portableName(path);
    code = code.replaceAll(`// ${written}\n`, () => `// ${name}\n`).replaceAll(`"${written}"(`, () => `"${name}"(`);
  }
  return code;
}

const USES_NEWER_BUILT_INS = /\b(toSorted|toReversed|toSpliced|(is|to)WellFormed)\b|\.with\b/;

/** The lines that work only at the very top of a file. */
const PROLOGUE = /^(#!.*\n)?("use strict";\n)?/;

/** One CommonJS file, which Node 18 runs too. */
export async function portableBundle(program: Program): Promise<string> {
  const code = await anonymousBundle(program);
  if (!USES_NEWER_BUILT_INS.test(code)) return code;
  const path = ownFile('checker/packages/export/newer-built-ins.ts');
  const builtIns = await anonymousBundle({ name: 'newer-built-ins', path, isConfined: false });
  return code.replace(PROLOGUE, (prologue) => `${prologue}(() => {\n${builtIns}})();\n\n`);
}

async function filesOf({ program, summary }: PackageSolution): Promise<ExportedSolution['files']> {
  const name = entryName(program.name);
  const alone = (content: string, extension = extname(program.path)): ExportedSolution['files'] => [
    { path: name + extension, content },
  ];
  switch (languageOf(program).id) {
    case 'javascript':
    case 'typescript':
      return alone(`// ${name}: ${summary}\n${(await portableBundle(program)).replace(/^#!.*\n/, '')}`, '.js');
    case 'python':
      // The legacy format tells Python 3 from Python 2 by this line.
      return alone(`#!/usr/bin/env python3\n${textOf(program).replace(/^#!.*\n/, '')}`, '.py');
    case 'java':
      return [{ path: `${name}/${basename(program.path)}`, content: textOf(program) }];
    default: {
      const { files } = withLocalHeaders(program);
      if (files.length === 1) return alone(textOf(program));
      return files.map(({ path, content }) => ({ path: `${name}/${path}`, content: String(content) }));
    }
  }
}

/** The formats want LF line ends, and a line break at the end. */
export const cleanText = (text: string): string =>
  `${text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd()}\n`;

export async function submissionOf(solution: PackageSolution): Promise<ExportedSolution> {
  const files = (await filesOf(solution)).map(({ path, content }) => ({ path, content: cleanText(content) }));
  return { name: solution.program.name, role: solution.role, expected: solution.expected, files };
}
