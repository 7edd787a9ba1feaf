/** Small changes to a source text: a comparison, an off-by-one, a constant or an operator. */
import { groupBy } from '../../common/group-by.js';
import { byTurns } from '../../../problem/by-turns.js';
import { digest } from '../../common/cache.js';

export interface Mutation {
  readonly line: number;
  readonly column: number;
  readonly from: string;
  readonly to: string;
  readonly offset: number;
}

const QUOTED = [/"(?:\\[^]|[^"\\\n])*"/, /'(?:\\[^]|[^'\\\n])*'/];
const SLASH_COMMENTS = [/\/\/(?:\\\n|.)*/, /\/\*[^]*?\*\//];
/** Changing the brackets of `vector<int>` only costs a failed build. */
const TYPE_ARGUMENTS = /(?<=\w)<[\w:,. <>[\]]*>/;
const NUMBER = /\d(?:[eE][+-]\d|[\w.]|'(?=\w))*/;

const C_LIKE = [
  ...SLASH_COMMENTS,
  /^[ \t]*#[ \t]*(?!define|[ \t]).*/,
  /^[ \t]*(?:import|package|use|using) .*/,
  /\w*R"(?<fence>[^(\s]*)\([^]*?\)\k<fence>"/,
  /r(?<hashes>#+)"[^]*?"\k<hashes>/,
  /"""[^]*?"""/,
  /"(?:\\[^]|[^"\\])*"/,
  /'(?:\\.[^'\n]*|[^'\\\n])'/,
  TYPE_ARGUMENTS,
];
const SCRIPT = [
  ...SLASH_COMMENTS,
  /^#!.*/,
  /^[ \t]*import\s[^'"]*/,
  ...QUOTED,
  /`(?:\\[^]|[^`\\])*`/,
  /(?<=[(,=:]\s*)\/(?:\\.|[^/\\\n])+\//,
  TYPE_ARGUMENTS,
];
const PYTHON = [/#.*/, /^[ \t]*(?:import|from) .*/, /"""(?:\\[^]|[^])*?"""/, /'''(?:\\[^]|[^])*?'''/, ...QUOTED];
const UNTOUCHED: Readonly<Record<string, RegExp[]>> = { python: PYTHON, javascript: SCRIPT, typescript: SCRIPT };

const TOKEN = [NUMBER, /[A-Za-z_$][\w$]*/, /[=!]==?|<<=?|>>>?=?|<=>|[-=]>|&&|\|\||\+\+|--|\*\*|\/\/|[-+*/%^&|<>]=?/];

const swaps = (text: string): Map<string, string> =>
  new Map(text.split(', ').map((pair) => pair.split(' ') as [string, string]));
const COMPARISONS = swaps('< <=, <= <, > >=, >= >, == !=, != ==, === !==, !== ===');
const OPERATORS = swaps(
  '+ -, - +, * +, / *, // *, % /, ^ |, | &, += -=, -= +=, ^= |=, |= &=, && ||, || &&, and or, or and, min max, max min',
);
const TRUTHS = swaps('true false, false true, True False, False True');

function changesOf(token: string): [kind: string, to: string | undefined][] {
  const [, digits, suffix] = /^(0|[1-9]\d*)([nuUlL]*)$/.exec(token) ?? [];
  if (digits === undefined)
    return [
      ['comparison', COMPARISONS.get(token)],
      ['operator', OPERATORS.get(token)],
      ['constant', TRUTHS.get(token)],
    ];
  const value = BigInt(digits);
  return [
    ['off-by-one', `${value === 0n ? 1n : value - 1n}${suffix}`],
    ['constant', value === 0n ? undefined : `${value > 9n ? value / 2n : value + 1n}${suffix}`],
  ];
}

/** Every mutation of the code, with the kinds taking turns. The order depends on the text alone. */
export function mutationsOf(text: string, language: string): Mutation[] {
  const either = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join('|');
  const scanner = new RegExp(`${either(UNTOUCHED[language] ?? C_LIKE)}|(?<token>${either(TOKEN)})`, 'gm');
  const mutations: (Mutation & { kind: string; order: string })[] = [];
  let line = 1;
  let lineStart = 0;
  for (const { groups, index: offset } of text.matchAll(scanner)) {
    const from = groups!.token;
    if (from === undefined) continue;
    for (let end; (end = text.indexOf('\n', lineStart)) >= 0 && end < offset; line++) lineStart = end + 1;
    const column = offset - lineStart + 1;
    for (const [kind, to] of changesOf(from))
      if (to !== undefined) mutations.push({ line, column, from, to, offset, kind, order: digest([`${offset}`, to]) });
  }
  const byKind = [...groupBy(mutations, ({ kind }) => kind).values()];
  return byTurns(byKind.map((list) => list.sort((one, other) => (one.order < other.order ? -1 : 1))));
}

export function mutated(text: string, { offset, from, to }: Mutation): string {
  return text.slice(0, offset) + to + text.slice(offset + from.length);
}
