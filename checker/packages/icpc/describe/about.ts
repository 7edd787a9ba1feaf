/** What problem.yaml says in any version, beyond what judging needs. */
import { z } from 'zod';
import type { Limits } from '../../../judging/package.js';
import { isMap, listOf, uuidOf, type AboutProblem, type PackageDescription } from '../../description/description.js';
import { DOMJUDGE_INI, MANIFEST } from '../../description/names.js';
import { UNENFORCED_LIMITS } from '../metadata.js';
import { readYaml } from '../yaml.js';
import type { IcpcSource } from './source.js';

type Keys = Record<string, unknown>;

const OTHER_LIMITS = [...UNENFORCED_LIMITS, 'validation_time', 'validation_memory', 'validation_output'];

const wordsOf = (value: unknown): string[] => listOf(value).flatMap((one) => String(one).split(/\s+/));

function aboutOf({ folder, metadata }: IcpcSource, own: Keys): AboutProblem {
  const authors = listOf(own.author ?? (isMap(own.credits) ? own.credits.authors : own.credits));
  const names = typeof own.author === 'string' ? own.author.split(/\s*,\s*|\s+and\s+/).filter(Boolean) : undefined;
  const embargo = new Date(String(own.embargo_until));
  return {
    title: metadata.title,
    titles: isMap(own.name) ? (own.name as Record<string, string>) : undefined,
    uuid: typeof own.uuid === 'string' ? own.uuid : uuidOf(folder.id),
    authors: authors.map((one) => String(isMap(one) ? one.name : one)).join(', ') || undefined,
    keys: {
      credits: own.credits ?? (names && { authors: names }),
      source: own.source_url === undefined ? own.source : { name: own.source ?? own.source_url, url: own.source_url },
      license: own.license,
      rights_owner: own.rights_owner,
      version: own.version,
      embargo_until: Number.isNaN(embargo.getTime()) ? own.embargo_until : embargo,
      languages: own.languages,
      constants: own.constants,
      keywords: typeof own.keywords === 'string' ? wordsOf(own.keywords) : own.keywords,
    },
    serverSettings: (folder.text(DOMJUDGE_INI) ?? '')
      .split(/\r?\n/)
      .filter((line) => !/^\s*(timelimit\b|$)/.test(line)),
  };
}

export function describeProblem(
  source: IcpcSource,
  { timeSeconds, memoryMiB, outputMiB, forbidsWriting }: Limits,
): Pick<PackageDescription, 'about' | 'limits' | 'isInteractive' | 'isMultiPass' | 'isOutputOnly' | 'isMinimised'> {
  const { folder, metadata } = source;
  // Every scalar is text, as it was written.
  const own = readYaml(folder, MANIFEST, z.record(z.string(), z.unknown()));
  const isMultiPass = metadata.maxPasses !== undefined;
  const stated = isMap(own.limits) ? own.limits : {};
  const others = [...OTHER_LIMITS, ...(isMultiPass ? ['validation_passes'] : [])].filter((key) => key in stated);
  return {
    about: aboutOf(source, own),
    limits: {
      timeSeconds,
      memoryMiB,
      outputMiB,
      allowsFileWriting: !forbidsWriting,
      resolutionSeconds: metadata.resolutionSeconds,
      margins: { ...metadata.timeMargins, onlyForDeriving: metadata.isLegacy },
      others: Object.fromEntries(others.map((key) => [key, Number(stated[key])])),
    },
    isInteractive: metadata.isInteractive,
    isMultiPass,
    isOutputOnly: wordsOf(own.type).includes('submit-answer'),
    isMinimised: metadata.isMinimised,
  };
}
