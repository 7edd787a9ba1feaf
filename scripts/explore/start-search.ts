/** The two places where search-main.ts runs: a plain process, or the sandbox. Its files lie in one folder. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Build } from '../../checker/programs/build/builder.js';
import type { Runner } from '../../checker/programs/runner.js';
import { MESSAGE_FD, type Order } from './messages.js';

export const HEAP_MIB = 1024;
const NODE = [process.execPath, `--max-old-space-size=${HEAP_MIB}`];
const MAX_PRINTED = 2000;
/** Never met: the search keeps to its own time, and its heap is far smaller. */
const LIMITS = { timeSeconds: 1e6, memoryMiB: 16_384, outputMiB: 1024 };
const ERRORS_FILE = 'errors';
/** A launcher has two streams, and the search three. Each of Node's threads would get a stack as large as the memory limit. */
const WRAPPER = `cd "$0" && ulimit -s 8192; exec "$@" ${MESSAGE_FD}>&1 >&2 2>${ERRORS_FILE}`;

export interface SearchProcess {
  readonly messages: Readable;
  kill(): void;
  /** `exit` is a signal's name, or "exit status 1". */
  readonly ended: Promise<{ exit: string; printed: string; errors: string }>;
}

export type StartSearch = (order: Order) => Promise<SearchProcess>;

const cutShort = (text: string): string => (text.length > MAX_PRINTED ? `${text.slice(0, MAX_PRINTED)}…` : text);

async function startOf(stream: Readable): Promise<string> {
  let text = '';
  for await (const more of stream.setEncoding('utf8')) text += text.length > MAX_PRINTED ? '' : (more as string);
  return cutShort(text);
}

export function plainSearch(script: string): StartSearch {
  return (order) => {
    const child = spawn(NODE[0]!, [...NODE.slice(1), script], {
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      // Loading extra certificates would add 0.1 s to Node's start.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    // If it dies before it reads its order, its ending says so.
    child.stdin.on('error', () => undefined).end(JSON.stringify(order));
    const closed = once(child, 'close') as Promise<[number | null, string | null]>;
    const ended = Promise.all([closed, startOf(child.stdout), startOf(child.stderr)]).then(
      ([[status, signal], printed, errors]) => ({ exit: signal ?? `exit status ${status}`, printed, errors }),
    );
    const messages = child.stdio[MESSAGE_FD] as Readable;
    return Promise.resolve({ messages, kill: () => void child.kill('SIGKILL'), ended });
  };
}

/** `rules` is the user's file, and `bundled` its module beside the script. */
export async function confinedSearch(
  runner: Runner,
  script: string,
  rules: string,
  bundled: string,
): Promise<StartSearch> {
  const folder = dirname(script);
  // An empty program in the place of the rules gives a sandbox with Node and their own folder.
  const empty = await runner.build({ name: rules, path: rules, text: '', language: 'javascript', isHelper: true });
  const build: Build = { ...empty, command: () => ['/bin/sh', '-c', WRAPPER, folder, ...NODE, script] };
  return async (order) => {
    const messages = new PassThrough();
    const hear = (bytes: Buffer): void => void messages.write(bytes);
    const live = await runner.start(build, LIMITS, { hear }, { sharedFolders: [folder] });
    const nearby = { ...order, game: { rulesFile: basename(bundled) }, surveyFile: basename(order.surveyFile) };
    void live.send(Buffer.from(JSON.stringify(nearby)));
    live.close();
    const ended = live.result.then(async ({ exit, stderr }) => {
      await finished(messages.end());
      const errorsFile = join(folder, ERRORS_FILE);
      return {
        exit: 'code' in exit ? `exit status ${exit.code}` : 'signal' in exit ? exit.signal : exit.cannotStart,
        printed: cutShort(stderr.toString()),
        errors: existsSync(errorsFile) ? await startOf(createReadStream(errorsFile, { end: 4 * MAX_PRINTED })) : '',
      };
    });
    return { messages, kill: () => live.kill(), ended };
  };
}
