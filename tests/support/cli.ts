import { execa, type Options } from 'execa';

/** The real command line, in a process of its own. */
export function grundy(args: string[], options: Options = {}) {
  return execa(process.execPath, [process.env.GRUNDY_TEST_MAIN!, ...args], {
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
