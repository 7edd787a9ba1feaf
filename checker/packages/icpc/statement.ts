/** A package's statement and editorial as Markdown, whatever they are written in. */
import { join, posix } from 'node:path';
import { formatAmount, listInWords } from '../../../problem/text.js';
import { MIB, readLimited, tooLarge } from '../../common/files.js';
import { asLatex } from '../latex/escape.js';
import { withoutHidden } from '../latex/hidden.js';
import { fromMarkdown } from '../latex/markdown-statement.js';
import { escapeMarkdown, fenced } from '../latex/pieces.js';
import { latexToMarkdown } from '../latex/to-markdown.js';
import { MARKS } from '../../judging/package/markup.js';
import type { Text, Texts } from '../../judging/package/texts.js';
import { Refusal } from '../../common/refusal.js';
import { withConstants, type Constants } from './constants.js';
import { headingsIn, inLanguage, isEnglish, languageNotes, secondsIn, type Heading } from '../translations.js';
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
import { problemNameIn, translatedTitle } from './title.js';

const MAX_TEXT_LENGTH = MIB / 4;
const MAX_FINISHED_BYTES = 64 * MIB;
/** Those that a page can show come first. */
const FIGURE_ENDINGS = ['.png', '.jpg', '.jpeg', '.svg', '.pdf'];
const DIALOGUE = 'You read the lines marked `<`, and print those marked `>`';
const NEW_PASS = 'At `---` your program is started again';
/** The English headings that `\begin{Input}` and its like give, as do the sections of a Polygon statement. */
const STOCK_HEADING = /^## (Input|Output|Interaction|Scoring|Notes?|Constraints|Explanations?)$/gm;
const SAME_HEADINGS: Readonly<Record<string, Heading>> = {
  Note: 'notes',
  Constraints: 'limits',
  Explanations: 'explanation',
};

function withHeadingsIn(language: string, markdown: string): string {
  if (isEnglish(language)) return markdown;
  const words = headingsIn(language);
  return markdown.replace(
    STOCK_HEADING,
    (_, own: string) => `## ${words[SAME_HEADINGS[own] ?? (own.toLowerCase() as Heading)]}`,
  );
}

export const latexWithConstants = (latex: string, constants: Constants): string =>
  latex.replace(/\\constant\{([\w.]+)\}/g, (own, name: string) =>
    constants.has(name) ? `{${constants.get(name)}}` : own,
  );

/** In BAPCtools, \problemyamlname stands for the name in problem.yaml. */
export const YAML_NAME = /\\problemyamlname(?![a-zA-Z])/g;

/** Enough to compare a title in LaTeX with a plain one. */
const lettersOf = (title: string): string =>
  title
    .normalize('NFD')
    .replace(/\\[a-z]+|[^\p{L}\p{N}]/giu, '')
    .toLowerCase();

interface Titled {
  /** As Markdown, where the text has a form of the problem's name that is typeset. */
  readonly typesetTitle?: string;
}

