import { MAX_INPUT_BYTES } from '../../checker/game/game-package.js';
import { describeFault } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, PROBLEM } from '../cli/options.js';
import { inputName, readFileOrStdin } from '../cli/read-input.js';
import { lines } from '../views/terminal/layout.js';

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('file', { type: 'string', describe: 'An input (default: standard input)' })
      .options({
        with: {
          choices: ['reference', 'memo', 'backtracking'] as const,
          default: 'reference' as const,
          describe: 'The method',
        },
        explain: { type: 'boolean', describe: 'Show the working of each case' },
        ...JSON_OPTION,
      })
      .example("printf '1\\n.......\\n' | $0 solve treblecross --explain", ''),

  async run(args, workspace) {
    const { solver } = (await workspace.game(args.problem)).jobs;
    const input = await readFileOrStdin(workspace, args.file, MAX_INPUT_BYTES);
    const fault = await solver.faultInInput(input);
    if (fault) throw new Refusal(`${inputName(args.file)}, ${describeFault(fault)}`);

    const cases = await solver.solve(input, args.with, args.explain ?? false).catch((error: unknown) => {
      if (args.with === 'reference' || !(error instanceof Refusal)) throw error;
      throw new Refusal(
        `${args.with} gave up, as a search does on all but small cases (${error.message}): try --with reference`,
      );
    });
    const output = cases.map(({ answer }) => answer).join('');
    const explained = (): string =>
      cases
        .map(
          ({ answer, working: [heading, ...steps] }) =>
            answer +
            lines(
              `  ${heading}`,
              steps.map((step) => `    ${step}`),
            ),
        )
        .join('');
    return { json: { output, cases }, text: args.explain ? explained() : output };
  },
});
