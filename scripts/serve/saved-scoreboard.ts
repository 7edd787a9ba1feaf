import { join } from 'node:path';
import type { Contest } from '../../checker/contest/contest.js';
import { COACH } from '../../checker/contest/roster.js';
import { writeWhole } from '../../checker/whole-file.js';
import { FILES, scoreboardCsv, totalsCsv } from '../views/camp.js';

const DELAY_MS = 1000;

/** Keeps the spreadsheets of the true scores up to date. The contest goes on if that fails. */
export function keepScoreboardSaved(contest: Contest, folder: string, note: (text: string) => void): Disposable {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      const board = contest.board(COACH);
      writeWhole(join(folder, FILES.scores), scoreboardCsv(board));
      if (board.totals) writeWhole(join(folder, FILES.totalScores), totalsCsv(board.totals));
    } catch (error) {
      note((error as Error).message);
    }
  };
  const saveSoon = (): void => void (timer ??= setTimeout(save, DELAY_MS));
  contest.desk.events.on('change', saveSoon);
  save();
  return {
    [Symbol.dispose]() {
      contest.desk.events.off('change', saveSoon);
      save();
    },
  };
}
