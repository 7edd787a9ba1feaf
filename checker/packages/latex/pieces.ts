/** Pieces of Markdown, and how they are put together without changing each other's meaning. */
import type { Look } from './vocabulary.js';

/** Stands for a line break until the lines are put together. */
export const BREAK = '\u2028';
/** An empty comment. It shows as nothing, and keeps two signs apart. */
const GAP = '<!---->';
/** The last sign of one piece and the first of the next, where Markdown would read them as something else. */
const CLASH = /^(\*\*|``|\$[$\d]|!\[|\][(:[])$/;

export const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>#|$~&]/g, '\\$&');

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export const fenced = (text: string): string =>
  `${fenceFor(text, 3)}\n${text.replace(/\n?$/, '\n')}${fenceFor(text, 3)}`;

export function codeSpan(text: string): string {
  const [fence, pad] = [fenceFor(text, 1), text.includes('`') ? ' ' : ''];
  return text === '' ? '' : fence + pad + text + pad + fence;
}

export const block = (text: string): string => `\n\n${text}\n\n`;
/** A no-break space stays one. */
export const oneLine = (text: string): string => text.replace(/[^\S\u00a0]+/g, ' ').trim();

/** A line that starts with `-` or `2.` after a line break must not start a list, or underline a heading. */
export const finished = (text: string): string =>
  text
    .trim()
    .replace(/\n{3,}/g, '\n\n')
    .replace(/(?<=\u2028)(\d+(?=[.)](\s|$))|(?=(\+|-+|=+)(\s|$)))/g, '$&\\')
    .replaceAll(BREAK, '\\\n');

export const division = (css: string, text: string): string =>
  text.trim() === '' ? '' : block(`<div style="${css}">\n\n${finished(text)}\n\n</div>`);

/** Markdown's own stars do not work beside a space, and not always beside a sign. */
function inLine({ css, tag, stars }: Look, text: string): string {
  return text.replace(/\S(.*\S)?/s, (inner) => {
    if (stars && /^[\p{L}\d](.*[\p{L}\d])?$/su.test(inner)) return stars + inner + stars;
    return tag ? `<${tag}>${inner}</${tag}>` : `<span style="${css}">${inner}</span>`;
  });
}

/** The text may start in the middle of a paragraph, and go on over several blocks. */
export function withLook(look: Look, text: string): string {
  const [, first, later] = /^(.*?)(?:\n(.*))?$/s.exec(text)!;
  if (later === undefined) return inLine(look, first!);
  return inLine(look, first!) + (division(look.css, later) || '\n\n');
}

/** Joins pieces of Markdown, with no spaces or line breaks at the edges of a block. */
export function joined(pieces: readonly string[], isCode = false): string {
  const kept: string[] = [];
  const trimEnd = (): void => {
    while (kept.length > 0 && kept.at(-1)!.trim() === '' && !kept.at(-1)!.includes('\n')) kept.pop();
  };
  for (const piece of pieces.filter(Boolean)) {
    const last = kept.at(-1) ?? '';
    const isAtStart = /[\n\u2028]/.test(last.at(-1) ?? '');
    if (piece.startsWith('\n\n')) trimEnd();
    else if (piece.trim() === '' && (isAtStart || (piece === ' ' && last === ' '))) continue;
    if (!isCode && last.at(-2) !== '\\' && CLASH.test(last.slice(-1) + piece[0])) kept.push(GAP);
    kept.push(kept.at(-1)?.endsWith('\n\n') ? piece.replace(/^\n+/, '') || '\n\n' : piece);
  }
  return kept.join('');
}
