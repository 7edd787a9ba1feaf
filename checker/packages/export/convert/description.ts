/** problem.yaml, from any version into the target's. */
import { z } from 'zod';
import { MANIFEST } from '../../icpc/recognise.js';
import { readYaml } from '../../icpc/yaml.js';
import { problemYaml, uuidOf, type ExportedFile } from '../contents.js';
import { cannotKeep, type Conversion } from './source.js';

type Keys = Record<string, unknown>;

const SHARED_LIMITS = [
  ...['code', 'compilation_time', 'compilation_memory'],
  ...['validation_time', 'validation_memory', 'validation_output'],
];
const ONLY_NEWER = ['version', 'embargo_until', 'languages'];

const isMap = (value: unknown): value is Keys => typeof value === 'object' && value !== null && !Array.isArray(value);
const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());
const wordsOf = (value: unknown): string[] => listOf(value).flatMap((one) => String(one).split(/\s+/));
const nameOf = (value: unknown): string => String(isMap(value) ? value.name : value);
const picked = (keys: Keys, names: readonly string[], convert = (value: unknown): unknown => value): Keys =>
  Object.fromEntries(names.filter((name) => name in keys).map((name) => [name, convert(keys[name])]));

/** Every scalar is text, as it was written. */
const statedKeys = ({ folder }: Conversion): Keys => readYaml(folder, MANIFEST, z.record(z.string(), z.unknown()));

const isMultiPass = ({ metadata }: Conversion): boolean => metadata.maxPasses !== undefined;

function limitsOf(conversion: Conversion, own: Keys): Keys {
  const { limits } = conversion;
  const names = [...SHARED_LIMITS, ...(isMultiPass(conversion) ? ['validation_passes'] : [])];
  const others = picked(isMap(own.limits) ? own.limits : {}, names, Number);
  return { memory: limits.memoryMiB, output: limits.outputMiB, ...others };
}

/** The format wants a name for each language that has a statement, and for no other. */
function namesOf({ metadata }: Conversion, own: Keys, languages: readonly string[]): unknown {
  if (languages.every((language) => language === 'en')) return metadata.title;
  const names = isMap(own.name) ? own.name : {};
  return Object.fromEntries(languages.map((language) => [language, names[language] ?? metadata.title]));
}

function newerKeys(conversion: Conversion, own: Keys, languages: readonly string[]): Keys {
  const { metadata, limits, isScored, folder } = conversion;
  const types = [
    isScored ? 'scoring' : 'pass-fail',
    ...(metadata.isInteractive ? ['interactive'] : []),
    ...wordsOf([own.type, own.validation].flat()).filter((kind) => ['multi-pass', 'submit-answer'].includes(kind)),
  ];
  const authors = typeof own.author === 'string' ? own.author.split(/\s*,\s*|\s+and\s+/).filter(Boolean) : undefined;
  const embargo = new Date(String(own.embargo_until));
  const isMultiple = Number.isInteger(limits.timeSeconds / metadata.resolutionSeconds);
  const resolution = isMultiple ? metadata.resolutionSeconds : limits.timeSeconds;
  return {
    problem_format_version: '2025-09',
    type: types.length === 1 ? types[0] : types,
    name: namesOf(conversion, own, languages),
    uuid: own.uuid ?? uuidOf(folder.id),
    credits: own.credits ?? (authors && { authors }),
    source: own.source_url === undefined ? own.source : { name: own.source ?? own.source_url, url: own.source_url },
    ...picked(own, ['license', 'rights_owner', ...ONLY_NEWER, 'constants']),
    ...(!Number.isNaN(embargo.getTime()) && { embargo_until: embargo }),
    keywords: typeof own.keywords === 'string' ? wordsOf(own.keywords) : own.keywords,
    ...(!limits.forbidsWriting && { allow_file_writing: true }),
    limits: {
      time_limit: limits.timeSeconds,
      ...(resolution !== 1 && { time_resolution: resolution }),
      // The legacy version's wider margins are for deriving a limit, and would make this stated one look wrong.
      ...(!metadata.isLegacy && {
        time_multipliers: {
          ac_to_time_limit: metadata.timeMargins.accepted,
          time_limit_to_tle: metadata.timeMargins.tooSlow,
        },
      }),
      ...limitsOf(conversion, own),
    },
  };
}

function noteLostKeys({ notes, target, metadata }: Conversion, own: Keys): void {
  const lost = [
    ...ONLY_NEWER.filter((key) => key in own),
    ...Object.keys(isMap(own.credits) ? own.credits : {})
      .filter((role) => role !== 'authors')
      .map((role) => `credits.${role}`),
    ...Object.values(isMap(own.name) ? own.name : {})
      .filter((name) => name !== metadata.title)
      .map((name) => `the name "${String(name)}"`),
  ];
  if (lost.length > 0) notes.add(`In ${MANIFEST}, the ${target} format has no place for: ${lost.join(', ')}.`);
  if (metadata.constants.size > 0) notes.add(`The ${target} format has no constants, so their values are filled in.`);
}

function legacyKeys(conversion: Conversion, own: Keys, validatorFlags: readonly string[]): Keys {
  const { metadata, isScored, isSameFormat, target, folder } = conversion;
  if (isMultiPass(conversion) && target !== 'domjudge')
    throw cannotKeep(conversion, 'that format has no multi-pass problems');
  noteLostKeys(conversion, own);
  const authors = listOf(own.author ?? (isMap(own.credits) ? own.credits.authors : own.credits));
  const sources = listOf(own.source);
  const kinds = [
    ...(metadata.isInteractive ? ['interactive'] : []),
    ...(isMultiPass(conversion) ? ['multi-pass'] : []),
  ];
  const more = [...kinds, ...(isSameFormat && metadata.usesScores ? ['score'] : [])];
  const validation = [metadata.usesValidator ? 'custom' : 'default', ...more];
  // DOMjudge ignores a `validation` of three words or more, but reads any number of words in `type`.
  const needsType = target === 'domjudge' && more.length > 1;
  const grading = { objective: metadata.isMinimised ? 'min' : undefined, show_test_data_groups: true };
  return {
    name: metadata.title,
    uuid: own.uuid ?? uuidOf(folder.id),
    ...(isScored && { type: 'scoring', grading }),
    ...(needsType && { type: [isScored ? 'scoring' : 'pass-fail', ...kinds].join(' ') }),
    author: authors.map(nameOf).join(', ') || undefined,
    source: sources.map(nameOf).join(', ') || undefined,
    source_url: own.source_url ?? sources.filter(isMap).find(({ url }) => url)?.url,
    ...picked(own, ['license', 'rights_owner']),
    keywords: listOf(own.keywords).join(' ') || undefined,
    validation: validation.join(' '),
    validator_flags: validatorFlags.join(' ') || undefined,
    limits: {
      time_multiplier: metadata.timeMargins.accepted,
      time_safety_margin: metadata.timeMargins.tooSlow,
      ...limitsOf(conversion, own),
    },
  };
}

/** `languages` are those of the exported statements, and `validatorFlags` hold for every test. */
export function descriptionFiles(
  conversion: Conversion,
  languages: readonly string[],
  validatorFlags: readonly string[],
): ExportedFile[] {
  const own = statedKeys(conversion);
  if (conversion.target === '2025-09') return [problemYaml(newerKeys(conversion, own, languages))];
  return [
    problemYaml(legacyKeys(conversion, own, validatorFlags)),
    { path: '.timelimit', content: `${conversion.limits.timeSeconds}\n` },
  ];
}
