/** Turns a package's files and folders into programs, or says why one cannot be run here. */
import { extname } from 'node:path';
import { languageByName, languageOf } from '../build/languages.js';
import type { Program } from '../build/program.js';
import { SCRIPTED, SCRIPTS } from '../build/scripted.js';
import { listFiles } from '../files.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import type { PackageFolder } from './folder.js';

/** The format's codes, by the id of our language. */
const CODES: Readonly<Record<string, readonly string[]>> = {
  c: ['c', 'cgmp'],
  cpp: ['cpp', 'cppgmp'],
  python: ['python3', 'python3numpy', 'python'],
  java: ['java'],
  rust: ['rust'],
  javascript: ['javascript'],
  typescript: ['typescript'],
};
const OTHER_FORMATS: Readonly<Record<string, string>> = { '.ctd': 'Checktestdata', '.viva': 'VIVA' };
const NO_PROGRAM = /\.(h|hh|hpp|hxx|md|txt|ya?ml|pyc)$|\/(README|__pycache__)$/i;

export interface Unusable {
  readonly name: string;
  readonly why: string;
}

export const programsIn = (folder: PackageFolder, path: string): string[] =>
  folder.entries(path).filter((name) => !NO_PROGRAM.test(name));

/** `code` is the language that the package states for it. */
export function programAt(folder: PackageFolder, name: string, code?: string): Program | Unusable {
  const path = folder.path(name);
  if (code !== undefined) {
    const language = Object.keys(CODES).find((id) => CODES[id]!.includes(code));
    return language ? { name, path, language } : { name, why: `the language ${code} is not supported` };
  }
  const isFolder = folder.hasFolder(name);
  if (!isFolder && languageByName(name)?.id === 'python' && /^#!.*python2/.test(folder.text(name)!))
    return { name, why: 'Python 2 is not supported' };
  try {
    return { name, path, language: languageOf({ name, path }).id };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const endings = [...new Set((isFolder ? listFiles(path) : [name]).map((file) => extname(file)))].filter(Boolean);
    const kinds = endings.map((ending) => (OTHER_FORMATS[ending] ? `${OTHER_FORMATS[ending]}, ${ending}` : ending));
    return { name, why: `its language (${kinds.join(' and ') || 'unknown'}) is not supported` };
  }
}

export async function validatorAt(runner: Runner, folder: PackageFolder, name: string): Promise<Program | Unusable> {
  if (SCRIPTS.some((script) => folder.has(`${name}/${script}`) && !folder.hasFolder(`${name}/${script}`)))
    return { name, path: folder.path(name), language: SCRIPTED.id };
  const program = programAt(folder, name);
  const needs = 'why' in program ? undefined : await runner.lacks(program);
  return needs === undefined ? program : { name, why: `${needs} is not installed` };
}

/** A submission with the files of include/ for its language. */
export function withIncluded(folder: PackageFolder, program: Program): Program {
  if (!folder.hasFolder('include')) return program;
  const codes = [...(CODES[languageOf(program).id] ?? []), 'default'];
  const included = codes.map((code) => `include/${code}`).find((name) => folder.hasFolder(name));
  return included === undefined ? program : { ...program, included: folder.path(included) };
}

/** Does the work at most once, and not before it is asked for. */
export function lazily<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let started: Promise<Value> | undefined;
  return () => (started ??= work());
}
