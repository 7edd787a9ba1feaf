import type { View } from '../../checker/drill/tutor.js';
import type { Handle } from '../../checker/game/handles.js';
import { indented } from '../views/terminal/layout.js';
import type { Dialogue } from './dialogue.js';
import { Hints } from './hints.js';

export interface Drill {
  readonly dialogue: Dialogue;
  readonly tutor: Handle<'tutor'>;
  readonly level: number;
  readonly seed: number;
}

export const pictureOf = (view: View): string[] => ['', ...indented(view.picture, 4), ''];

function goalOf({ outcome }: View): string {
  if (typeof outcome === 'bigint') return `You can reach a margin of ${outcome}.`;
  if (outcome === 'draw') return 'You can reach a draw.';
  return outcome === 'win' ? 'You can win.' : 'You cannot win this one: no won position was found at this level.';
}

/** One game against the perfect opponent, from a position that can be won if the game's families draw one. */
export async function play({ dialogue, tutor, level, seed }: Drill): Promise<void> {
  let position = await tutor.deal(level, seed, 0, 'win');
  const start = await tutor.view(position);
  dialogue.say(`${goalOf(start)} Type a move, such as "${start.example}", or hint, or quit.`);

  let view = start;
  let margin = 0n;
  let slip: string[] | undefined;
  let turn = 0;
  const seen = new Set<string>();
  for (; !view.isOver; turn++) {
    const isStudents = turn % 2 === 0;
    if (isStudents && view.outcome === 'draw' && seen.size === seen.add(view.picture).size)
      return dialogue.say('', 'The position has come back, and neither side can force a win: a draw.', slip);
    if (isStudents) dialogue.say(pictureOf(view));
    const move = await (isStudents
      ? dialogue.ask('Your move: ', new Hints(view.working), (typed) => tutor.tryMove(position, typed))
      : tutor.opponentTurn(position, seed, turn));
    if (!isStudents) dialogue.say(`The opponent ${move.inWords}.`);
    dialogue.say(move.ending !== undefined && `That ${move.ending}.`);
    if (isStudents && !move.isBest) {
      const what = typeof start.outcome === 'bigint' ? 'Points were first lost' : `The ${start.outcome} was lost`;
      slip ??= [
        '',
        `${what} at your move ${turn / 2 + 1}, here:`,
        ...pictureOf(view),
        `There, ${move.why}.`,
        ...view.working,
      ];
    }
    margin += isStudents ? move.gain : -move.gain;
    position = move.after;
    view = await tutor.view(position);
  }

  const isStudentToMove = turn % 2 === 0;
  if (typeof view.outcome === 'bigint') {
    dialogue.say(
      '',
      `Your margin is ${margin + (isStudentToMove ? view.outcome : -view.outcome)}, and the best was ${start.outcome}.`,
      slip,
    );
  } else if (view.outcome === 'draw') {
    dialogue.say('', 'It is a draw.', slip);
  } else {
    dialogue.say('', (view.outcome === 'win') === isStudentToMove ? 'You win!' : 'The opponent wins.', slip);
  }
}
