import { MAX_LEVEL, type View, type Wanted } from '../../checker/packages/game/jobs/tutor.js';
import { Random } from '../../problem/random.js';
import { capitalise } from '../../problem/text.js';
import { Hints } from './hints.js';
import { pictureOf, type Drill } from './play.js';

const SHARE_LOST = 0.35;
/** Of the questions that are not lost, in a game that has draws. */
const SHARE_DRAWN = 0.35;

interface Marking {
  readonly isRight: boolean;
  readonly why?: string;
}

async function mark({ tutor }: Drill, position: unknown, view: View, typed: string): Promise<Marking | string> {
  if (typeof view.outcome !== 'bigint' && /^(losing|lost|loss|lose)$/i.test(typed))
    return { isRight: view.outcome === 'loss' };
  if (/^(a )?drawn?$/i.test(typed)) return { isRight: view.outcome === 'draw' };
  const move = typed.replace(/^(winning|won|win)\b\s*/i, '');
  if (move === '') return 'type the winning move too';
  const turn = await tutor.tryMove(position, move);
  if (typeof turn === 'string') return turn;
  // A student who types a move claims a win, unless the game is for points.
  const hasRightMove = view.outcome === 'win' || typeof view.outcome === 'bigint';
  return { isRight: turn.isBest && hasRightMove, why: `${capitalise(turn.why)}.` };
}

function outcomeToAsk(random: Random, canDraw: boolean): Wanted {
  if (random.chance(SHARE_LOST)) return 'loss';
  return canDraw && random.chance(SHARE_DRAWN) ? 'draw' : 'win';
}

/** Won or lost, and by which move? A right answer raises the level, and a wrong one lowers it. */
export async function quiz(drill: Drill, rounds: number): Promise<void> {
  const { dialogue, tutor, seed } = drill;
  const { canDraw } = await tutor.traits();
  const answers = canDraw ? '"lost", "draw"' : '"lost"';
  let { level } = drill;
  let asked = 0;
  let right = 0;
  try {
    for (; asked < rounds; asked++) {
      const position = await tutor.deal(level, seed, asked, outcomeToAsk(new Random(seed, 'quiz', asked), canDraw));
      const view = await tutor.view(position);
      const task = typeof view.outcome === 'bigint' ? 'Type a best move' : `Type ${answers}, or a winning move`;
      dialogue.say(asked === 0 && `${task}. A move looks like "${view.example}". You can also type "hint" or "quit".`);
      dialogue.say('', `Question ${asked + 1} of ${rounds}, level ${level}:`, pictureOf(view));
      const { isRight, why } = await dialogue.ask('Your answer: ', new Hints(view.working), (typed) =>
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
