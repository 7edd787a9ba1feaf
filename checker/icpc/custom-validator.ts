/** How a package's own output validator is called, and how its answer is read. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { abridge, quote } from '../../problem/text.js';
import { NUMBER } from '../compare/tokens.js';
import { MIB, readLimited } from '../files.js';
import { excerptOf, failureOf } from '../judge/failures.js';
import { HelperFault, type Helper } from '../judge/helper.js';
import type { Check, TestData } from '../package.js';
import { Refusal } from '../refusal.js';
import type { RunResult } from '../run/process.js';
import { MAX_FILE_BYTES } from './folder.js';
import { EXIT_ACCEPTED } from './input-validators.js';
import type { ScoreFiles } from './scoring.js';

const EXIT_WRONG = 43;
const MAX_MESSAGE_LENGTH = 4000;
const NEXT_PASS = 'nextpass.in';
const NEXT_PASS_IGNORED = `[${NEXT_PASS} is ignored, as the type of the problem is not multi-pass]`;

/** What a validator is asked about one test. */
export interface Question {
  readonly data: TestData;
  readonly flags: readonly string[];
  /** The phrases that submissions.yaml looks for in judgemessage.txt. */
  readonly phrases: readonly string[];
  /** Whether score files on a rejected test are a fault. */
  readonly isStrict: boolean;
  /** In a multi-pass problem: the feedback folder that all passes of the test share. */
  readonly sharedFeedback?: string;
  scoreOf(files: ScoreFiles, isAccepted: boolean): number | undefined;
}

/** A message is kept abridged, so it gets this line for each phrase that is found while it is still whole. */
export const sightingOf = (phrase: string): string => `[judgemessage.txt has ${JSON.stringify(phrase)}]`;

const feedbackFolder = (folder: string, { sharedFeedback }: Question): string =>
  join(sharedFeedback ?? join(folder, 'feedback'), '/');

/** Removes the input that a validator has left for another pass, and gives it. Its other files stay. */
export function takeNextInput(feedback: string): Uint8Array | undefined {
  const path = join(feedback, NEXT_PASS);
  if (!existsSync(path)) return undefined;
  const input = readLimited(path, MAX_FILE_BYTES);
  rmSync(path);
  return input;
}

/** Writes the test into an empty folder, and returns the validator's arguments. */
export function layOut(folder: string, question: Question): string[] {
  const { data, flags } = question;
  const [input, answer, feedback] = [
    join(folder, 'test.in'),
    join(folder, 'test.ans'),
    feedbackFolder(folder, question),
  ];
  writeFileSync(input, data.input);
  writeFileSync(answer, data.answer);
  mkdirSync(feedback, { recursive: true });
  return [input, answer, feedback, ...flags];
}

function checkOf(folder: string, validator: Helper, question: Question, run: RunResult): Check & { score?: number } {
  const pathOf = (name: string): string => join(feedbackFolder(folder, question), name);
  const feedback = (name: string): string | undefined => {
    const path = pathOf(name);
    return existsSync(path) ? readLimited(path, validator.limits.outputMiB * MIB).toString() : undefined;
  };
  const numberIn = (name: string): number | undefined => {
    const text = feedback(name)?.trim();
    if (text !== undefined && !NUMBER.test(text))
      throw new HelperFault(`${validator.title} wrote ${quote(text)} in ${name}`);
    return text === undefined ? undefined : Number(text);
  };
  const code = 'code' in run.exit ? run.exit.code : undefined;
  const whole = feedback('judgemessage.txt') ?? '';
  const shown = abridge(whole.trim() || (feedback('teammessage.txt') ?? '').trim(), MAX_MESSAGE_LENGTH);
  const sightings = question.phrases.filter((phrase) => whole.includes(phrase)).map(sightingOf);
  const [hasNext, isMultiPass] = [existsSync(pathOf(NEXT_PASS)), question.sharedFeedback !== undefined];
  const remarks = hasNext && !isMultiPass && code === EXIT_ACCEPTED ? [NEXT_PASS_IGNORED] : [];
  // A part of a string keeps all of that string in memory, and a copy does not.
  const message = structuredClone([shown, ...sightings, ...remarks].join('\n'));
  const failure = failureOf(run, validator.build, validator.limits);
  if ((code !== EXIT_ACCEPTED && code !== EXIT_WRONG) || failure?.verdict === 'TLE' || run.stop !== 'none') {
    const how = failure?.message ?? `exited with 0, where ${EXIT_ACCEPTED} accepts and ${EXIT_WRONG} rejects`;
    throw new HelperFault([`${validator.title} failed: ${how}`, message].filter(Boolean).join('\n'));
  }
  if (hasNext && isMultiPass) {
    // Only the last pass is scored.
    if (code === EXIT_ACCEPTED) return { verdict: 'AC', message };
    const fault = `${validator.title} wrote ${NEXT_PASS} for an output that it rejects`;
    throw new HelperFault([fault, message].filter(Boolean).join('\n'));
  }
  const files = { score: numberIn('score.txt'), multiplier: numberIn('score_multiplier.txt') };
  if (code === EXIT_ACCEPTED) return { verdict: 'AC', message, score: question.scoreOf(files, true) };
  if (question.isStrict && (files.score ?? files.multiplier) !== undefined)
    throw new HelperFault(`${validator.title} gave a score to an output that it rejects`);
  const reason = message || excerptOf(run.stderr) || `${validator.title} rejects the output`;
  return { verdict: 'WA', message: reason, score: question.scoreOf(files, false) };
}

/** The verdict of a finished run in a folder of `layOut`. Whatever the validator did wrong is `JE`. */
export function readRuling(folder: string, validator: Helper, question: Question, run: RunResult): Check {
  try {
    return checkOf(folder, validator, question, run);
  } catch (error) {
    if (error instanceof Refusal) return { verdict: 'JE', message: error.message };
    throw error;
  }
}
