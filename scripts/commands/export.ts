import type { Contents } from '../../checker/export/contents.js';
import { FORMATS, type Format, type FormatName } from '../../checker/export/formats.js';
import { OLDEST_NODE } from '../../checker/export/parts.js';
import { packageName, requireFree, writeExport } from '../../checker/export/write.js';
import { counted, listInWords } from '../../problem/text.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, PROBLEM, RUN_OPTIONS, SEED_OPTION, SUBTASK_OPTION, textOption } from '../cli/options.js';
import { contentsOf } from '../games/exported.js';
import { charactersBeyondLatex } from '../views/latex.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

const HOST_NEEDS: Readonly<Record<Contents['outputCheck']['kind'], string>> = {
  tokens: 'Judging needs no Node: only the input validator and the .js solutions run on it.',
  custom: `The judge host needs ${OLDEST_NODE}, for the output validator.`,
  interactive: `The judge host needs ${OLDEST_NODE}, for the interactive validator.`,
};

const NODE_ADDRESS_SPACE_MIB = 1024;

function cautions(format: Format, { statement, editorial, limits, groups, isScored }: Contents, out: string): string[] {
  const name = packageName(out);
  const unset = statement.markup === 'latex' ? charactersBeyondLatex(statement.text) : [];
  return [
    !isScored &&
      groups.length > 1 &&
      'It is pass-fail, so a solution must pass every subtask in it: --subtask NAME makes it easier.',
    format.limitsAddressSpace &&
      limits.memoryMiB < NODE_ADDRESS_SPACE_MIB &&
      `BAPCtools and problemtools limit address space, and Node cannot start in ${limits.memoryMiB} MiB of that: for them to run the .js solutions, add --memory-limit ${2 * NODE_ADDRESS_SPACE_MIB}.`,
    format.isNamedFolder &&
      !/^[a-z0-9]+$/.test(name) &&
      `The format allows only a-z and 0-9 in a package's name, so some tools will refuse "${name}".`,
    unset.length > 0 && `LaTeX may need a further package for ${listInWords(unset)} in the statement.`,
    ...new Set([...statement.notes, ...(editorial?.notes ?? [])]),
  ].filter((caution) => caution !== false);
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .options({
        format: {
          ...textOption('BAPCtools reads 2025-09, and problemtools legacy'),
          choices: Object.keys(FORMATS),
          demandOption: true,
        },
        out: { ...textOption('A folder, or a name that ends in .zip'), demandOption: true },
        force: { type: 'boolean', describe: 'Replace an earlier export' },
        'pass-fail': { type: 'boolean', describe: 'No points for subtasks, as BAPCtools wants it' },
        'memory-limit': { ...RUN_OPTIONS['memory-limit'], describe: "MiB, in place of the problem's" },
        ...SEED_OPTION,
        ...SUBTASK_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 export treblecross --format domjudge --out treblecross.zip', ''),

  async run({ problem, format: formatName, out, force = false, ...options }, workspace) {
    const format: Format = FORMATS[formatName as FormatName];
    const game = await workspace.game(problem);
    requireFree(out, force);
    const contents = await contentsOf(game, format, options);
    const { files, leftOut, notes: formatNotes } = format.layOut(contents);
    workspace.signal.throwIfAborted();
    writeExport(out, files, { force, isNamedFolder: format.isNamedFolder });

    const tests = contents.samples.length + contents.groups.flatMap((group) => group.tests).length;
    const solutions = contents.submissions.length - leftOut.length;
    const notes = [HOST_NEEDS[contents.outputCheck.kind], ...formatNotes, ...cautions(format, contents, out)];
    return {
      json: {
        problem: contents.id,
        format: formatName,
        path: out,
        tests,
        solutions,
        needsNode: contents.outputCheck.kind !== 'tokens',
        leftOut,
        notes,
        files: files.map(({ path }) => path),
      },
      text: printable(
        lines(
          `Wrote ${contents.title} to ${out} as a ${formatName} package: ${counted(tests, 'test')}, ${counted(solutions, 'solution')}.`,
          leftOut.map(({ solution, reason }) => `Left out ${solution}: ${reason}.`),
          notes,
        ),
      ),
    };
  },
});
