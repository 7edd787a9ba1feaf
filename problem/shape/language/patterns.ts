/** Turns a regular expression into the automaton that `../pattern.ts` follows. A run of one set of characters is one state, however long. */
import { RegExpParser, RegExpSyntaxError, type AST } from '@eslint-community/regexpp';
import { constant, PATTERN_END, ShapeError, type ItemSpec, type PatternRun, type TextPlace } from '../spec.js';
import { checkedLetters, lettersBetween } from './letters.js';

/** Stands for no limit. A spec is stored as JSON, which has no Infinity. */
const ENDLESS = 1e9;
/** Matching takes up to so many steps for each character. */
const MOST_STEPS = 20_000;
const PRINTABLE = lettersBetween(32, 126);
const CLASSES = { digit: /\d/, word: /\w/, space: / /, any: /./ };

type Letters = AST.Character | AST.CharacterSet | AST.CharacterClass | AST.CharacterClassElement;
/** The runs that may come next. */
type Next = readonly number[];

const union = (...all: Next[]): number[] => [...new Set(all.flat())];
const isLetters = (node: AST.Node): node is Letters =>
  ['Character', 'CharacterSet', 'CharacterClass'].includes(node.type);
const outside = (letters: string[]): string[] => PRINTABLE.filter((letter) => !letters.includes(letter));

/** Builds from the end backwards: each step is told what follows it, and gives what it starts with. */
class Automaton {
  readonly runs: PatternRun[] = [];
  private steps = 0;

  constructor(private readonly at: TextPlace) {}

  either(alternatives: readonly AST.Alternative[], next: Next): Next {
    return union(
      ...alternatives.map(({ elements }) => elements.reduceRight((rest, one) => this.element(one, rest), next)),
    );
  }

  lengthsOf(next: Next): [least: number, most: number] {
    const all = next.flatMap((place) => {
      const run = this.runs[place];
      return run ? [[run.least + run.rest[0], run.most + run.rest[1]]] : place === PATTERN_END ? [[0, 0]] : [];
    });
    return [Math.min(...all.map(([least]) => least!)), Math.min(ENDLESS, Math.max(...all.map(([, most]) => most!)))];
  }

  private spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS)
      throw new ShapeError(
        'this pattern repeats a group too often. Write (...)* in its place, and limit the length: require len(s) <= 1000',
        this.at,
      );
  }

  private refuse({ raw }: AST.Node): never {
    throw new ShapeError(
      `a pattern cannot have ${raw}. It may have characters, sets, groups, | and ? * + {2,5}`,
      this.at,
    );
  }

  private element(node: AST.Element, next: Next): Next {
    if (isLetters(node)) return this.run(node, 1, 1, next);
    if (node.type === 'Group' || node.type === 'CapturingGroup') return this.either(node.alternatives, next);
    // A pattern always stands for the whole word.
    if (node.type === 'Assertion' && (node.kind === 'start' || node.kind === 'end')) return next;
    if (node.type !== 'Quantifier') return this.refuse(node);
    const { element, min, max } = node;
    if (isLetters(element)) return max === 0 ? next : this.run(element, min, Math.min(max, ENDLESS), next);
    let first = max === Infinity ? this.endless(element, next) : next;
    for (let copy = max === Infinity ? min : max; copy > 0; copy--) {
      this.spend(1);
      first = union(this.element(element, first), copy > min ? next : []);
    }
    return first;
  }

  /** What the group starts with is not known until it is built, so a mark stands for that. */
  private endless(node: AST.Element, next: Next): Next {
    const { runs } = this;
    const [before, mark] = [runs.length, PATTERN_END - 1 - node.start];
    const first = union(this.element(node, [...next, mark]), next).filter((place) => place !== mark);
    for (let place = before; place < runs.length; place++) {
      const run = runs[place]!;
      const own = union(run.next.flatMap((other) => (other === mark ? first : other)));
      this.spend(own.length);
      runs[place] = { ...run, next: own, rest: [run.rest[0], ENDLESS] };
    }
    return first;
  }

  private run(node: Letters, least: number, most: number, next: Next): Next {
    this.spend(next.length);
    const letters = checkedLetters(this.lettersOf(node), this.at, true);
    if (letters === '') throw new ShapeError(`no character fits ${node.raw}`, this.at);
    const place = this.runs.push({ letters, least: Math.max(1, least), most, next, rest: this.lengthsOf(next) }) - 1;
    return least === 0 ? [place, ...next] : [place];
  }

  private lettersOf(node: Letters): string[] {
    if (node.type === 'Character') return [String.fromCharCode(node.value)];
    if (node.type === 'CharacterClassRange') return lettersBetween(node.min.value, node.max.value);
    let own: string[];
    if (node.type === 'CharacterClass') own = node.elements.flatMap((one: Letters) => this.lettersOf(one));
    else if (node.type === 'CharacterSet' && node.kind !== 'property')
      own = PRINTABLE.filter((letter) => CLASSES[node.kind].test(letter));
    else return this.refuse(node);
    return 'negate' in node && node.negate ? outside(own) : own;
  }
}

function parsed(source: string, at: TextPlace): AST.Pattern {
  // Both would be read as plain characters.
  if (/(?<!\\)\{(\d*\.\.|,|[\d,]*[a-z])[^{}]*\}/i.test(source))
    throw new ShapeError(
      'in a pattern, a count has only numbers, as in {3} or {1,5}. For a length that depends on n, add: require len(s) == n',
      at,
    );
  try {
    return new RegExpParser().parsePattern(source);
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    throw new ShapeError(`this pattern is not valid: ${error.message.replace(/.*: /, '').toLowerCase()}`, {
      ...at,
      column: at.column + 1 + error.index,
    });
  }
}

/** Throws a `ShapeError`. */
export function patternItem(source: string, at: TextPlace): ItemSpec {
  const automaton = new Automaton(at);
  const first = automaton.either(parsed(source, at).alternatives, [PATTERN_END]);
  const { runs } = automaton;
  const [least, most] = automaton.lengthsOf(first);
  if (most === 0) throw new ShapeError('this pattern has no characters. For an empty line, write: blank', at);
  // Structures and shrinking prefer the first letters of an alphabet, so signs and spaces come last.
  const all = [...new Set(runs.flatMap(({ letters }) => [...letters]))].sort();
  const isPlain = (letter: string): boolean => /[\p{L}\d]/u.test(letter);
  const letters = [...all.filter(isPlain), ...all.filter((letter) => !isPlain(letter)).reverse()].join('');
  const low = constant(least);
  const high = most === least ? low : most < ENDLESS ? constant(most) : undefined;
  return { kind: 'word', letters, low, high, pattern: { source, runs, first } };
}
