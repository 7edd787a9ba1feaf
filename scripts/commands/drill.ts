import { randomInt } from 'node:crypto';
import { MAX_LEVEL } from '../../checker/packages/game/jobs/tutor.js';
import { gamePackage } from '../../checker/packages/game/game-package.js';
import { defineCommand } from './common/command.js';
import { numberOption, PROBLEM, RUN_OPTIONS, SEED_OPTION } from '../options.js';
import { Dialogue, Farewell } from '../drill/dialogue.js';
import { hack } from '../drill/hack.js';
import { introduction } from '../drill/introduction.js';
import { play } from '../drill/play.js';
import { quiz } from '../drill/quiz.js';

const DEFAULT_ROUNDS = 8;

export const command = defineCommand({
  isDialogue: true,
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .options({
        quiz: {
          type: 'boolean',
          describe: 'Say whether positions are won or lost, and give a winning move',
          conflicts: 'hack',
        },
        hack: { type: 'boolean', describe: 'Break a wrong solution' },
        level: numberOption(
          'level',
          `How large the position is, from 1 to ${MAX_LEVEL} (default: 2, and 1 for a quiz)`,
          { min: 1, max: MAX_LEVEL },
        ),
        rounds: numberOption('rounds', `Questions in a quiz (default: ${DEFAULT_ROUNDS})`, { min: 1, max: 1000 }),
        ...SEED_OPTION,
        sandbox: RUN_OPTIONS.sandbox,
      })
      .example('$0 drill treblecross --level 3', 'Play against the perfect opponent')
      .example('$0 drill nim --quiz --seed 7', 'The same quiz for a whole class'),

  async run(args, workspace) {
    const game = await workspace.game(args.problem);
    const { seed = randomInt(1, 10_000), level = args.quiz ? 1 : 2 } = args;
    const { title, prose, samples } = await game.statementParts();
    workspace.hideProgress();
    using dialogue = new Dialogue(workspace.signal);
    dialogue.say(`${title} (--seed ${seed})`, '');
    dialogue.show(`${introduction(prose, game.description, args.hack ?? false)}\n`);

    const drill = { dialogue, tutor: game.jobs.tutor, level, seed };
    try {
      if (args.hack) await hack(drill, gamePackage(game), game.description, workspace.runner, samples[0]);
      else if (args.quiz) await quiz(drill, args.rounds ?? DEFAULT_ROUNDS);
      else await play(drill);
    } catch (error) {
      if (!(error instanceof Farewell)) throw error;
      dialogue.say('Goodbye.');
    }
    return { text: '' };
  },
});
