/**
 * The few HTML tags that only change how text looks. A tag is never copied to a page: it is written anew from a list of names
 * and styles. One that is not on the list, or has no partner, stays text.
 */
import type MarkdownIt from 'markdown-it';
import type { Token } from 'markdown-it';
import { SHOWN_TAGS } from '../../checker/judging/package/markup.js';

const TAG = /<(\/?)([a-z]+)((?:\s+(?:style|align|class)\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|\w+))*)\s*\/?>/iy;
const STYLE =
  /^(text-align: (left|right|center)|float: (left|right)|(width|font-size): \d{1,3}(%|px)|font-(weight|style|variant|family): (normal|bold|italic|small-caps|monospace)|text-decoration: (underline|line-through))$/;
const AROUND_FLOAT = 'max-width: 100%; margin: 0 1em; text-align: center';
const CENTRED_TABLE = 'width: fit-content; max-width: 100%; margin-inline: auto';

interface Tag {
  readonly name: string;
  readonly isClosing: boolean;
  readonly styles: readonly string[];
  readonly source: string;
}

function tagAt(text: string, position: number): Tag | undefined {
  TAG.lastIndex = position;
  const [source, slash, spelled = '', attributes = ''] = TAG.exec(text) ?? [];
  const name = spelled.toLowerCase();
  if (source === undefined || (name !== 'br' && !SHOWN_TAGS.has(name))) return undefined;
  const align = name === 'center' ? 'center' : /\salign\s*=\W*(\w+)/i.exec(attributes)?.[1];
  const declared = /\sstyle\s*=\s*["']([^"']*)/i.exec(attributes)?.[1]?.split(';') ?? [];
  const styles = [`text-align: ${align}`, ...declared]
    .map((style) =>
      style
        .trim()
        .toLowerCase()
        .replace(/\s*:\s*/, ': '),
    )
    .filter((style) => STYLE.test(style));
  if (styles.some((style) => style.startsWith('float'))) styles.push(AROUND_FLOAT);
  return { name, isClosing: slash === '/', styles, source };
}

function shapeAs(token: Token, tag: string, nesting: 1 | -1, styles: readonly string[] = []): void {
  Object.assign(token, { type: `${tag}_${nesting > 0 ? 'open' : 'close'}`, tag, nesting, content: '' });
  if (styles.length > 0) token.attrSet('style', styles.join('; '));
}

/** A pair may not reach across the edge of a link or of Markdown's own emphasis. */
function pairTags(tokens: readonly Token[]): void {
  const levels: Token[][] = [[]];
  for (const token of tokens) {
    if (token.nesting > 0) levels.push([]);
    if (token.nesting < 0) levels.pop();
    if (token.type !== 'tag') continue;
    const open = levels.at(-1)!;
    const { name, isClosing } = token.meta as Tag;
    const place = isClosing ? open.findLastIndex(({ meta }) => (meta as Tag).name === name) : -1;
    if (!isClosing) open.push(token);
    if (place < 0) continue;
    const opening = open.splice(place)[0]!;
    const { styles } = opening.meta as Tag;
    const isDivision = SHOWN_TAGS.get(name) === 'div';
    const tag = isDivision ? 'span' : SHOWN_TAGS.get(name)!;
    shapeAs(opening, tag, 1, isDivision ? ['display: block', ...styles] : styles);
    shapeAs(token, tag, -1);
  }
  for (const token of tokens) if (token.type === 'tag') token.type = 'text';
}

export function plainTags(parser: MarkdownIt): void {
  parser.inline.ruler.before('html_inline', 'tag', (state, isSilent) => {
    const { src, pos, posMax } = state;
    if (src[pos] !== '<') return false;
    const commentEnd = src.startsWith('<!--', pos) ? src.indexOf('-->', pos + 4) : -1;
    const tag = tagAt(src, pos);
    const end = tag ? pos + tag.source.length : commentEnd + 3;
    if ((!tag && commentEnd < 0) || end > posMax) return false;
    const type = !tag ? 'comment' : tag.name === 'br' ? 'hardbreak' : 'tag';
    if (!isSilent) Object.assign(state.push(type, '', 0), { meta: tag, content: type === 'tag' ? tag!.source : '' });
    state.pos = end;
    return true;
  });
  parser.core.ruler.after('inline', 'tag_pairs', ({ tokens }) => {
    const inlines = tokens.flatMap((token) => (token.children ? [token, ...token.children] : []));
    for (const { children } of inlines) pairTags(children ?? []);
  });

  parser.block.ruler.before(
    'html_block',
    'tag_block',
    (state, first, end, isSilent) => {
      const lineAt = (line: number): string =>
        state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]).trimEnd();
      const lastLine = (isLast: (text: string) => boolean): number | undefined => {
        for (let line = first; line < end && (state.isEmpty(line) || state.sCount[line]! >= state.blkIndent); line++)
          if (isLast(lineAt(line))) return line;
        return undefined;
      };
      const text = lineAt(first);
      if (!text.startsWith('<') || state.sCount[first]! - state.blkIndent >= 4) return false;
      if (text.startsWith('<!--')) {
        const last = lastLine((line) => line.includes('-->'));
        if (last === undefined || lineAt(last).indexOf('-->') !== lineAt(last).length - 3) return false;
        if (isSilent) return true;
        state.push('comment', '', 0).info = text;
        state.line = last + 1;
        return true;
      }
      const tag = tagAt(text, 0);
      if (tag?.source !== text || tag.isClosing || SHOWN_TAGS.get(tag.name) !== 'div') return false;
      let depth = 0;
      const last = lastLine((line) => {
        const other = tagAt(line, 0);
        if (other?.source === line && other.name === tag.name) depth += other.isClosing ? -1 : 1;
        return depth === 0;
      });
      if (last === undefined) return false;
      if (isSilent) return true;
      const { lineMax } = state;
      const start = state.tokens.length;
      shapeAs(state.push('', '', 1), 'div', 1, tag.styles);
      state.lineMax = last;
      parser.block.tokenize(state, first + 1, last);
      // A table does not follow the alignment of the text around it.
      for (const token of tag.styles.includes('text-align: center') ? state.tokens.slice(start) : [])
        if (token.type === 'table_open') token.attrSet('style', CENTRED_TABLE);
      Object.assign(state, { lineMax, line: last + 1 });
      shapeAs(state.push('', '', -1), 'div', -1);
      return true;
    },
    { alt: ['paragraph', 'reference', 'blockquote'] },
  );
  parser.renderer.rules.comment = () => '';
}
