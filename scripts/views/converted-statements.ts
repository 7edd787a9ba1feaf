/** A package's statements, in the markup that the format of its export wants. */
import { posix } from 'node:path';
import type { ExportedFile } from '../../checker/packages/export/contents.js';
import { copyOf, ownCopiesOf, textOf, type Conversion } from '../../checker/packages/export/convert/source.js';
import { documentFiles } from '../../checker/packages/export/parts.js';
import {
  STATEMENT_FOLDERS,
  statementsOf,
  whyNoStatement,
  type TextFile,
} from '../../checker/packages/icpc/statement-files.js';
import { latexWithConstants, readText, textsOf, YAML_NAME } from '../../checker/packages/icpc/statement.js';
import { exportedDocument } from './exported-statement.js';
import { escapeLatex, latexCaution, withFallbacks } from './latex.js';

interface Statements {
  readonly files: ExportedFile[];
  readonly languages: string[];
}

/** DOMjudge shows one finished file. The package's own is better than any that could be made here. */
async function forDomjudge(conversion: Conversion, all: readonly TextFile[]): Promise<ExportedFile[]> {
  const { metadata, limits, notes } = conversion;
  const [first] = all;
  for (const { name } of all.filter(({ language }) => language !== first!.language))
    notes.add(`${name} is left out: DOMjudge shows one statement.`);
  const finished = all.find(({ kind, language }) => language === first!.language && kind !== 'md' && kind !== 'tex');
  if (finished) return [copyOf(conversion, finished.name, `problem.${finished.kind}`)];
  const { markdown, folder, packageRoot, notes: own } = await textsOf(conversion, limits).statement();
  const page = exportedDocument('html', metadata.title, markdown, folder, packageRoot);
  for (const note of [...own, ...page.notes]) notes.add(note);
  return [{ path: 'problem.html', content: page.text }];
}

/** The legacy format wants a title in the text, but BAPCtools takes it from problem.yaml. */
function legacyLatex({ metadata }: Conversion, file: ExportedFile): ExportedFile {
  const title = `\\problemname{${escapeLatex(metadata.title)}}`;
  const latex = withFallbacks(latexWithConstants(textOf(file.content), metadata.constants))
    .replace(/\\problemname\{\s*\}/, () => title)
    .replace(YAML_NAME, () => escapeLatex(metadata.title));
  return { ...file, content: latex.includes('\\problemname') ? latex : `${title}\n\n${latex}` };
}

function converted(conversion: Conversion, file: TextFile, place: string): ExportedFile[] {
  const { target, metadata, notes } = conversion;
  const isLegacy = target === 'legacy';
  const stem = `${place}/problem.${file.language}`;
  if (file.kind === 'pdf' || file.kind === 'tex' || (file.kind === 'md' && !isLegacy)) {
    const copy = copyOf(conversion, file.name, `${stem}.${file.kind}`);
    return [isLegacy && file.kind === 'tex' ? legacyLatex(conversion, copy) : copy];
  }
  const text = readText(conversion, file);
  const attached = text.finished ? [copyOf(conversion, file.name, 'attachments/statement.html')] : [];
  if (text.finished) notes.add(`The format has no HTML statements, so ${file.name} is the attachment statement.html.`);
  const markdown = text.finished ? 'The statement is the attachment `statement.html`.' : text.markdown;
  const document = exportedDocument(
    isLegacy ? 'latex' : 'markdown',
    metadata.title,
    markdown,
    text.folder,
    text.packageRoot,
  );
  for (const note of [...text.notes, ...document.notes, ...(isLegacy ? latexCaution(document.text) : [])])
    notes.add(note);
  return [...documentFiles(stem, document), ...attached];
}

export async function convertedStatements(conversion: Conversion): Promise<Statements> {
  const { folder, target, notes } = conversion;
  const all = statementsOf(folder);
  if (target === 'domjudge') return { files: await forDomjudge(conversion, all), languages: [] };
  if (all.length === 0) notes.add(`${whyNoStatement(folder)} The format asks for one.`);

  const place = target === 'legacy' ? 'problem_statement' : 'statement';
  const languages = [...new Set(all.map(({ language }) => language))];
  const chosen = languages.map((language) => {
    const own = all.filter((file) => file.language === language);
    const isSource = ({ kind }: TextFile): boolean => kind === 'tex' || (kind === 'md' && target !== 'legacy');
    const best = own.find(isSource) ?? own.find(({ kind }) => kind === 'md' || kind === 'pdf') ?? own[0]!;
    for (const { name } of own.filter((file) => file !== best))
      notes.add(`${name} is left out: the format takes one statement for each language.`);
    return best;
  });
  const written = new Map(chosen.flatMap((file) => converted(conversion, file, place)).map((one) => [one.path, one]));
  const statementPaths = all.map(({ name }) => posix.join(place, posix.basename(name)));
  const beside = STATEMENT_FOLDERS.flatMap((name) => ownCopiesOf(conversion, name, place)).filter(
    ({ path }) => !written.has(path) && !statementPaths.includes(path),
  );
  return { files: [...written.values(), ...beside], languages };
}
