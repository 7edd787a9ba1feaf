import { MAX_LEVEL, type View } from '../../checker/drill/tutor.js';
import { Random } from '../../problem/random.js';
import { capitalise } from '../../problem/text.js';
import { pictureOf, type Drill } from './play.js';

const SHARE_LOST = 0.35;

interface Marking {
  readonly isRight: boolean;
  readonly why?: string;
}

async function mark({ tutor }: Drill, position: unknown, view: View, typed: string): Promise<Marking | string> {
  if (typeof view.outcome !== 'bigint' && /^(losing|lost|loss|lose)$/i.test(typed))
    return { isRight: view.outcome === 'loss' };
  if (/^(a )?drawn?$/i.test(typed)) return { isRight: view.outcome === 'draw' };
  const move = typed.replace(/^(winning|won|win)\b\s*/i, '');
  if (move === '') return 'say by which move';
  const turn = await tutor.tryMove(position, move);
  return typeof turn === 'string'
    ? turn
    : { isRight: turn.isBest && view.outcome !== 'loss', why: `${capitalise(turn.why)}.` };
}

/** Won or lost, and by which move? A right answer raises the level, and a wrong one lowers it. */
export async function quiz(drill: Drill, rounds: number): Promise<void> {
  const { dialogue, tutor, seed } = drill;
  let { level } = drill;
  let asked = 0;
  let right = 0;
  try {
    for (; asked < rounds; asked++) {
      const position = await tutor.deal(level, seed, asked, new Random(seed, 'quiz', asked).chance(SHARE_LOST));
      const view = await tutor.view(position);
      const task = typeof view.outcome === 'bigint' ? 'Type a best move' : 'Type "lost", or a winning move';
      dialogue.say(asked === 0 && `${task}; or hint, or quit. A move looks like "${view.example}".`);
      dialogue.say('', `Question ${asked + 1} of ${rounds}, level ${level}:`, pictureOf(view));
      const { isRight, why } = await dialogue.ask('Your answer: ', view.working, (typed) =>
        mark(drill, position, view, typed),
      );
      dialogue.say(isRight ? 'Right.' : 'Wrong.', why, (!isRight || why === undefined) && view.working);
      right += Number(isRight);
      level = Math.min(MAX_LEVEL, Math.max(1, level + (isRight ? 1 : -1)));
    }
  } finally {
    dialogue.say('', `${right} of ${asked} right.`);
  }
}
