/** The `main`s of an exported package's validators. Each returns its exit status, as the ICPC formats define it. */
import { closeSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../../../problem/game.js';
import { readInput, requireWithin, writeInput } from '../../../../problem/input.js';
import { ReadError } from '../../../../problem/reader.js';
import { describeFault, type Fault, type InteractorRuling } from '../../../judging/package.js';
import { jobsOf } from '../jobs/jobs.js';
import { MAX_LINE_LENGTH } from '../exchanges/referee.js';
import { linesOfStdin } from './stdin-lines.js';

type AnyGame = Game<unknown, unknown>;

const ACCEPTED = 42;
const REJECTED = 43;
const MISUSED = 2;

function complain(message: string, status: number): number {
  writeSync(2, `${message}\n`);
  return status;
}

/** `run [SUBTASK] < INPUT` */
export function validateInput(game: AnyGame, [name]: readonly string[]): number {
  const { problem } = game;
  const subtask = problem.subtasks.find((one) => one.name === name);
  if (name !== undefined && !subtask)
    return complain(`there is no subtask "${name}": ${problem.subtasks.map((one) => one.name).join(', ')}`, MISUSED);
  const reject = (fault: Fault): number => complain(describeFault(fault), REJECTED);
  const input = readFileSync(0);
  const validation = jobsOf(game).examiner.validate(input);
  if (validation.kind !== 'valid') return reject(validation.fault);
  try {
    if (subtask) requireWithin(subtask, readInput(problem, input.toString()), `the limit of ${subtask.name}`);
    return ACCEPTED;
  } catch (error) {
    if (error instanceof ReadError) return reject(error);
    throw error;
  }
}

/** `PE` passes, as it does with the formats' default validator. */
function giveRuling(
  [inputPath, , feedbackFolder]: readonly string[],
  rule: (input: Buffer) => InteractorRuling,
): number {
  if (inputPath === undefined || feedbackFolder === undefined)
    return complain('usage: run INPUT ANSWER FEEDBACK_DIR/ < OUTPUT', MISUSED);
  const ruling = rule(readFileSync(inputPath));
  if (ruling.verdict === 'AC' || ruling.verdict === 'PE') return ACCEPTED;
  const transcript = ruling.transcript === undefined ? '' : `${ruling.transcript}\n`;
  writeFileSync(join(feedbackFolder, 'judgemessage.txt'), `${ruling.message}\n${transcript}`);
  return ruling.verdict === 'WA' ? REJECTED : MISUSED;
}

/** `run INPUT ANSWER FEEDBACK_DIR/ < OUTPUT`. The reference decides, so the answer file is not read. */
export function validateOutput(game: AnyGame, args: readonly string[]): number {
  return giveRuling(args, (input) => jobsOf(game).examiner.check(input, readFileSync(0)));
}

function tell(text: string): void {
  try {
    writeFileSync(1, text);
  } catch (error) {
    // A solution that has stopped listening is still judged by what it printed.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/**
 * `run INPUT ANSWER FEEDBACK_DIR/`, with the solution at the other end of standard input and output.
 * The script `run` sets GRUNDY_INPUT_IS_SENT when it has already sent the position to the solution.
 */
export function refereeGame(game: AnyGame, args: readonly string[]): number {
  return giveRuling(args, (input) => {
    const { referee } = jobsOf(game);
    let { play, says } = referee.openInput(input);
    const sent = process.env.GRUNDY_INPUT_IS_SENT
      ? writeInput(game.problem, readInput(game.problem, input.toString()).cases)
      : '';
    tell(says.slice(sent.length));
    for (const line of linesOfStdin(MAX_LINE_LENGTH)) {
      if (line === '') continue;
      ({ play, says } = referee.hear(play, line));
      if (play.fault !== undefined || play.hasWon === false) break;
      if (play.hasWon) closeSync(1);
      else tell(says);
    }
    return referee.rule(play);
  });
}
