/**
 * A word's pattern, as one more rule of that word. Matching follows all paths through the automaton at once, and never goes back.
 * Cost: the length of the word, times the number of runs that can be reached at one place. That is 1 or 2 for most patterns.
 */
import type { Random } from '../random.js';
import { abridge, quote } from '../text.js';
import type { RuleAt, Word } from './rule.js';
import { PATTERN_END, type Pattern, type PatternRun } from './spec.js';

/** How often a word takes any path. Its letters alone would never take the first one of /the|[a-z]+/. */
const FREE_CHANCE = 0.3;

class Matcher {
  /** For each run: the places in the word where a path has entered it, of which the first `spent` have stayed too long. */
  private readonly entries: number[][];
  private readonly spent: Int32Array;
  /** The runs that have a path, and those that a path may enter next. */
  private open: number[] = [];
  private next: readonly number[] = [];

  constructor(private readonly pattern: Pattern) {
    this.entries = pattern.runs.map(() => []);
    this.spent = new Int32Array(pattern.runs.length);
  }

  /** The place of the first character that no path takes, the length if the word ends too early, or nothing for a match. */
  misfitIn(text: string): number | undefined {
    const { runs, first } = this.pattern;
    // Most words have only one path, which is much quicker to follow.
    let run: PatternRun | undefined;
    for (let at = 0, done = 0; ; at++, done++) {
      const next = !run ? first : done < run.least ? NOTHING : run.next;
      if (at === text.length) return next.includes(PATTERN_END) ? undefined : at;
      let paths = Number(run !== undefined && done < run.most && run.letters.includes(text[at]!));
      for (const place of next) {
        if (place === PATTERN_END || !runs[place]!.letters.includes(text[at]!)) continue;
        run = runs[place];
        done = 0;
        paths++;
      }
      if (paths !== 1) return paths === 0 ? at : this.misfitOnAllPaths(text);
    }
  }

  private misfitOnAllPaths(text: string): number | undefined {
    for (const place of this.open) this.close(place);
    [this.open, this.next] = [[], this.pattern.first];
    for (let at = 0; at < text.length; at++) if (!this.take(text[at]!, at)) return at;
    return this.next.includes(PATTERN_END) ? undefined : text.length;
  }

  /** The sets from which the next character may come. */
  setsAfter(start: string): string[] {
    const { runs } = this.pattern;
    if ((this.misfitOnAllPaths(start) ?? start.length) < start.length) return [];
    const staying = this.open.filter((place) => start.length - this.entries[place]!.at(-1)! < runs[place]!.most);
    return [...staying, ...this.next].flatMap((place) => runs[place]?.letters ?? []);
  }

  private close(place: number): void {
    this.entries[place]!.length = this.spent[place] = 0;
  }

  private take(letter: string, at: number): boolean {
    const { entries, spent, open } = this;
    const { runs } = this.pattern;
    for (const place of this.next) {
      if (place === PATTERN_END || !runs[place]!.letters.includes(letter)) continue;
      const own = entries[place]!;
      if (own.length === 0) open.push(place);
      if (own[own.length - 1] !== at) own.push(at);
    }
    let next: readonly number[] = NOTHING;
    let merged: number[] | undefined;
    let kept = 0;
    for (const place of open) {
      const run = runs[place]!;
      const own = entries[place]!;
      if (at - own[spent[place]!]! >= run.most) spent[place]!++;
      if (spent[place] === own.length || !run.letters.includes(letter)) this.close(place);
      else {
        open[kept++] = place;
        if (at + 1 - own[spent[place]!]! < run.least) continue;
        if (next === NOTHING) next = run.next;
        else (next = merged ??= [...next]).push(...run.next);
      }
    }
    if (kept < open.length) open.length = kept;
    this.next = next;
    return kept > 0;
  }
}

const NOTHING: readonly number[] = [];

/** By how many characters the end is missed, if `left` are wanted and this run has `done` before the next one. */
function missOf({ least, most, rest }: PatternRun, done: number, left: number): number {
  return Math.max(0, Math.max(1, least - done) + rest[0] - left, left - (most - done + rest[1]));
}

/** Takes one path. At each step it first keeps the word's length within reach. Then it keeps its character if it can, or lets chance decide. */
function conformed({ runs, first }: Pattern, { text, letters }: Word, random?: Random): string {
  const changeIn = (run: PatternRun, letter: string): number => (random || run.letters.includes(letter) ? 0 : 1);
  let result = '';
  let run: PatternRun | undefined;
  for (let done = 0; ; done++) {
    const left = text.length - result.length;
    const letter = text[result.length] ?? letters[0]!;
    let best = run && done < run.most ? run : undefined;
    let bestCost = best ? 2 * missOf(best, done, left) + changeIn(best, letter) : Infinity;
    let isNew = false;
    let ties = 1;
    for (const place of !run ? first : done < run.least ? NOTHING : run.next) {
      const other = runs[place];
      const cost = other ? 2 * missOf(other, 0, left) + changeIn(other, letter) : 2 * Math.abs(left);
      // Among equals the character decides, so that different words take different paths.
      if (cost > bestCost || (cost === bestCost && (random?.below(++ties) ?? letter.charCodeAt(0) % ++ties) > 0))
        continue;
      if (cost < bestCost) ties = 1;
      best = other;
      bestCost = cost;
      isNew = true;
    }
    if (!best) return result;
    if (isNew) done = 0;
    run = best;
    result += best.letters.includes(letter) ? letter : best.letters[letters.indexOf(letter) % best.letters.length]!;
  }
}

export function patternRule(pattern: Pattern): RuleAt<'word'> {
  const matcher = new Matcher(pattern);
  const keyword = `/${abridge(pattern.source, 60)}/`;
  const isOnlySpaces = (text: string): boolean => text[0] === ' ' && text.trim() === '';
  return {
    keyword,
    site: 'word',
    fault({ label, text }) {
      const at = isOnlySpaces(text) ? 0 : matcher.misfitIn(text);
      if (at === undefined) return undefined;
      const why = at < text.length ? `${quote(text[at]!)} cannot stand here` : `${quote(text)} ends too early`;
      return { at: Math.min(at, Math.max(0, text.length - 1)), reason: `${label} must match ${keyword}, but ${why}` };
    },
    repair(word, { low, high }, random) {
      const isFree = random?.chance(FREE_CHANCE);
      const text =
        !isFree && matcher.misfitIn(word.text) === undefined
          ? word.text
          : conformed(pattern, word, isFree ? random : undefined);
      return text.length >= low && text.length <= high ? text : undefined;
    },
    setsAfter: (start) => matcher.setsAfter(start),
    python: '',
  };
}
