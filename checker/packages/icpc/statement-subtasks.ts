/** A package's table of subtasks. The points are those that it is judged with, and the limits come from its shape. */
import { call, conjuncts, namesIn, type Restriction, type SubtaskSpec } from '../../../problem/shape/spec.js';
import { StatedConditions } from '../../../problem/shape/stated.js';
import { codeInCell, subtaskTable } from '../../../problem/statement.js';
import { Refusal } from '../../common/refusal.js';
import { areNumbered } from '../../judging/package/manifest.js';
import type { Text } from '../../judging/package/texts.js';
import { ShapeFile } from '../shape/shape-file.js';
import { headingsIn, isEnglish } from '../translations.js';
import { SHAPE } from '../description/names.js';
import type { PackageFiles } from './read-package.js';

type Scored = Pick<SubtaskSpec, 'name' | 'points'>;

/** The bounds of the whole input, on those values that some subtask bounds more tightly. */
function widestBounds({ spec, whole }: ShapeFile): Restriction[] {
  const bounded = (spec.subtasks ?? [])
    .flatMap(({ restrictions }) => restrictions.flatMap((one) => (one.kind === 'sum' ? [] : conjuncts(one.condition))))
    .flatMap((one) => (one.kind === 'call' && one.operator.startsWith('<') ? one.args[0]! : []));
  const names = new Set(bounded.flatMap((one) => (one.kind === 'name' ? one.name : [])));
  return [...names].flatMap((name) => {
    const [field, namesake] = whole.layout.fields.filter((one) => one.name === name);
    const high = field?.item.kind === 'number' && !namesake ? field.high.written?.expression : undefined;
    if (!high || namesIn(high).length > 0 || field!.high.usesIndex) return [];
    return [{ kind: 'condition', condition: call('<=', { kind: 'name', name }, high) }];
  });
}

/** A cell for each subtask. It is undefined where the shape does not have that subtask. */
function limitCells(
  shape: ShapeFile,
  subtasks: readonly Scored[],
  language: string,
  notes: string[],
): (string | undefined)[] {
  const conditions = new StatedConditions(shape.spec.rows);
  return subtasks.map(({ name, points }) => {
    const own = shape.specOf(name);
    if (!own) return undefined;
    if (own.points !== points)
      notes.push(`${name} gives ${points} points, but ${SHAPE} says ${own.points}. Run \`grundy generate\` again.`);
    const [given, { noMoreLimits }] = [own.restrictions, headingsIn(language)];
    const cell = (given.length > 0 ? given : widestBounds(shape)).flatMap((one) => conditions.of(one)).join(', ');
    if (given.length === 0)
      return /\p{L}/u.test(noMoreLimits) && cell ? `${noMoreLimits} (${cell})` : cell || noMoreLimits;
    if (isEnglish(language) || !/[a-z]{2}/i.test(cell.replace(/\$.*?\$|`.*?`/g, ''))) return cell;
    notes.push(
      `The limits of ${name} need words, so they are shown as in the shape. To translate them, put a table of subtasks into the statement.`,
    );
    return given.map((one) => codeInCell(one.kind === 'sum' ? one.source : one.condition.source!)).join(', ');
  });
}

/** Whether the text gives the points of all subtasks in order, in a table, in a list, or next to a word for subtasks or points. */
function statesPoints(markdown: string, subtasks: readonly Scored[], language: string): boolean {
  const stems = [language, 'en']
    .map(headingsIn)
    .flatMap(({ subtask, points }) => [subtask.slice(0, 7), points.slice(0, 4)].map((stem) => stem.toLowerCase()));
  const lines = markdown
    .replace(/^(`{3,})[^]*?^\1/gm, '')
    // A bound is no score.
    .replace(/\$[^$\n]*\$/g, (formula) => (/^\$[\d.\s\\%]+\$$/.test(formula) ? formula : ''))
    .split('\n')
    .filter(
      (line) =>
        /^[\s>]*(\||[-*+] |\d+[.)] )|\|.*\|/.test(line) || stems.some((stem) => line.toLowerCase().includes(stem)),
    );
  const numbers = (lines.join('\n').match(/\d+(\.\d+)?/g) ?? []).map(Number);
  const wanted = subtasks.map(({ points }) => points).filter((points) => points > 0);
  return numbers.reduce((found, number) => found + Number(number === wanted[found]), 0) === wanted.length;
}

function shapeOf({ folder }: PackageFiles, notes: string[]): ShapeFile | undefined {
  try {
    return folder.has(SHAPE) ? ShapeFile.read(folder.path(SHAPE)) : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notes.push(`The limits of the subtasks are not shown, because the shape has a fault: ${error.message}`);
    return undefined;
  }
}

/** Empty if the problem has no subtasks, or if its `own` text lists them. Only those that are `wanted` get a row. */
export function subtaskSection(
  files: PackageFiles,
  own: Pick<Text, 'markdown' | 'language'>,
  wanted?: readonly string[],
): Pick<Text, 'markdown' | 'notes'> {
  const notes: string[] = [];
  const shape = shapeOf(files, notes);
  const groups = files.scoring.parts.filter(({ path, tests }) => tests.length > 0 && !path.startsWith('sample'));
  // Before `generate` has run, only the shape knows them.
  const all: readonly Scored[] = groups.length > 0 ? groups : (shape?.subtasks ?? []);
  const rows = all.filter(({ name }) => wanted?.includes(name) ?? true);
  if (all.length < 2 || rows.length === 0 || statesPoints(own.markdown, all, own.language))
    return { markdown: '', notes };

  const words = headingsIn(own.language);
  const isNumbered = groups.length === 0 || areNumbered(all.map(({ name }) => name));
  const cells = shape ? limitCells(shape, rows, own.language, notes) : [];
  const table = subtaskTable(
    words,
    rows.map((row) => ({ ...row, title: isNumbered ? String(all.indexOf(row) + 1) : codeInCell(row.name) })),
    cells.some(Boolean) ? [[words.limits, ...cells.map((cell) => cell ?? '')]] : [],
    'down',
  );
  return { markdown: `## ${words.subtasks}\n\n${table}`, notes };
}
