import type { Program, Sources } from '../program.js';
import { textOf } from '../sources/source-text.js';
import { linkedTogether, mainOf, type SourceTree } from '../sources/tree.js';

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TYPE_BRACE_OR_MAIN =
  /(\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]|\bvoid\s+main\s*\(/gu;

/** Java ties a file's name to its public class, and needs the class with `main` named: both are read from the code. */
export function javaSources(program: Program): Sources {
  const text = textOf(program);
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  let publicType: string | undefined;
  const withMain: string[] = [];
  let outerType = 'Main';
  let depth = 0;
  for (const [token, publicModifier, type] of code.matchAll(TYPE_BRACE_OR_MAIN)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (type === undefined && depth <= 1) withMain.push(outerType);
    else if (type !== undefined && depth === 0) {
      outerType = type;
      if (publicModifier) publicType = type;
    }
  }
  // Helper classes often keep a `main` for testing.
  const mainType = ['Main', publicType].find((type) => withMain.includes(type ?? '')) ?? withMain[0];
  const packageName = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  const path = `${publicType ?? 'Main'}.java`;
  return {
    main: [packageName, mainType ?? 'Main'].filter(Boolean).join('.'),
    files: [{ path, content: text }],
    units: [path],
  };
}

export function javaTree(tree: SourceTree): Sources {
  const { path, content } = tree.entry === undefined ? mainOf(tree, /\bvoid\s+main\s*\(/) : tree.code[0]!;
  return { ...linkedTogether(tree), main: tree.entry ?? javaSources({ name: path, path, text: content }).main };
}