function fromLatex(
  { folder, metadata }: PackageFiles,
  { name, language }: TextFile,
  whole: string,
): Pick<Text, 'markdown' | 'notes'> & Titled {
  const { latex: source, lacksFi } = withoutHidden(whole);
  const findFigure = (given: string): string => {
    const stem = given.replace(/\.(pdf|eps)$/i, '');
    const candidates = [...FIGURE_ENDINGS.map((ending) => stem + ending), given];
    return candidates.find((one) => isOwnFile(folder, posix.join(posix.dirname(name), one))) ?? given;
  };
  const named = source.replace(YAML_NAME, () => `{${asLatex(metadata.title)}}`);
  try {
    const { markdown, unknown } = latexToMarkdown(latexWithConstants(named, metadata.constants), findFigure);
    const title = problemNameIn(source.replace(YAML_NAME, ''))?.trim() || undefined;
    const isSameName = title !== undefined && lettersOf(title) === lettersOf(metadata.title);
    const unfilled = [...metadata.constants.keys()].find((constant) => source.includes(`{{${constant}}}`));
    const notes = [
      unfilled !== undefined &&
        `${name}: {{${unfilled}}} is not filled in. In LaTeX, write \\constant{${unfilled}} for it.`,
      lacksFi &&
        `${name}: a \\fi is missing, so the text is hidden up to its end. Add \\fi where the hidden part ends.`,
      unknown.length > 0 &&
        `${name}: these LaTeX commands are not understood, so only their text is shown: ${listInWords(unknown)}.`,
      title !== undefined &&
        !isSameName &&
        `${name} calls the problem "${title}". The title shown is "${metadata.title}": to change it, set the name in problem.yaml.`,
    ].filter((note) => note !== false);
    const typesetTitle = isSameName ? latexToMarkdown(title).markdown.replace(/\\?\n/g, ' ') : undefined;
    return { markdown: withHeadingsIn(language, markdown), notes, typesetTitle };
  } catch (error) {
    const why = error instanceof Refusal ? error.message : 'it cannot be read as LaTeX';
    return { markdown: fenced(source), notes: [`${name} is shown as plain text because ${why}.`] };
  }
}

/** The text alone, with no title, limits or samples. */
export function readText(files: PackageFiles, file: TextFile): Text & Titled {
  const { name, kind, language } = file;
  const { folder, metadata } = files;
  const place = {
    title: metadata.title,
    language,
    folder: folder.path(posix.dirname(name)),
    packageRoot: folder.path(''),
    notes: [],
  };
  if (kind === 'pdf' || kind === 'html') {
    const finished = { kind, content: readLimited(folder.path(name), MAX_FINISHED_BYTES) };
    const path = escapeMarkdown(folder.notes.origins.get(name) ?? name);
    return {
      ...place,
      finished,
      markdown: isEnglish(language) ? `The text is in the file ${path}.` : `→ ${path}`,
    };
  }
  const source = folder.text(name)!.replace(/\r\n?/g, '\n');
  if (source.length > MAX_TEXT_LENGTH) throw tooLarge(join(folder.place, name), MAX_TEXT_LENGTH);
  if (kind === 'tex') return { ...place, ...fromLatex(files, file, source) };
  if (kind === 'txt') return { ...place, markdown: fenced(source) };
  return { ...place, ...fromMarkdown(name, withConstants(source, metadata.constants)) };
}

function sampleSection({ input, output, interaction }: ShownSample, index: number, language: string): string {
  const words = headingsIn(language);
  const listing = (title: string, text?: string): string[] => (text?.trim() ? [`${title}:`, fenced(text)] : []);
  const inEnglish = /^---$/m.test(interaction ?? '') ? `${DIALOGUE}. ${NEW_PASS}` : DIALOGUE;
  const dialogue = isEnglish(language)
    ? inEnglish
    : `${words.interaction} (\`<\` ${words.input}, \`>\` ${words.output})`;
  const listings =
    interaction === undefined
      ? [...listing(words.input, input), ...listing(words.output, output)]
      : listing(dialogue, interaction);
  return [`## ${words.sample} ${index + 1}`, ...listings].join('\n\n');
}

/** Puts samples where the text asks for them, and gives those that are left. */
function withSamples(text: Text, samples: readonly string[]): { text: Text; left: string[] } {
  const left = [...samples];
  const notes = new Set(text.notes);
  const place = new RegExp(`^([ >]*)(${MARKS.nextSample}|${MARKS.remainingSamples})$`, 'gm');
  const markdown = text.markdown.replace(place, (_, indent: string, mark) => {
    const taken = left.splice(0, mark === MARKS.nextSample ? 1 : left.length);
    if (mark === MARKS.nextSample && taken.length === 0)
      notes.add(
        'The statement asks for the next sample where there is none left. Add a sample, or remove a "nextsample".',
      );
    return taken
      .join('\n\n')
      .split('\n')
      .map((line) => indent + line)
      .join('\n');
  });
  return { text: { ...text, markdown, notes: [...notes] }, left };
}

