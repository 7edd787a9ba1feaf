import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFolder } from '../../checker/files.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { CATALOGUE } from '../catalogue.js';
import { commandLine } from '../cli/command-line.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, textOption } from '../cli/options.js';
import { newPackage, type Files } from '../cli/templates.js';
import { parseOctalCode, scaffold } from '../games/scaffold.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

interface Start {
  readonly files: Files;
  readonly introduction: string;
  /** The commands to try on it. */
  readonly next: readonly string[];
}

function packageStart(folder: string, name: string): Start {
  const nameRule = /^[a-z0-9]+$/.test(name)
    ? ''
    : ' Some other tools open a package only if its name has just a-z and 0-9.';
  return {
    files: newPackage(name),
    introduction: `Created an example problem in ${folder}.${nameRule} Put your own in statement/, generators/input.shape, data/sample/ and submissions/. Then run:`,
    next: ['generate', 'judge', 'audit'],
  };
}

function gameStart(folder: string, name: string, octal?: string): Start {
  return {
    files: scaffold(name, octal === undefined ? undefined : parseOctalCode(octal)),
    introduction: `Created a working game in ${folder}. Its rules and limits are in problem.ts. Try:`,
    next: ['show', 'judge', 'audit'],
  };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('folder', {
        type: 'string',
        demandOption: true,
        describe: "Where it goes. The folder's name becomes its title",
      })
      .options({
        problem: {
          type: 'boolean',
          describe: 'An ICPC package with C++ solutions, for any problem',
          conflicts: 'octal',
        },
        octal: textOption('Make it this finite octal game, such as 0.77'),
        ...JSON_OPTION,
      })
      .example('$0 new pairs --problem', 'A contest package, to edit into your own')
      .example('$0 new my-game', 'A subtraction game, to edit into your own')
      .example('$0 new kayles --octal 0.77', ''),

  run({ folder, problem: isPackage, octal }) {
    const name = basename(resolve(folder));
    const { files, introduction, next } = isPackage ? packageStart(folder, name) : gameStart(folder, name, octal);
    if (existsSync(folder) && !isFolder(folder)) throw new Refusal(`${folder} exists and is not a folder`);
    const clash = Object.keys(files).find((path) => existsSync(join(folder, path)));
    if (clash !== undefined) throw new Refusal(`${join(folder, clash)} exists already: choose another folder`);
    for (const [path, text] of Object.entries(files)) writeWhole(join(folder, path), text);

    // An id of the catalogue would mean the catalogue's game.
    const problem = CATALOGUE.some(({ id }) => id === folder) ? `./${folder}` : folder;
    return {
      json: { folder, files: Object.keys(files) },
      text: lines(
        printable(introduction),
        next.map((one) => `  ${printable(commandLine(one, problem))}`),
      ),
    };
  },
});
