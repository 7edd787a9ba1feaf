import { requireAnswer } from '../../checker/judging/judge/answers.js';
import { describeFault, type Package } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import { defineCommand } from './common/command.js';
import { withShapeAt } from '../workspace/open-problem.js';
import { HELPER_OPTIONS, PROBLEM } from '../options.js';
import { inputName, readFileOrStdin, requireValid } from './common/read-input.js';
import type { Workspace } from '../workspace/workspace.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

async function modelOutput(workspace: Workspace, own: Package, file?: string): Promise<string> {
  const { manifest, model } = own;
  if (!model.answersAreOutputs)
    throw new Refusal(`in ${manifest.id} a solution talks with the judge, so there is no single output to show`);
  const { inputs } = (await withShapeAt(own, own.inputs.hasValidator ? undefined : manifest.shapePath)).problem;
  const input = await requireValid(inputs, inputName(file), await readFileOrStdin(workspace, file, inputs.maxBytes));
  if (!inputs.hasValidator)
    workspace.note('The input is not checked: the package has no input validator that runs here.');
  const answer = model.run ? requireAnswer(await model.run(input, Infinity)) : (await model.answer(input)).answer;
  return Buffer.from(answer).toString();
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('file', { type: 'string', describe: 'An input (default: standard input)' })
      .options({
        with: {
          choices: ['reference', 'memo', 'backtracking'] as const,
          default: 'reference' as const,
          describe: 'How to solve it. The last two work only on small cases',
        },
        explain: { type: 'boolean', describe: 'Show how each answer is found' },
        ...HELPER_OPTIONS,
      })
      .example("printf '1\\n.......\\n' | $0 solve treblecross --explain", ''),

  async run(args, workspace) {
    const problem = await workspace.presented(args.problem);
    const { solver } = problem;
    if (!solver) {
      const flag = args.explain ? '--explain' : args.with === 'reference' ? undefined : '--with';
      if (flag)
        throw new Refusal(`${flag} needs the rules of a game, and ${args.problem} has only programs: leave it out`);
      const output = await modelOutput(workspace, problem, args.file);
      return { json: { output, cases: [] }, text: process.stdout.isTTY ? printable(output) : output, isOutput: true };
    }
    const input = await readFileOrStdin(workspace, args.file, problem.inputs.maxBytes);
    const fault = await solver.faultInInput(input);
    if (fault) throw new Refusal(`${inputName(args.file)}, ${describeFault(fault)}`);

    const cases = await solver.solve(input, args.with, args.explain ?? false).catch((error: unknown) => {
      if (args.with === 'reference' || !(error instanceof Refusal)) throw error;
      throw new Refusal(
        `${args.with} gave up (${error.message}). A search can solve only small cases: try --with reference`,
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
