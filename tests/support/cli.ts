import { execa, type Options } from 'execa';
import { ownFile } from '../../checker/own-files.js';

/** The real command line, in a process of its own. */
export function grundy(args: string[], options: Options = {}) {
  return execa(process.execPath, [ownFile(`${process.env.GRUNDY_TEST_BUNDLE}/main.js`), ...args], {
    reject: false,
    stripFinalNewline: false,
    ...(options.input === undefined && { stdin: 'ignore' }),
    ...options,
    encoding: 'utf8',
  });
}

export async function grundyJson(args: string[], options: Options = {}) {
  const { stdout, stderr, exitCode } = await grundy([...args, '--json'], options);
  return { ...JSON.parse(String(stdout)), stderr: String(stderr), exitCode };
}
