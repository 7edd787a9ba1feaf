/** A shape's rows as Python statements, over the `Reader` of runtime.py. They follow problem/shape/read.ts. */
import { hasIndexInBounds, isInteger, isText } from '../../../../problem/shape/layout.js';
import type { Block, Condition, Either, Field, Layout, Loop, Part } from '../../../../problem/shape/layout.js';
import { ShapeError } from '../../../../problem/shape/spec.js';
import { indented, MOST_NESTED_LOOPS, pythonString, pythonTuple, type Lines } from '../../../common/python-source.js';
import { conditionLine } from './conditions.js';
import { previousOf, textOf, type Place } from './formulas.js';
import type { RuleWriter } from './rules.js';
import { variableNamer } from './variables.js';

interface Site extends Place {
  /** How many pairs of braces are around it. */
  readonly depth: number;
  /** The fields whose values the loops around it gather, each with the key of that column. */
  readonly gathered: readonly (readonly [Field, string])[];
}

const numbered = (name: string, depth: number): string => (depth === 0 ? name : `${name}${depth + 1}`);
const wordsOf = (words: readonly string[]): string => pythonTuple(words.map(pythonString));
const boundsOf = ({ low, high }: Field, place: Place): string => `${textOf(low, place)}, ${textOf(high, place)}`;
const isChecked = ({ isImplied }: Condition): boolean => !isImplied;

/** Lines that hold only integers with fixed bounds are read all at once, which is several times quicker. */
function isTable({ body, columns, rules }: Loop, { gathered }: Site): boolean {
  const isPlain = (part: Part, place: number): boolean =>
    part.kind === 'field' &&
    isInteger(part) &&
    !(part.length ?? part.implicit ?? part.isUsed) &&
    !hasIndexInBounds(part) &&
    !part.conditions.some(isChecked) &&
    !gathered.some(([field]) => field === part) &&
    part.endsLine === (place === body.length - 1);
  return columns.length + rules.length === 0 && body.every(isPlain);
}

class RowWriter {
  constructor(
    private readonly layout: Layout,
    private readonly rules: RuleWriter,
  ) {}

  block(block: Block, site: Site): Lines {
    return block.flatMap((part) => {
      if (part.kind === 'field') return this.field(part, site);
      if (part.kind === 'check')
        return [part.condition]
          .filter(isChecked)
          .map((condition) => conditionLine(condition, undefined, site, this.layout.registers));
      if (site.depth >= MOST_NESTED_LOOPS)
        throw new ShapeError(`a validator can be written for at most ${MOST_NESTED_LOOPS} levels of braces`, part.at);
      return part.kind === 'loop' ? this.loop(part, site) : this.either(part, site);
    });
  }

  /** The call that reads one value of the field. */
  private reading(field: Field, place: Place): string {
    const { item, implicit } = field;
    if (item.kind === 'choice') return `read.${item.isNumeric ? 'numeral' : 'one_of'}(${wordsOf(item.words)})`;
    const [label, bounds] = [pythonString(field.label), boundsOf(field, place)];
    if (implicit) return `read.count_ahead(${label}, ${bounds}, ${implicit.each}, ${implicit.after})`;
    if (item.kind === 'number')
      return item.places === 0
        ? `read.integer(${label}, ${bounds})`
        : `read.decimal(${label}, ${bounds}, ${item.places})`;
    const flags = `${item.mayBeEmpty ? ', alone=True' : ''}${isText(field) ? ', spaced=True' : ''}`;
    return `read.word(${label}, ${pythonString(item.letters)}, ${bounds}${flags}${this.rules.argument(field.wordRules, item.pattern)})`;
  }

  private listReading(field: Field, site: Site): string {
    const start = `${pythonString(field.label)}, ${textOf(field.length!, site)}`;
    const rules = this.rules.argument(field.listRules);
    if (isInteger(field) && !hasIndexInBounds(field))
      return `read.integers(${start}, ${boundsOf(field, site)}${rules})`;
    return `read.values(${start}, lambda place: ${this.reading(field, { ...site, index: 'place' })}${rules})`;
  }

  private field(field: Field, site: Site): Lines {
    const { name, length, implicit, previous, conditions } = field;
    const end = field.endsLine ? ['read.end_line()'] : [];
    // A list with no name is `blank`.
    if (name === undefined && !implicit) return [...(length ? [] : [this.reading(field, site)]), ...end];
    const variable = site.variableOf(field);
    return [
      `${variable} = ${length ? this.listReading(field, site) : this.reading(field, site)}`,
      ...conditions.filter(isChecked).map((condition) => conditionLine(condition, field, site, this.layout.registers)),
      ...(previous === undefined || length ? [] : [`read.kept[-${previous}] = ${variable}`]),
      ...site.gathered.flatMap(([other, key]) => (other === field ? [`read.gather(${key}, ${variable})`] : [])),
      ...end,
    ];
  }

