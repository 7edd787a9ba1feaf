/** Polygon's names for programming languages and for human ones. */
import { languageByName } from '../../programs/languages/languages.js';
import type { PolygonProgram } from './problem.js';

export const isPython2 = ({ type }: PolygonProgram): boolean => /^python\.(pypy)?2/.test(type);

export const isPypy = ({ type }: PolygonProgram): boolean => type.startsWith('python.pypy');

/** The id of our language for it, if we have one. */
export const languageIdOf = (code: PolygonProgram): string | undefined =>
  isPython2(code) ? undefined : languageByName(code.path)?.id;

export const unsupportedLanguage = ({ type }: PolygonProgram): string =>
  `its language (${type || 'unknown'}) is not supported`;

/** Where Polygon's name is not the one that `Intl` gives. */
const OTHER_NAMES = { bengali: 'bn', filipino: 'fil', slovene: 'sl' };
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** "en" for "english". */
export function isoCodeOf(language: string): string | undefined {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const code =
    Object.entries(OTHER_NAMES).find(([name]) => name === language)?.[1] ??
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find(
      (one) => names.of(one)?.toLowerCase() === language,
    );
  return code && Intl.getCanonicalLocales(code)[0];
}