interface ShownLimits {
  readonly timeSeconds?: number;
  readonly memoryMiB: number;
}

function limitsSentence({ timeSeconds, memoryMiB }: ShownLimits, language: string): string {
  if (!isEnglish(language)) {
    const { time, memory } = headingsIn(language);
    const timeLine = timeSeconds === undefined ? '' : `${time}: ${secondsIn(language, timeSeconds)}\\\n`;
    return `${timeLine}${memory}: ${memoryMiB}\u00a0MiB`;
  }
  const memory = `${formatAmount(memoryMiB)} MiB of memory`;
  return timeSeconds === undefined
    ? `Each test allows ${memory}. The package states no time limit.`
    : `Each test allows ${timeSeconds} s of CPU time and ${memory}.`;
}

/** In the wanted language, or else the first. It has the title of its own language. */
async function chosenText(
  files: PackageFiles,
  what: string,
  all: readonly TextFile[],
  wanted?: string,
): Promise<(Text & Titled) | undefined> {
  const file = (wanted && inLanguage(all, wanted)) || all[0];
  if (!file) return undefined;
  const title = (await translatedTitle(files.folder, file.language)) ?? files.metadata.title;
  const text = readText({ ...files, metadata: { ...files.metadata, title } }, file);
  const offered = all.map(({ language }) => language);
  return { ...text, notes: [...languageNotes(what, file.language, offered, wanted), ...text.notes] };
}

const plainTitle = ({ title }: Text): string => escapeMarkdown(title.replace(/\s+/g, ' '));

const whole = (text: Text, heading: string, ...after: string[]): Text => ({
  ...text,
  markdown: `${[`# ${heading}`, text.markdown, ...after.filter(Boolean)].join('\n\n')}\n`,
});

export function textsOf(
  files: PackageFiles,
  limits: ShownLimits = { timeSeconds: files.metadata.statedSeconds, memoryMiB: files.metadata.limits.memoryMiB },
): Texts {
  const { folder, metadata } = files;
  const missing: Text & Titled = {
    markdown: 'The package has no statement.',
    title: metadata.title,
    language: 'en',
    folder: folder.path(''),
    notes: [whyNoStatement(folder)],
  };
  return {
    async statement(derivedSeconds, subtasks, wanted) {
      const own = (await chosenText(files, 'statement', statementsOf(folder), wanted)) ?? missing;
      const { language } = own;
      const samples = samplesOf(folder).map((sample, index) => sampleSection(sample, index, language));
      const { text, left } = withSamples(own, samples);
      const allowed = limitsSentence({ ...limits, timeSeconds: limits.timeSeconds ?? derivedSeconds }, language);
      // The parser of shapes is slow to load, and only a scored problem needs it.
      const table = metadata.isScored
        ? (await import('./statement-subtasks.js')).subtaskSection(files, own, subtasks)
        : undefined;
      const notes = [...text.notes, ...(table?.notes ?? [])];
      const words = headingsIn(language);
      const named = (['input', 'output'] as const).flatMap((stream) => {
        const file = folder.conventions.files?.[stream];
        return file ? `${words[stream]}: \`${file}\`` : [];
      });
      const ofRuns = metadata.isOutputOnly ? [] : [`## ${words.limits}`, allowed, ...named];
      const sections = [...ofRuns, table?.markdown ?? '', ...left];
      return whole({ ...text, notes }, own.typesetTitle || plainTitle(own), ...sections);
    },
    async editorial(wanted) {
      const own = await chosenText(files, 'editorial', editorialsOf(folder), wanted);
      const word = own && (isEnglish(own.language) ? 'editorial' : headingsIn(own.language).editorial);
      return own && whole(own, `${plainTitle(own)}: ${word}`);
    },
  };
}
