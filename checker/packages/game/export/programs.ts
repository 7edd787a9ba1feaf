/** A game's programs as they go into a package: whole, and with no trace of the machine that exported them. */
import { existsSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundleWithShapes } from '../../shape/shape-imports.js';
import { withLocalHeaders } from '../../../programs/languages/headers.js';
import { languageOf } from '../../../programs/languages/languages.js';
import type { Program } from '../../../programs/program.js';
import { textOf } from '../../../programs/sources/source-text.js';
import { ownFile } from '../../../common/own-files.js';
import type { PackageSolution } from '../../../judging/package.js';
import type { Verdict } from '../../../../problem/verdict.js';
import type { DescribedSolution } from '../../description/description.js';
import { cleanText, scriptFile, type PackageFile } from '../../description/files.js';
import { entryName, OLDEST_NODE } from '../../description/names.js';
import { FORMAT_VERDICTS, mustPass, union, type Permitted } from '../../description/verdicts.js';

const IN_THE_FORMATS: Readonly<Record<Verdict, Permitted>> = {
  AC: ['AC'],
  PE: ['AC'],
  WA: ['WA'],
  TLE: ['TLE'],
  MLE: ['RTE'],
  RE: ['RTE'],
  OLE: ['WA', 'RTE'],
  CE: FORMAT_VERDICTS,
  JE: FORMAT_VERDICTS,
};

/** Some judges refuse a source file of more than 64 KB. */
const MAX_SCRIPT_BYTES = 60_000;

/** BAPCtools waits a tenth of a second for the judge's first line, and Node may need longer to start. */
const SEND_INPUT = [
  '# The game opens with the input, which need not wait for Node to start.',
  'cat "$1"',
  'export GRUNDY_INPUT_IS_SENT=1',
];

/** A solution neither checks its input against rules and conditions, nor shrinks it. Without this, every new rule would make it longer. */
const FOR_A_SOLUTION: Plugin = {
  name: 'solution',
  setup(build) {
    const standIns = new Map([
      [ownFile('problem/shape/rules/registry.ts'), 'export {};'],
      [ownFile('problem/shape/laying-out/limits.ts'), "export * from './no-limits.js';"],
      [ownFile('problem/shape/shrinking/simplify.ts'), 'export const SHORTENING = [], LOWERING = [];'],
    ]);
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => (standIns.has(path) ? { contents: standIns.get(path) } : null));
  },
};

function portableName(path: string): string {
  const own = relative(ownFile('.'), path);
  return /.*\/node_modules\/(?!grundy-judge\/)(.*)/.exec(path)?.[1] ?? (own.startsWith('..') ? basename(path) : own);
}

/** One CommonJS file. esbuild names each module, in a comment and sometimes in a string, by its path from the program's folder. */
export async function portableBundle(program: Program, ...plugins: Plugin[]): Promise<string> {
  let code = await bundleWithShapes(program, 'cjs', ...plugins);
  for (const written of new Set(code.match(/(?<=^\/\/ ).*\/.*$/gm))) {
    const path = resolve(dirname(program.path), written);
    if (!existsSync(path)) continue;
    const name = portableName(path);
    code = code.replaceAll(`// ${written}\n`, () => `// ${name}\n`).replaceAll(`"${written}"(`, () => `"${name}"(`);
  }
  return code;
}

/** fflate gives the same bytes on every machine, which Node's own zlib does not. */
async function packed(code: string): Promise<string> {
  const { deflateSync } = await import('fflate');
  const base64 = Buffer.from(deflateSync(Buffer.from(code), { level: 9 })).toString('base64');
  return `// It is compressed, to stay under 64 KB.\neval(require('node:zlib').inflateRawSync(Buffer.from('${base64}', 'base64')).toString());\n`;
}

/** A long bundle is minified, and if that is not enough, compressed. Nobody can read that, so the solution's own source stands above it. */
async function scriptOf({ program, file }: PackageSolution): Promise<string> {
  const code = (await portableBundle(program, FOR_A_SOLUTION)).replace(/^#!.*\n/, '');
  if (code.length <= MAX_SCRIPT_BYTES) return code;
  const { transform } = await import('esbuild');
  const short = await transform(code, { format: 'cjs', minify: true });
  const source = textOf({ name: program.name, path: file }).trimEnd().replace(/^/gm, '// ');
  const shown = `// This is ${basename(file)}. Below it is the whole program, with the game's reading and printing.\n${source}\n`;
  const whole = short.code.length <= MAX_SCRIPT_BYTES ? short.code : await packed(short.code);
  return shown.length + whole.length <= MAX_SCRIPT_BYTES ? shown + whole : whole;
}

async function filesOf(solution: PackageSolution): Promise<PackageFile<string>[]> {
  const { program, summary } = solution;
  const name = entryName(program.name);
  const alone = (content: string, extension = extname(program.path)): PackageFile<string>[] => [
    { path: name + extension, content },
  ];
  switch (languageOf(program).id) {
    case 'javascript':
    case 'typescript':
      return alone(`// ${name}: ${summary}\n${await scriptOf(solution)}`, '.js');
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

/** problemtools uses `run` only where there is also a `build`, which here fails early on a host without Node. */
export function validatorFiles(code: string, isInteractive = false): PackageFile[] {
  const [needs, main] = [`# Needs ${OLDEST_NODE}.`, '"$(dirname "$0")/validator.cjs"'];
  return [
    scriptFile('build', needs, `exec node --check ${main}`),
    scriptFile('run', needs, ...(isInteractive ? SEND_INPUT : []), `exec node ${main} "$@"`),
    { path: 'validator.cjs', content: code },
  ];
}

/** `groups` gives the name of each exported subtask's group. */
export function expectationOf(
  { role, expected }: Pick<PackageSolution, 'role' | 'expected'>,
  groups: ReadonlyMap<string, string>,
  isInteractive: boolean,
): Pick<DescribedSolution, 'expected' | 'isModel'> {
  const byGroup = [...groups].map(([subtask, group]): [string, Permitted] => [
    group,
    union(expected[subtask]?.map((verdict) => IN_THE_FORMATS[verdict]) ?? [FORMAT_VERDICTS]),
  ]);
  return {
    expected: { kind: 'by-group', verdicts: Object.fromEntries(byGroup), mayWait: isInteractive && role === 'wrong' },
    isModel: role === 'reference' && byGroup.every(([, verdicts]) => mustPass(verdicts)),
  };
}

export async function solutionFilesOf(solution: PackageSolution): Promise<PackageFile[]> {
  return (await filesOf(solution)).map(({ path, content }) => ({ path, content: cleanText(content) }));
}
