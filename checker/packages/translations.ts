/** The languages of statements, and the words that we put around a statement in each. */
import { readFileSync } from 'node:fs';
import { listInWords } from '../../problem/text.js';
import { unlessThrown } from '../../problem/unless-thrown.js';
import { ownFile } from '../common/own-files.js';

/** The columns of headings.txt. */
export type Heading =
  | ('problem' | 'problems' | 'time' | 'memory' | 'points' | 'subtask' | 'subtasks' | 'limits' | 'noMoreLimits')
  | ('sample' | 'input' | 'output' | 'interaction' | 'scoring' | 'notes' | 'explanation' | 'editorial' | 'page');
export type Headings = Readonly<Record<Heading | 'language', string>>;

/** The standard code for an unknown language. Its row has signs in place of words. */
const UNKNOWN = 'und';

const localeOf = (code: string): Intl.Locale | undefined =>
  unlessThrown(RangeError, () => new Intl.Locale(code).maximize());

/** From the closest to the widest: "pt-br", "pt-latn" and "pt". */
function formsOf(code: string): string[] {
  const locale = localeOf(code);
  const wider = locale ? [`${locale.language}-${locale.script}`, locale.language] : [];
  return [code, ...wider].map((form) => form.toLowerCase());
}

export const isEnglish = (code: string): boolean => /^en\b/i.test(code);

export const directionOf = (code: string): 'rtl' | undefined =>
  ['Arab', 'Hebr'].includes(localeOf(code)?.script ?? '') ? 'rtl' : undefined;

/** The first in exactly that language, or else in the nearest variant of it. */
export function inLanguage<Item extends { readonly language: string }>(
  items: readonly Item[],
  wanted: string,
): Item | undefined {
  const near = formsOf(wanted).flatMap((form) => items.filter(({ language }) => formsOf(language).includes(form)));
  return near.find(({ language }) => language.toLowerCase() === wanted.toLowerCase()) ?? near[0];
}

/** Read when it is first needed. Every sample, subtask and page asks for it. */
let table: string[][] | undefined;

export function headingsIn(code: string): Headings {
  table ??= readFileSync(ownFile('checker/packages/headings.txt'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('|'));
  const [keys, ...rows] = table;
  const rowFor = (form: string): string[] | undefined =>
    rows.find(([codes]) => codes!.toLowerCase().split(' ').includes(form));
  const row = formsOf(code).map(rowFor).find(Boolean) ?? rowFor(UNKNOWN)!;
  return Object.fromEntries(keys!.map((key, column) => [key, row[column]])) as Headings;
}

/** What the user must know about a text that is shown in the language `shown`. `offered` are all that it has. */
export function languageNotes(what: string, shown: string, offered: readonly string[], wanted = shown): string[] {
  const isLacking = !inLanguage([{ language: shown }], wanted);
  return [
    isLacking &&
      `There is no ${what} in the language "${wanted}", so it is shown in "${shown}". The problem has it in ${listInWords(
        [...new Set(offered)].map((code) => `"${code}"`),
        40,
      )} only.`,
    headingsIn(shown).language === UNKNOWN &&
      `Grundy has no headings in the language "${shown}", so it shows signs in their place.`,
  ].filter((note) => note !== false);
}

/** The units are the same in every language. */
export const secondsIn = (code: string, seconds: number): string =>
  `${seconds.toLocaleString([localeOf(code) ?? 'en', 'en'], { numberingSystem: 'latn', useGrouping: false })}\u00a0s`;
