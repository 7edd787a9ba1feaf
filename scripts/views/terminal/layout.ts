import Table from 'cli-table3';
import { paint } from './style.js';

export type OptionalLines = string | false | undefined | readonly string[];

const BORDER_PARTS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const NO_BORDERS = Object.fromEntries(BORDER_PARTS.split(' ').map((part) => [part, '']));

/** Joins what is there into a text that ends with a line break. */
export function lines(...parts: readonly OptionalLines[]): string {
  return parts
    .flatMap((part) => (part === false || part === undefined ? [] : part))
    .map((line) => `${line}\n`)
    .join('');
}

export function indented(text: string, spaces = 2): string[] {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => `${' '.repeat(spaces)}${line}`.trimEnd());
}

/** A paragraph, broken into lines of at most `width` characters. A no-break space holds. */
export function paragraph(text: string, width = 80): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=[ \\t\\n]|$)|[^ \\t\\n]+`, 'g')) ?? [];
}

export function table(head: readonly string[], rows: readonly string[][], divider = '   '): string[] {
  const style = { 'padding-left': 0, 'padding-right': 0, head: [], border: [] };
  const layout = new Table({
    head: head.map((title) => paint('bold', title)),
    chars: { ...NO_BORDERS, middle: divider },
    style,
  });
  layout.push(...rows);
  return layout
    .toString()
    .split('\n')
    .map((line) => line.trimEnd());
}
