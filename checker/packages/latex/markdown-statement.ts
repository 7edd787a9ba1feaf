/** A statement that is written in Markdown, in the form that the views show. */
import { listInWords } from '../../../problem/text.js';
import { definitionExpander } from './definitions.js';
import { mathsOf, nodesOf } from './nodes.js';
import { block, escapeMarkdown } from './pieces.js';
import { MARKS, SHOWN_TAGS } from '../../judging/package/markup.js';
import type { Text } from '../../judging/package/texts.js';

const CODE_OR_COMMENT = /^[ \t>]*(```+|~~~+)[^`\n]*\n[^]*?^[ \t>]*\1|(`+)(?:(?!\n\n)[^])+?\2|<!--[^]*?-->|\\[`<$]/;
const FORMULA = /\$\$[^]+?\$\$|\$[^\s$](?:\\.|[^\\$\n])*\$/;
const DEFINES = /\\(def|(re)?newcommand|DeclareMathOperator)(?![a-z])/;

function replaceOutsideCode(markdown: string, pattern: RegExp, change: (found: string) => string): string {
  const either = new RegExp(`${CODE_OR_COMMENT.source}|(${pattern.source})`, 'gim');
  return markdown.replace(either, (own, _fence, _ticks, found?: string) => (found === undefined ? own : change(found)));
}

function figureOf(tag: string): string {
  const attribute = (name: string): string | undefined =>
    new RegExp(`\\s${name}\\s*=\\s*(["']?)(.*?)\\1(?=[\\s>]|/>)`, 'i').exec(tag)?.[2];
  const source = attribute('src');
  const [, amount, unit = 'px'] = /^(\d+)(%|px)?$/.exec(attribute('width') ?? '') ?? [];
  const size = amount === undefined ? '' : `{width=${amount}${unit}}`;
  return source === undefined ? tag : `![${escapeMarkdown(attribute('alt') ?? '')}](<${source}>)${size}`;
}

/** In MathJax, a command that one formula defines holds for all later ones. */
function withoutDefinitions(markdown: string): string {
  const expand = definitionExpander();
  return replaceOutsideCode(markdown, FORMULA, (formula) => {
    const dollars = formula.startsWith('$$') ? '$$' : '$';
    try {
      const nodes = nodesOf(`$${formula.slice(dollars.length, -dollars.length)}$`);
      const [maths] = expand(nodes);
      if (nodes.length > 1 || maths?.type !== 'inlinemath') return formula;
      const expanded = mathsOf(maths.content);
      return expanded && dollars + expanded + dollars;
    } catch {
      // It is then shown as it was typed, with the commands that are not known.
      return formula;
    }
  });
}

export function fromMarkdown(name: string, source: string): Pick<Text, 'markdown' | 'notes'> {
  const expanded = DEFINES.test(source) ? withoutDefinitions(source) : source;
  const illustrated = replaceOutsideCode(expanded, /(?:^[ \t]*)?<img\s[^<>]*>/, figureOf);
  const markdown = replaceOutsideCode(illustrated, /\{\{(?:nextsample|remainingsamples)\}\} */, (command) =>
    block(command.includes('next') ? MARKS.nextSample : MARKS.remainingSamples),
  );
  const others = new Set<string>();
  replaceOutsideCode(markdown, /<\/[a-z][a-z\d]*>/, (closing) => {
    const tag = closing.slice(2, -1).toLowerCase();
    if (!SHOWN_TAGS.has(tag)) others.add(`<${tag}>`);
    return closing;
  });
  const note = `${name}: these HTML tags are shown as text: ${listInWords([...others])}. Write that part in Markdown.`;
  return { markdown: markdown.trim(), notes: others.size > 0 ? [note] : [] };
}
