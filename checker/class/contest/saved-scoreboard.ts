import { join } from 'node:path';
import { scoreTables } from '../scores/score-tables.js';
import type { Contest } from './contest.js';
import { SCORES_FILE } from '../scores/totals.js';
import { COACH } from './roster.js';
import type { Submission } from './submission-log.js';
import { saveScoreFiles } from './score-files.js';

const DELAY_MS = 1000;

/** Those that count, and have no verdict yet or are to get a new one. */
export const waitingIn = (contest: Contest): Submission[] =>
  contest.submissions.filter((one) => contest.counts(one) && contest.desk.statusOf(one).isWaiting);

export interface SavedScoreboard extends Disposable {
  /** Saves now, and gives the file that has the latest scores. */
  latestPath(): string;
}

/** Keeps the spreadsheets of the true scores up to date. The contest goes on if that fails. */
export function keepScoreboardSaved(contest: Contest, note: (text: string) => void): SavedScoreboard {
  let timer: NodeJS.Timeout | undefined;
  let savedAsWaiting: Submission[] = [];
  let told: string[] = [];
  let moved: ReturnType<typeof saveScoreFiles> = [];
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      const waiting = waitingIn(contest);
      moved = saveScoreFiles(contest.folder.path, scoreTables(contest.board(COACH), waiting));
      const remarks = moved.map(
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
    latestPath() {
      save();
      const usual = join(contest.folder.path, SCORES_FILE);
      return moved.find(({ edited }) => edited === usual)?.newer ?? usual;
    },
    [Symbol.dispose]() {
      contest.desk.events.off('change', onChange);
      told = [];
      save();
    },
  };
}