  private loop(loop: Loop, site: Site): Lines {
    const { graph, count } = loop;
    const edges = numbered('edges', site.depth);
    const reading = count && isTable(loop, site) ? this.table(loop, edges, site) : this.turns(loop, edges, site);
    if (!graph) return reading;
    const flags = `${graph.isTree ? ', tree=True' : ''}${graph.isDirected ? ', directed=True' : ''}${this.rules.argument(graph.rules)}`;
    return [...reading, `read.graph(${edges}, ${textOf(graph.vertices, site)}, first=${graph.firstVertex}${flags})`];
  }

  private table({ count, body, graph }: Loop, edges: string, site: Site): Lines {
    const columns = (body as Field[]).map((field) => `(${pythonString(field.label)}, ${boundsOf(field, site)})`);
    return [`${graph ? `${edges} = ` : ''}read.table(${textOf(count!, site)}, ${columns.join(', ')})`];
  }

  private turns(loop: Loop, edges: string, site: Site): Lines {
    const { graph, count, lastLine, body, columns, rules, remembered } = loop;
    const [index, rows] = [numbered('index', site.depth), numbered('rows', site.depth)];
    const keyOf = ({ register }: Field): string => `'column ${register} ${site.depth}'`;
    const sources = [...new Set([...columns.map(({ column }) => column!.of), ...rules.flatMap(({ taken }) => taken)])];
    const inner = {
      ...site,
      index,
      depth: site.depth + 1,
      gathered: [...site.gathered, ...sources.map((field) => [field, keyOf(field)] as const)],
    };
    const plain = count
      ? `read.turns(${textOf(count, site)})`
      : `read.until(${lastLine === undefined ? '' : pythonString(lastLine)})`;
    const ends = graph ? (body.slice(0, 2) as Field[]).map(site.variableOf) : [];
    return [
      ...(graph ? [`${edges} = read.edges()`] : []),
      ...(rules.length > 0 ? [`${rows} = Values()`] : []),
      ...sources.map((field) => `read.kept[${keyOf(field)}] = None`),
      ...remembered.map(({ previous }) => `read.kept[-${previous}] = NO_NUMBER`),
      `for ${index} in ${rules.length > 0 ? `read.noted(${rows}, ${plain})` : plain}:`,
      ...indented([
        ...remembered.map((field) => `${previousOf(field)} = read.kept[-${field.previous}]`),
        ...this.block(body, inner),
        ...(graph ? [`${edges}.add(${ends.join(', ')})`] : []),
      ]),
      ...columns.map(
        (column) =>
          `${site.variableOf(column)} = read.column(${keyOf(column)}, ${pythonString(column.label)}${this.rules.argument(column.listRules)})`,
      ),
      ...rules.map(({ takes, taken, ...rule }) => {
        const all = taken.map((field) => `read.column(${keyOf(field)})`);
        const numbers = takes.endsWith('matrix') ? `${all[0]}.rows` : `[${all.join(', ')}]`;
        const bounds = takes === 'signed matrix' ? boundsOf(taken[0]!, site) : 'None, None';
        return `read.keep(${this.rules.tupleOf([rule])}, ${rows}.lines, ${rows}, ${numbers}, ${bounds})`;
      }),
    ];
  }

  private either({ branches }: Either, site: Site): Lines {
    const choices: string[] = [];
    const functions = branches.flatMap((branch, place) => {
      const [first] = branch;
      const keywords = first?.kind === 'field' && first.item.kind === 'choice' && !first.length ? first.item.words : [];
      choices.push(`(choice${place + 1}, ${wordsOf(keywords.map((word) => word.toUpperCase()))})`);
      return [`def choice${place + 1}():`, ...indented(this.block(branch, { ...site, depth: site.depth + 1 }))];
    });
    return [...functions, `read.either(${choices.join(', ')})`];
  }
}

/** The body of a function of `read`. Throws a `ShapeError` for a shape that is nested too deeply for Python. */
export function rowLines(layout: Layout, rules: RuleWriter): Lines {
  return new RowWriter(layout, rules).block(layout.block, {
    variableOf: variableNamer(),
    index: '0',
    depth: 0,
    gathered: [],
  });
}
