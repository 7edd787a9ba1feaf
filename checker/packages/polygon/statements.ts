/** Polygon keeps a statement in sections. A description has one LaTeX text for each language, with its figures beside it. */
import { posix } from 'node:path';
import { z } from 'zod';
import type { DescribedTexts } from '../description/description.js';
import { asLatex } from '../latex/escape.js';
import { DraftFolder } from './draft.js';
import { isoCodeOf } from './languages.js';
import type { PolygonProblem } from './problem.js';
import type { PolygonSource } from './source.js';

const SECTIONS = ['legend', 'input', 'output', 'interaction', 'scoring', 'notes', 'tutorial'] as const;
const PROPERTIES = z.object(Object.fromEntries(SECTIONS.map((name) => [name, z.string().nullish()])));
const FIGURE = /(\\includegraphics\s*(?:\[[^\]]*\])?\s*\{)([^}]+)\}/g;
const FIGURE_ENDINGS = ['', '.png', '.jpg', '.jpeg', '.pdf'];

type Documents = DescribedTexts['documents'][number][];
type Sections = Partial<Record<(typeof SECTIONS)[number], string | null>>;

interface Statements {
  readonly statement: DescribedTexts;
  readonly editorial: DescribedTexts;
  /** By the code of the language. */
  readonly titles: Readonly<Record<string, string>>;
  /** The file that shows a sample's input, by the sample's place among the samples. Its answer has the ending ".a". */
  exampleOf(index: number): string | undefined;
}

/** The first folder holds the language's sections, and the second its problem-properties.json. */
function readSections(source: PolygonSource, [ofSections, ofProperties]: readonly string[]): Sections | undefined {
  const present = SECTIONS.filter((name) => source.has(`${ofSections}/${name}.tex`));
  const sections = Object.fromEntries(present.map((name) => [name, source.text(`${ofSections}/${name}.tex`)]));
  const path = `${ofProperties}/problem-properties.json`;
  if (source.has(path)) {
    const text = source.text(path);
    try {
      return { ...PROPERTIES.parse(JSON.parse(text)), ...sections };
    } catch {
      source.notes.add(`${path} is not read: it is not the JSON that Polygon writes.`);
    }
  }
  return present.length > 0 ? sections : undefined;
}

function statementText({ legend, input, output, interaction, scoring, notes }: Sections): string {
  const part = (text: string | null | undefined, before = '', after = ''): string[] =>
    text?.trim() ? [before + text.trim() + after] : [];
  const within = (name: string, text?: string | null): string[] => part(text, `\\begin{${name}}\n`, `\n\\end{${name}}`);
  return [
    ...part(legend),
    ...within('Input', input),
    ...within('Output', output),
    ...within('Interaction', interaction),
    ...part(scoring, '\\section*{Scoring}\n'),
    // Notes explain the samples, and so come after them.
    ...part(notes, '\\remainingsamples\n\n\\section*{Notes}\n'),
  ].join('\n\n');
}

/** Copies the figures that the text shows, and gives the text with their new names. */
function withFigures(source: PolygonSource, figures: DraftFolder, folders: readonly string[], text: string): string {
  const renamed = text.replace(/\r\n?/g, '\n').replace(FIGURE, (whole, start: string, name: string) => {
    const candidates = folders.flatMap((folder) => FIGURE_ENDINGS.map((ending) => `${folder}/${name.trim()}${ending}`));
    const figure = candidates.find((one) => source.has(one));
    if (figure !== undefined) return `${start}${figures.copy(figure, source.read(figure)).path}}`;
    source.notes.add(`The figure ${name} is missing from ${folders.join(' and ')}.`);
    return whole;
  });
  return `${renamed}\n`;
}

export function describeStatements(source: PolygonSource, problem: PolygonProblem): Statements {
  const languages = new Set([...problem.statements.map(({ language }) => language), ...problem.names.keys()]);
  const names: Record<string, string> = {};
  const [statements, editorials]: [Documents, Documents] = [[], []];
  const [figures, editorialFigures] = [new DraftFolder(), new DraftFolder()];
  const exampleFolders: string[] = [];
  for (const language of languages) {
    const listed = (ending: string): string | undefined =>
      problem.statements.find((one) => one.language === language && one.path.endsWith(ending))?.path;
    const folders = [
      `statement-sections/${language}`,
      posix.dirname(listed('.tex') ?? `statements/${language}/problem.tex`),
    ];
    const [code, sections, pdf] = [isoCodeOf(language), readSections(source, folders), listed('.pdf')];
    const name = problem.names.get(language) ?? problem.shortName;
    const title = `\\problemname{${asLatex(name)}}\n\n`;
    if (code !== undefined && sections) {
      const latex = (draft: DraftFolder, text: string): Documents[number] => ({
        language: code,
        kind: 'tex',
        content: withFigures(source, draft, folders, title + text),
      });
      statements.push(latex(figures, statementText(sections)));
      if (sections.tutorial?.trim()) editorials.push(latex(editorialFigures, sections.tutorial.trim()));
    } else if (code !== undefined && pdf !== undefined && source.has(pdf)) {
      statements.push({ language: code, kind: 'pdf', content: source.read(pdf) });
    } else {
      const why =
        code === undefined ? 'that language is unknown' : 'it has no sections, problem-properties.json or PDF';
      if (problem.statements.some((one) => one.language === language))
        source.notes.add(`The statement in ${language} is left out: ${why}.`);
      continue;
    }
    names[code] = name;
    exampleFolders.push(...folders);
  }
  return {
    statement: { documents: statements, figures: figures.files },
    editorial: { documents: editorials, figures: editorialFigures.files },
    titles: Object.keys(names).length > 0 ? names : { en: [...problem.names.values()][0] ?? problem.shortName },
    exampleOf: (index) =>
      exampleFolders
        .map((folder) => `${folder}/example.${String(index + 1).padStart(2, '0')}`)
        .find((path) => source.has(path) && source.has(`${path}.a`)),
  };
}
