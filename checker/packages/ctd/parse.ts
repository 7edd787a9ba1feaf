/** Parses the text of a Checktestdata script. Every mistake is a `ScriptError` with its place. */
import { grammar, type FailedMatchResult, type Node } from 'ohm-js';
import { abridge, quote } from '../../../problem/text.js';
import { GRAMMAR } from './grammar.js';
import { ScriptError, type Phrase, type ScriptPlace } from './script.js';

const LANGUAGE = grammar(GRAMMAR);
const nodeOf = LANGUAGE.createSemantics();

/** These rules only choose or list, so their parts stand in their place. */
const GROUPING =
  /^(Script|end|Command|Simple|Separator|(Float)?Target|Fact(_bracket)?|Factor|Value|NonemptyListOf|_iter)$/;
/** In these, operators group from the left. */
const CHAINS = ['Test', 'Sum', 'Product', 'Power'];

function placeIn(text: string, offset: number, source = ''): ScriptPlace {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n'), source };
}

function phrasesOf(node: Node): Phrase[] {
  const { ctorName: rule, sourceString: text, source } = node;
  if (node.isTerminal()) return [];
  // In Ohm, a rule in lower case matches one token.
  const parts = /^[a-z]/.test(rule) ? [] : node.children.map(phrasesOf);
  if (GROUPING.test(rule)) return parts.flat();
  const place = (): ScriptPlace =>
    placeIn(source.sourceString, source.startIdx, abridge(text.replace(/\s*\n\s*/g, ' '), 100));
  if (!CHAINS.includes(rule)) return [{ rule, text, parts: parts.flat(), place }];
  const [first, operators, rest] = parts;
  return operators!.reduce(
    (left, operator, index) => [{ rule: 'binary', text, parts: [...left, operator, rest![index]!], place }],
    first!,
  );
}

function syntaxError(text: string, match: FailedMatchResult): ScriptError {
  const offset = match.getRightmostFailurePosition();
  const token = /^(\{\{[\w.]+\}\}|\w+|\S)/u.exec(text.slice(offset))?.[0];
  const at = placeIn(text, offset);
  if (token?.startsWith('{{')) return new ScriptError(at, `problem.yaml has no constant for ${token}`);
  const found = token === undefined ? 'but the script ends' : `found ${quote(token)}`;
  const expected = match.shortMessage.replace(/^Line \d+, col \d+: expected /, '');
  if (token === '"' && expected.includes('a value')) return new ScriptError(at, 'this string is not closed');
  const what = expected.includes('"NEWLINE"') ? 'a command, such as INT or SPACE' : expected;
  return new ScriptError(at, `expected ${what}, ${found}`);
}

/** The commands in one list, in which ELSE and END are commands too. */
export function parseScript(text: string): Phrase[] {
  const match = LANGUAGE.match(text);
  if (match.failed()) throw syntaxError(text, match);
  return phrasesOf(nodeOf(match) as unknown as Node);
}
