/** The images of a statement or an editorial: found in its Markdown, and read from the package's folder. */
import { realpathSync, statSync } from 'node:fs';
import { extname, join, relative, resolve, sep } from 'node:path';
import type { Markup } from '../../checker/packages/description/description.js';
import { entryName } from '../../checker/packages/description/names.js';
import { isInside, MIB, readLimited } from '../../checker/common/files.js';
import { causeOf, Refusal } from '../../checker/common/refusal.js';
import { capitalise } from '../../problem/text.js';
import { markdownParser } from './markdown.js';

const MAX_FIGURE_BYTES = 16 * MIB;

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.pdf': 'application/pdf',
};

export interface Figure {
  /** Relative to the text that shows it. */
  readonly path: string;
  readonly content: Buffer;
}

/** For Markdown and LaTeX, these are the kinds that the ICPC formats name. */
const SHOWN: Readonly<Record<Markup, { name: string; kinds: readonly string[] }>> = {
  markdown: { name: 'Markdown in a package', kinds: ['.png', '.jpg', '.jpeg', '.svg'] },
  latex: { name: 'LaTeX', kinds: ['.png', '.jpg', '.jpeg', '.pdf'] },
  html: { name: 'A web page', kinds: ['.png', '.jpg', '.jpeg', '.svg', '.gif', '.webp'] },
};

/** A contest system would mistake a file with such a name for the statement or the editorial. */
const RESERVED = ['problem.pdf', 'solution.pdf'];

/** The source of a figure that cannot be shown. Its description stands in its place. */
const LEFT_OUT = 'figure:left-out';

const parser = markdownParser((source) => source);

const isAddress = (source: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(source);

export const canShow = (markup: Markup, source: string): boolean =>
  isAddress(source) ? markup !== 'latex' : SHOWN[markup].kinds.includes(extname(source).toLowerCase());

function imageSources(markdown: string): string[] {
  const tokens = parser.parse(markdown, {}).flatMap((block) => block.children ?? []);
  return [...new Set(tokens.filter(({ type }) => type === 'image').map((image) => image.attrGet('src')!))];
}

/** The parser gives no positions. So each possible source is replaced on trial, and the change is kept if it changes an image. */
function withSources(markdown: string, renamed: ReadonlyMap<string, string>): string {
  const probe = 'probe:figure';
  const starts = [...markdown.matchAll(/\][(:][\s>]*/g)].map((match) => match.index + match[0].length);
  return starts.reduceRight((text, start) => {
    const { str, pos: end } = parser.helpers.parseLinkDestination(text, start, text.length);
    const name = renamed.get(parser.normalizeLink(str));
    const changedTo = (source: string): string => text.slice(0, start) + source + text.slice(end);
    return name !== undefined && imageSources(changedTo(probe)).includes(probe) ? changedTo(name) : text;
  }, markdown);
}

/** Markdown gives a source as an address, in which a space is %20. */
function pathOf(source: string): string {
  try {
    return decodeURIComponent(source);
  } catch {
    return source;
  }
}

function readFigure(folder: string, path: string, packageRoot?: string): Buffer {
  const root = packageRoot ?? folder;
  const refusal = (reason: string): Refusal =>
    new Refusal(`cannot use the figure "${path}"${packageRoot ? '' : ` of ${folder}`}: ${reason}`);
  const outside = refusal(`it is outside the ${packageRoot ? 'package' : "game's folder"}`);
  if (!isInside(resolve(root), resolve(folder, path))) throw outside;
  if (!(extname(path).toLowerCase() in MEDIA_TYPES))
    throw refusal(`its name must end in one of ${Object.keys(MEDIA_TYPES).join(' ')}`);
  let real: string;
  try {
    real = realpathSync(resolve(folder, path));
  } catch (error) {
    throw refusal(causeOf(error));
  }
  if (!isInside(realpathSync(root), real)) throw outside;
  if (!statSync(real).isFile()) throw refusal('it is not a file');
  return readLimited(real, MAX_FIGURE_BYTES);
}

/** The figure's own path, as far as the formats and LaTeX permit it. Names that differ only in case are kept apart. */
function freeName(path: string, taken: readonly string[]): string {
  const kind = extname(path).toLowerCase();
  const parts = path.slice(0, -kind.length).split(sep);
  const stem = join(...parts.map((part) => entryName(part).replaceAll('.', '_')));
  for (let count = 1; ; count++) {
    const name = `${stem}${count === 1 ? '' : `-${count}`}${kind}`;
    if (!taken.some((other) => other.toLowerCase() === name.toLowerCase())) return name;
  }
}

export interface Illustrated {
  /** It names each figure by the figure's `path`. */
  readonly markdown: string;
  readonly figures: readonly Figure[];
  /** A sentence for each thing that may not be shown to a reader. */
  readonly notes: readonly string[];
}

/**
 * Reads the figures of a text that will be shown as `markup`. A figure that is missing or outside `folder` is refused.
 * With a `packageRoot`, figures may be anywhere in the package, and one that cannot be used is left out with a remark.
 */
export function withFigures(markdown: string, folder: string, markup: Markup, packageRoot?: string): Illustrated {
  const figures: Figure[] = [];
  const notes: string[] = [];
  const renamed = new Map<string, string>();
  const leaveOut = (source: string, why: string): void => {
    renamed.set(source, LEFT_OUT);
    notes.push(`${capitalise(why)}.`);
  };
  for (const source of imageSources(markdown)) {
    if (isAddress(source) && packageRoot !== undefined && !source.startsWith('data:')) {
      leaveOut(source, `the figure ${source} is left out: it is not a file in the package`);
      continue;
    }
    if (isAddress(source)) {
      if (markup !== 'html' || !source.startsWith('data:'))
        notes.push(
          `The figure ${source.split(',')[0]} is not a file, so it is not copied. Save it in the game's folder.`,
        );
      continue;
    }
    const own = pathOf(source);
    let content: Buffer;
    try {
      content = readFigure(folder, own, packageRoot);
    } catch (error) {
      if (packageRoot === undefined || !(error instanceof Refusal)) throw error;
      leaveOut(source, error.message);
      continue;
    }
    const path = freeName(relative(folder, resolve(folder, own)), [...RESERVED, ...figures.map((one) => one.path)]);
    figures.push({ path, content });
    renamed.set(source, path);
    const { name, kinds } = SHOWN[markup];
    if (!canShow(markup, path))
      notes.push(`${name} cannot show the figure ${own}. Save it as one of ${kinds.join(' ')}`);
  }
  return { markdown: withSources(markdown, renamed), figures, notes };
}

/** Puts the figures into a page that was made from an `Illustrated` text, so that the page needs no other file. */
export function inlineFigures(html: string, figures: readonly Figure[]): string {
  const described = html.replace(new RegExp(`<img src="${LEFT_OUT}" alt="([^"]*)"[^>]*>`, 'g'), '[figure: $1]');
  return described.replace(
    /<img src="([^"]*)"([^>]*?)(?: style="([^"]*)")?>/g,
    (tag, source, rest: string, size?: string) => {
      const figure = figures.find(({ path }) => path === source);
      if (!figure) return tag;
      const data = `data:${MEDIA_TYPES[extname(figure.path)]};base64,${figure.content.toString('base64')}`;
      return `<img src="${data}" style="max-width: 100%${size ? `; ${size}` : ''}"${rest}>`;
    },
  );
}
