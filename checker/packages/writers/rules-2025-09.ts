/** What the version 2025-09 demands of any package, and the other formats do not. */
import { isScalar, parseDocument } from 'yaml';
import { Refusal } from '../../common/refusal.js';
import { textOf, type PackageFile } from '../description/files.js';

const SECRET = 'data/secret/test_group.yaml';
const USUAL_TOTAL = 100;
/** Powers of ten come first, because they keep the digits. */
const FACTORS = [1, 10, 100, 1000, ...Array.from({ length: 999 }, (_, index) => index + 2)];
/** A third may be written as 0.333333. */
const TOLERANCE = 1e-4;

/** A sample that is shown in another form must say what a solver downloads. Here that is what is shown. */
function downloads(files: readonly PackageFile[]): PackageFile[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.flatMap((file) => {
    const [, stem, ending] = /^(data\/sample\/.*?)\.(interaction|(?:in|ans)(?=\.statement$))/.exec(file.path) ?? [];
    if (stem === undefined) return [];
    const side = (lines: RegExp): string => (textOf(file).match(lines) ?? []).map((line) => `${line}\n`).join('');
    const shown =
      ending === 'interaction' ? { in: side(/(?<=^<).*/gm), ans: side(/(?<=^>).*/gm) } : { [ending!]: file.content };
    return Object.entries(shown)
      .map(([name, content]) => ({ path: `${stem}.${name}.download`, content }))
      .filter(({ path }) => !paths.has(path));
  });
}

/** These count points by themselves, so they would not follow a new scale. */
function statesPoints(file: PackageFile): boolean {
  if (file.path === 'submissions/submissions.yaml') return /\bscore\s*:/.test(textOf(file));
  return /^output_validator\/(?!.*\.h(pp)?$)/.test(file.path) && textOf(file).includes('score.txt');
}

/** A max_score must be a whole number. If one is not, all are multiplied by the same factor, which keeps every ranking. */
function withWholePoints(files: PackageFile[], notes: Set<string>): PackageFile[] {
  const groups = files
    .filter(({ path }) => /^data\/secret\/(.*\/)?test_group\.yaml$/.test(path))
    .map((file) => ({ path: file.path, yaml: parseDocument(textOf(file)) }));
  const stated = groups.flatMap(({ yaml }) => {
    const node = yaml.get('max_score', true);
    return isScalar(node) && typeof node.value === 'number' ? [node.value] : [];
  });
  const fraction = stated.find((points) => !Number.isInteger(points));
  if (fraction === undefined) return files;

  const fact = `2025-09 format allows only whole points for a group, and one group has ${fraction}`;
  const factor = FACTORS.find((one) =>
    stated.every((points) => Math.abs(points * one - Math.round(points * one)) < TOLERANCE),
  );
  if (factor === undefined || files.some(statesPoints)) throw new Refusal(`the ${fact}: give each group whole points`);
  if (!groups.some(({ path }) => path === SECRET)) groups.push({ path: SECRET, yaml: parseDocument('') });
  const scaled = groups.map(({ path, yaml }) => {
    const points = yaml.get('max_score') ?? (path === SECRET ? USUAL_TOTAL : undefined);
    if (typeof points === 'number') yaml.set('max_score', Math.round(points * factor));
    return { path, content: yaml.toString() };
  });
  const change =
    factor === 1 ? 'it is rounded' : `all points are multiplied by ${factor}. Check the points in the statement`;
  notes.add(`The ${fact}. So ${change}.`);
  return [...files.filter(({ path }) => !scaled.some((one) => one.path === path)), ...scaled];
}

export const asValid2025 = (files: readonly PackageFile[], notes: Set<string>): PackageFile[] =>
  withWholePoints([...files, ...downloads(files)], notes);
