/** Puts a failed parse into words, with a suggestion for the mistakes that people really make. */
import type { FailedMatchResult } from 'ohm-js';
import { nearestWord } from '../../suggestions.js';
import { listInWords, quote } from '../../text.js';
import { RULES } from '../known-rules.js';
import { ShapeError } from '../spec.js';
import { FUNCTIONS } from './grammar.js';

const KEYWORDS = ['repeat', 'tree', 'graph', 'either', 'require', 'sum', 'subtask', 'shape', 'line'];
const MODIFIERS = [...RULES.map(({ keyword }) => keyword), 'directed', 'until', 'from'];

/** What people take for a rule or a function, and how the language says it. These come before a guess at a typing slip. */
const OTHER_WORDS: readonly [RegExp, string][] = [
  [/\S.*\bsum\s*\(\w+\)/, 'The sum of a list is total(a)'],
  [/\s(decreasing|descending)\b(?![:[])/, 'For values that fall, write on the next line: require a < previous(a)'],
  [/\d\s+primes?\s*($|\})/, 'For a prime, write on the next line: require prime(p)'],
  [/\s(permutation|unique)\s*($|\})/, 'The rule is called "distinct": p[n]:1..n distinct'],
  [/\bstar\s*[({]/, 'For a star, write: u == 1'],
  [/(==|!=|,)\s*'[^']*'/, 'Put a word in double quotes, such as "S"'],
];

/** The first pattern that matches the line gives the hint. */
const HINTS: readonly [RegExp, string][] = [
  [/:\s*\//, 'A pattern stands between two slashes, with nothing after them: t:/[0-9]{2}:[0-9]{2}/'],
  [/[≤≥−×·…“”]/, 'Type plain characters, such as <= - * .. and "'],
  [/\.\.\./, 'A range has two dots: n:1..100'],
  [/\d,\d{3}/, 'Write a number without commas, such as 200000 or 2*10^5'],
  [/\*\*/, 'Write a power as 10^5'],
  [/&&|\|\|/, 'Use the words "and", "or" and "not" instead of &&, || and !'],
  [/\/\//, 'A comment starts with #'],
  [/(^|[^\w.])\d+(?!e\d)[a-z]/i, 'Write a product with *, such as 2*n'],
  [/\{\s*\w+\s*,\s*\w+\s*\}/, 'Write a length as {1..n}'],
  [/(^|\{)\s*(\d+|[A-Z]+|[?!+-])(\s+\w+(\[|:)|\s*$)/, 'Write a fixed word or number in quotes, such as "1" x:1..9'],
  [/\S.*\brequire\b/, 'Put "require" on a line of its own'],
  [
    new RegExp(`\\b(?!(?:${[...FUNCTIONS, ...KEYWORDS, ...MODIFIERS, 'and|or|not'].join('|')})\\b)\\w+\\(`),
    `The functions are ${listInWords(FUNCTIONS, Infinity)}`,
  ],
  [
    /^\s*sum\b[^<]*[=>]/,
    'A sum over the file can only have an upper limit. To fix a total, write: require total(a) == n',
  ],
  [
    /^\s*(let\b|\w+\s*[-+*]?=(?!.*\.\.))/,
    'Write "let size = 0", and then "size += 1" or "size = x", each on a line of its own',
  ],
  [/\S.*\brepeat\b/, 'To repeat something along one line, write: line { repeat n { x:1..9 y:1..9 } }'],
  [/^\s*sum\b/, 'Write: sum n <= 2*10^5. Put it outside all braces'],
  [/^\s*subtask\b/, 'Write: subtask small 30: n <= 10. Put it outside all braces'],
  [/^\s*tree\b/, 'Write: tree n { u v }, with any more fields after u and v'],
  [/^\s*graph\b/, 'Write: graph n m simple { u v }, with any more fields after u and v'],
  [/^\s*repeat\b/, 'Write: repeat n { ROWS }, or repeat until end { ROWS }'],
  [/^\s*require\b/, 'Write: require l <= r'],
  [/<=|>=/, 'Write a range as n:1..100, and any other condition on a line of its own, after require'],
  [/\.\.\S*\s*[,;]/, 'Put only spaces between the fields of a line'],
  [/:\s*\[[^\]]*\](?!\s*\{)/, 'A word needs its length: s:[a-z]{1..100}. A range is n:1..100'],
  [/\]\s*\[/, 'For a table, write: repeat n { a[m]:1..9 }'],
];

function hintFor(text: string, line: string, isAtEnd: boolean): string {
  const [opened, closed] = [/\{/g, /\}/g].map(
    (brace) => text.replace(/"[^"\n]*"|\[[^\]\n]*\]|#.*/g, '').match(brace)?.length ?? 0,
  );
  if (isAtEnd && opened! > closed!) return 'A { is not closed: add a }';
  if (line.trim() === '}' && closed! > opened!) return 'This } has no matching {';
  for (const [pattern, hint] of OTHER_WORDS) if (pattern.test(line)) return hint;
  for (const [place, word] of (line.match(/(?<=^|\s)[a-z]{4,}(?=\s|$)/gi) ?? []).entries()) {
    const meant = nearestWord(word, place === 0 && line.trimStart().startsWith(word) ? KEYWORDS : MODIFIERS);
    if (meant !== undefined && meant !== word && ![...KEYWORDS, ...MODIFIERS].includes(word))
      return `Did you mean "${meant}"?`;
  }
  return (
    HINTS.find(([pattern]) => pattern.test(line))?.[1] ?? 'A field looks like n:1..100, a[n]:0..9 or s:[a-z]{1..n}'
  );
}

export function syntaxError(text: string, match: FailedMatchResult): ShapeError {
  const offset = match.getRightmostFailurePosition();
  const lineStart = text.slice(0, offset).lastIndexOf('\n') + 1;
  const line = /.*/.exec(text.slice(lineStart))![0];
  const isAtEnd = text.slice(offset).trim() === '';
  const token = /^\S*/.exec(text.slice(offset))![0];
  const lastWord = /(?<=\s)[a-z]+(?=\s*$)/i.exec(text.slice(lineStart, offset))?.[0];
  const isStray =
    lastWord !== undefined &&
    /:/.test(line) &&
    /^\}?$/.test(token) &&
    ![...MODIFIERS, 'and', 'or'].includes(lastWord) &&
    /\w\s+\w+\s*$/.test(text.slice(lineStart, offset));
  const what = isStray
    ? `${quote(lastWord)} is neither a rule nor a field`
    : token === ''
      ? `the ${isAtEnd ? 'file' : 'line'} ends too early`
      : `did not expect ${quote(token)} here`;
  const hint = hintFor(text, line.replace(/\s#.*/, ''), isAtEnd);
  return new ShapeError(`${what}. ${hint}`, {
    line: text.slice(0, offset).split('\n').length,
    column: offset - lineStart + 1,
  });
}
