/** A package's statement and editorial as Markdown, whatever they are written in. */
import { join, posix } from 'node:path';
import { formatAmount, listInWords } from '../../problem/text.js';
import { MIB, readLimited, tooLarge } from '../files.js';
import { escapeMarkdown, fenced, latexToMarkdown } from '../latex/to-markdown.js';
import type { Text, Texts } from '../package/texts.js';
import { Refusal } from '../refusal.js';
import { withConstants, type Constants } from './constants.js';
import type { PackageFiles } from './read-package.js';
import {
  editorialsOf,
  isOwnFile,
  samplesOf,
  statementsOf,
  whyNoStatement,
  type ShownSample,
  type TextFile,
} from './statement-files.js';

const MAX_TEXT_LENGTH = MIB / 4;
const MAX_FINISHED_BYTES = 64 * MIB;
/** Those that a page can show come first. */
const FIGURE_ENDINGS = ['.png', '.jpg', '.jpeg', '.svg', '.pdf'];
const DIALOGUE = 'You read the lines marked `<`, and print those marked `>`';
const NEW_PASS = 'At `---` your program is started again';

export const latexWithConstants = (latex: string, constants: Constants): string =>
  latex.replace(/\\constant\{([\w.]+)\}/g, (own, name: string) =>
    constants.has(name) ? `{${constants.get(name)}}` : own,
  );

/** Raw HTML stays text, but many statements have their figures as <img>. */
function plainMarkdown(markdown: string): string {
  const attribute = (tag: string, name: string): string | undefined =>
    new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, 'i').exec(tag)?.[2];
  return markdown
    .replace(/^<!--[^]*?-->[ \t]*$|\{\{(nextsample|remainingsamples)\}\}/gm, '')
    .replace(/^[ \t]*<img\s[^<>]*>/gim, (tag) => {
      const source = attribute(tag, 'src');
      return source === undefined ? tag : `![${escapeMarkdown(attribute(tag, 'alt') ?? '')}](<${source}>)`;
    });
}

/** Enough to compare a title in LaTeX with a plain one. */
const lettersOf = (title: string): string =>
  title
    .normalize('NFD')
    .replace(/\\[a-z]+|[^\p{L}\p{N}]/giu, '')
    .toLowerCase();

function fromLatex({ folder, metadata }: PackageFiles, name: string, source: string): Pick<Text, 'markdown' | 'notes'> {
  const findFigure = (given: string): string => {
    const stem = given.replace(/\.(pdf|eps)$/i, '');
    const candidates = [...FIGURE_ENDINGS.map((ending) => stem + ending), given];
    return candidates.find((one) => isOwnFile(folder, posix.join(posix.dirname(name), one))) ?? given;
  };
  try {
    const { markdown, unknown } = latexToMarkdown(latexWithConstants(source, metadata.constants), findFigure);
    const title = /^\s*\\problemname\{(.*\S.*)\}/m.exec(source)?.[1];
    const notes = [
      unknown.length > 0 &&
        `${name}: these LaTeX commands are not understood, so only their text is shown: ${listInWords(unknown)}.`,
      title !== undefined &&
        lettersOf(title) !== lettersOf(metadata.title) &&
        `${name} calls the problem "${title}". The title shown is "${metadata.title}": to change it, set the name in problem.yaml.`,
    ].filter((note) => note !== false);
    return { markdown, notes };
  } catch (error) {
    const why = error instanceof Refusal ? error.message : 'it cannot be read as LaTeX';
    return { markdown: fenced(source), notes: [`${name} is shown as plain text because ${why}.`] };
  }
}

/** The text alone, with no title, limits or samples. */
export function readText(files: PackageFiles, { name, kind }: TextFile): Text {
  const { folder, metadata } = files;
  const place = { folder: folder.path(posix.dirname(name)), packageRoot: folder.path(''), notes: [] };
  if (kind === 'pdf' || kind === 'html') {
    const finished = { kind, content: readLimited(folder.path(name), MAX_FINISHED_BYTES) };
    return { ...place, finished, markdown: `The text is the file ${escapeMarkdown(name)} of the package.` };
  }
  const source = folder
    .text(name)!
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
  if (source.length > MAX_TEXT_LENGTH) throw tooLarge(join(folder.place, name), MAX_TEXT_LENGTH);
  if (kind === 'tex') return { ...place, ...fromLatex(files, name, source) };
  const markdown = kind === 'txt' ? fenced(source) : plainMarkdown(withConstants(source, metadata.constants));
  return { ...place, markdown: markdown.trim() };
}

function sampleSection({ input, output, interaction }: ShownSample, index: number): string[] {
  const listing = (title: string, text?: string): string[] => (text?.trim() ? [`${title}:`, fenced(text)] : []);
  const listings =
    interaction === undefined
      ? [...listing('Input', input), ...listing('Output', output)]
      : listing(/^---$/m.test(interaction) ? `${DIALOGUE}. ${NEW_PASS}` : DIALOGUE, interaction);
  return [`## Sample ${index + 1}`, ...listings];
}

interface ShownLimits {
  readonly timeSeconds?: number;
  readonly memoryMiB: number;
}

function limitsSentence({ timeSeconds, memoryMiB }: ShownLimits): string {
  const memory = `${formatAmount(memoryMiB)} MiB of memory`;
  return timeSeconds === undefined
    ? `Each test allows ${memory}. The package states no time limit.`
    : `Each test allows ${timeSeconds} s of CPU time and ${memory}.`;
}

/** In English where there is a choice. */
export function textsOf(
  files: PackageFiles,
  limits: ShownLimits = { timeSeconds: files.metadata.statedSeconds, memoryMiB: files.metadata.limits.memoryMiB },
): Texts {
  const { folder, metadata } = files;
  const title = escapeMarkdown(metadata.title.replace(/\s+/g, ' '));
  const whole = (text: Text, heading: string, ...after: string[]): Text => ({
    ...text,
    markdown: `${[`# ${heading}`, text.markdown, ...after].join('\n\n')}\n`,
  });
  const missing: Text = {
    markdown: 'The package has no statement.',
    folder: folder.path(''),
    notes: [whyNoStatement(folder)],
  };
  return {
    statement(derivedSeconds) {
      const [file] = statementsOf(folder);
      const text = file ? readText(files, file) : missing;
      const samples = samplesOf(folder).flatMap(sampleSection);
      const allowed = limitsSentence({ ...limits, timeSeconds: limits.timeSeconds ?? derivedSeconds });
      return Promise.resolve(whole(text, title, '## Limits', allowed, ...samples));
    },
    editorial() {
      const [file] = editorialsOf(folder);
      return Promise.resolve(file && whole(readText(files, file), `${title}: editorial`));
    },
  };
}
