/**
 * An ESLint rule: the entries of a folder never import each other in a circle. An entry is a file, or a sub-folder with all that it
 * holds, so this forbids circles of files and of folders alike. Imports of types count.
 */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const SOURCE = /\.tsx?$/;

/** The project's own files that a text imports, each with the place of its name in the text. */
function importsIn(path, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const stem = resolve(dirname(path), fileName).replace(/\.js$/, '');
    const target = fileName.startsWith('.') && [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
    return target ? [{ target, pos }] : [];
  });
}

const entryOf = (folder, path) => relative(folder, path).split(sep)[0];

const known = new Map();

/** An editor keeps this module loaded, so a file that has changed is read again. */
function savedImports(path) {
  const { mtimeMs } = statSync(path);
  if (known.get(path)?.mtimeMs !== mtimeMs)
    known.set(path, { mtimeMs, imports: importsIn(path, readFileSync(path, 'utf8')) });
  return known.get(path).imports;
}

/** The other entries of the folder that this entry imports. */
function importedBy(folder, entry) {
  const path = join(folder, entry);
  const files = SOURCE.test(entry) ? [''] : readdirSync(path, { recursive: true }).filter((name) => SOURCE.test(name));
  const targets = files.flatMap((name) => savedImports(join(path, name)).map(({ target }) => entryOf(folder, target)));
  return new Set(targets.filter((other) => other !== '..' && other !== entry));
}

/** The shortest chain of imports from one entry to another, if there is one. */
function chainBetween(folder, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [entry, chain] of chains) {
    if (entry === to) return chain;
    for (const next of importedBy(folder, entry)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

export const noCircles = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle in {{folder}}/: {{chain}}.' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const chains = new Map();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        let folder = dirname(filename);
        while (entryOf(folder, target) === '..') folder = dirname(folder);
        // The order of the top folders is fixed by another rule.
        if (folder === cwd) continue;
        const [own, other] = [entryOf(folder, filename), entryOf(folder, target)];
        const key = join(folder, other);
        if (!chains.has(key)) chains.set(key, chainBetween(folder, other, own));
        if (!chains.get(key)) continue;
        const data = { folder: relative(cwd, folder), chain: [own, ...chains.get(key)].join(' -> ') };
        context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'circle', data });
      }
    },
  }),
};
