import { CATALOGUE } from '../catalogue.js';
import { COMMANDS, flagsOf } from './commands.js';

/** What may stand for the last of the words after `grundy`. With no candidate, the shell completes a file's name. */
export async function completions(words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? '';
  const usage = COMMANDS.find(({ name }) => name === words[0])?.usage ?? '';
  const wantsProblem =
    (words.length === 2 && /^\w+ .problem/.test(usage)) ||
    (usage.includes('problems..') && !words.at(-2)?.startsWith('-'));
  let candidates: string[] = [];
  if (words.length <= 1) candidates = COMMANDS.map(({ name }) => name);
  else if (current.startsWith('-')) candidates = await flagsOf(words[0]);
  else if (wantsProblem) candidates = CATALOGUE.map(({ id }) => id);
  return candidates.filter((candidate) => candidate.startsWith(current));
}
