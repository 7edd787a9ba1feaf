/** CMS shows only PDF files: statement.pdf, or one for each language, such as czech.pdf. */
import { posix } from 'node:path';
import type { DescribedTexts } from '../description/description.js';
import { CMS_LANGUAGE_NAMES } from '../description/names.js';
import type { PackageFolder } from '../icpc/folder.js';
import { fileAt, filesIn, type Task } from './task.js';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

function codeOfLanguage(name: string): string | undefined {
  const english = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const code = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find((one) =>
    [CMS_LANGUAGE_NAMES[one], english.of(one)?.toLowerCase()].includes(name),
  );
  return code && Intl.getCanonicalLocales(code)[0];
}

export function describeStatements(folder: PackageFolder, task: Task): DescribedTexts {
  const top = ['statement', 'testo'].find((name) => folder.hasFolder(name)) ?? 'statement';
  const single = `${top}/${top}.pdf`;
  const translated = filesIn(folder, top).flatMap((name) => {
    const language = name.endsWith('.pdf') && name !== single && codeOfLanguage(posix.parse(name).name);
    return language ? { language, name } : [];
  });
  const primary = task.primary_language.replace('_', '-');
  const isCovered = translated.some(
    ({ language, name }) => language === primary || folder.realPath(name) === folder.realPath(single),
  );
  const own = folder.has(single) && !isCovered ? [{ language: primary, name: single }] : [];
  if (own.length > 0 && translated.length > 0)
    folder.notes.add(
      `CMS ignores ${single} where there are translations. Name it after its language too, as in english.pdf.`,
    );
  const documents = [...own, ...translated].map(
    ({ language, name }) =>
      ({ language, kind: 'pdf', content: fileAt(folder, name, name).content, origin: name }) as const,
  );
  return { documents, figures: [] };
}
