import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { deserialize } from 'node:v8';
import { Refusal } from '../../checker/refusal.js';
import type { Survey } from '../../solutions/explore/survey.js';
import { MESSAGE_FD, type Message, type Order } from './messages.js';

const HEAP_MIB = 1024;
const STALL_SECONDS = 5;
/** The second run only has to reach the call that is known to hang. */
const TRACED_STALL_SECONDS = 1.5;
const CHECK_EVERY_MS = 250;
const MAX_PRINTED = 2000;

export interface Listeners {
  readonly signal: AbortSignal;
  onRow(row: number): void;
  /** What the rules printed, cut short if it is long. */
  onPrinted(text: string): void;
}

interface Run {
  steps: number;
  lastCall?: string;
  fault?: string;
  isSaved: boolean;
  /** Ends a sentence about the rules, for a run that gave no answer. */
  ending: string;
}

function startOf(stream: Readable): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (more: string) => (text += text.length > MAX_PRINTED ? '' : more));
  return () => (text.length > MAX_PRINTED ? `${text.slice(0, MAX_PRINTED)}…` : text);
}

async function runOnce(script: string, order: Order, listeners: Listeners, stallSeconds: number): Promise<Run> {
  listeners.signal.throwIfAborted();
  const child = spawn(process.execPath, [`--max-old-space-size=${HEAP_MIB}`, script], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    // Loading extra certificates would add 0.1 s to Node's start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  const kill = (): void => void child.kill('SIGKILL');
  const [printed, errorText] = [startOf(child.stdout), startOf(child.stderr)];
  const run: Run = { steps: 0, isSaved: false, ending: '' };
  // Counted in checks and not by the clock, so that a computer's sleep does not look like a hang. Node's own start does not count.
  let silentChecks = -Infinity;
  const isStalled = (): boolean => silentChecks * CHECK_EVERY_MS > 1000 * stallSeconds;
  const watchdog = setInterval(() => {
    silentChecks++;
    if (isStalled()) kill();
  }, CHECK_EVERY_MS);
  createInterface(child.stdio[MESSAGE_FD] as Readable).on('line', (line) => {
    const message = JSON.parse(line) as Message;
    silentChecks = message.kind === 'resting' ? -Infinity : 0;
    if (message.kind === 'calling') run.lastCall = message.call;
    else if (message.kind === 'fault') run.fault = message.message;
    else if (message.kind === 'saved') run.isSaved = true;
    else if (message.kind === 'alive') {
      run.steps = message.steps;
      listeners.onRow(message.row);
    }
  });
  listeners.signal.addEventListener('abort', kill);
  // If it dies before it reads its order, the ending below says so.
  child.stdin.on('error', () => undefined).end(JSON.stringify(order));
  try {
    const [status, signal] = (await once(child, 'close')) as [number | null, string | null];
    listeners.signal.throwIfAborted();
    if (printed() !== '') listeners.onPrinted(printed());
    if (isStalled()) run.ending = `did not end within ${STALL_SECONDS} s. Does each of its loops end?`;
    else if (/Last few GCs|out of memory|invalid (size|array length)/i.test(errorText()))
      run.ending = `used up the memory (${HEAP_MIB} MiB). Does each of its loops end?`;
    else run.ending = `ended the search with ${signal ?? `exit status ${status}`}\n${errorText()}`.trim();
    return run;
  } finally {
    clearInterval(watchdog);
    listeners.signal.removeEventListener('abort', kill);
  }
}

/** Runs the bundled search-main.ts. If the rules hang or kill it, a second run finds the position. `name` is for messages. */
export async function search(script: string, name: string, order: Order, listeners: Listeners): Promise<Survey> {
  const hasRules = 'rulesFile' in order.game;
  const run = await runOnce(script, order, listeners, hasRules ? STALL_SECONDS : Infinity);
  if (run.fault !== undefined) throw new Refusal(`${name}: ${run.fault}`);
  if (run.isSaved) return deserialize(readFileSync(order.surveyFile)) as Survey;
  if (!hasRules) throw new Refusal(`${name} ${run.ending}`);

  const question = { ...order.question, seconds: 2 * order.question.seconds + STALL_SECONDS };
  const quiet = { ...listeners, onPrinted: () => undefined };
  const traced = await runOnce(script, { ...order, question, traceFrom: run.steps }, quiet, TRACED_STALL_SECONDS);
  const culprit = traced.isSaved ? 'its code' : (traced.lastCall ?? 'the code outside its functions');
  throw new Refusal(`${name}: ${culprit} ${run.ending}`);
}
