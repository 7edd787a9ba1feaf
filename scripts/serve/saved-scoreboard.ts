import type { Contest } from '../../checker/class/contest/contest.js';
import { COACH } from '../../checker/class/contest/roster.js';
import type { Submission } from '../../checker/class/contest/submission-log.js';
import { scoreTables } from '../views/camp.js';
import { ScoreFiles } from './score-files.js';

const DELAY_MS = 1000;

/** Those that count, and have no verdict yet or are to get a new one. */
export const waitingIn = (contest: Contest): Submission[] =>
  contest.submissions.filter((one) => contest.counts(one) && contest.desk.statusOf(one).isWaiting);

/** Keeps the spreadsheets of the true scores up to date. The contest goes on if that fails. */
export function keepScoreboardSaved(contest: Contest, folder: string, note: (text: string) => void): Disposable {
  const files = new ScoreFiles(folder);
  let timer: NodeJS.Timeout | undefined;
  let savedAsWaiting: Submission[] = [];
  let told: string[] = [];
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      const waiting = waitingIn(contest);
      const tables = scoreTables(contest.board(COACH), (name, id) =>
        waiting.some(({ student, problem }) => student === name && problem === id),
      );
      const remarks = files
        .save(tables)
        .map(
          ({ edited, newer }) =>
            `${edited} may hold your edits, so it stays as it is. The latest scores are in ${newer}. Bring the first file up to date, and delete the second.`,
        );
      remarks.filter((remark) => !told.includes(remark)).forEach(note);
      [savedAsWaiting, told] = [waiting, remarks];
    } catch (error) {
      note((error as Error).message);
    }
  };
  const onChange = (): void => {
    // A saved score that is no longer true must not wait for the timer, since the server may be killed before that.
    const isMarked = ({ student }: Submission): boolean => savedAsWaiting.some((one) => one.student === student);
    if (savedAsWaiting.length === 0 || !waitingIn(contest).every(isMarked)) save();
    else timer ??= setTimeout(save, DELAY_MS);
  };
  contest.desk.events.on('change', onChange);
  save();
  return {
    [Symbol.dispose]() {
      contest.desk.events.off('change', onChange);
      told = [];
      save();
    },
  };
}
