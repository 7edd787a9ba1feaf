import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFolder } from '../../checker/files.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { CATALOGUE } from '../catalogue.js';
import { commandLine } from '../cli/command-line.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, textOption } from '../cli/options.js';
import { parseOctalCode, scaffold } from '../games/scaffold.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('folder', {
        type: 'string',
        demandOption: true,
        describe: "Where the game goes; its name becomes the game's",
      })
      .options({ octal: textOption('Make it this finite octal game, such as 0.77'), ...JSON_OPTION })
      .example('$0 new my-game', 'A subtraction game, to edit into your own')
      .example('$0 new kayles --octal 0.77', ''),

  run({ folder, octal }) {
    const files = scaffold(basename(resolve(folder)), octal === undefined ? undefined : parseOctalCode(octal));
    if (existsSync(folder) && !isFolder(folder)) throw new Refusal(`${folder} exists and is not a folder`);
    const clash = Object.keys(files).find((path) => existsSync(join(folder, path)));
    if (clash !== undefined) throw new Refusal(`${join(folder, clash)} exists already: choose another folder`);
    for (const [path, text] of Object.entries(files)) writeWhole(join(folder, path), text);

    // An id of the catalogue would mean the catalogue's game.
    const problem = CATALOGUE.some(({ id }) => id === folder) ? `./${folder}` : folder;
    return {
      json: { folder, files: Object.keys(files) },
      text: lines(
        printable(`Created a working game in ${folder}. Its rules and limits are in problem.ts. Try:`),
        ['show', 'judge', 'audit'].map((name) => `  ${printable(commandLine(name, problem))}`),
      ),
    };
  },
});
