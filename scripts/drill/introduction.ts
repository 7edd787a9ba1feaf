import type { GameDescription } from '../../checker/packages/game/jobs/describer.js';
import { markdownForTerminal } from '../views/terminal/markdown.js';

const WITHOUT_LEGEND =
  'The input and output above are for the contest. Here you see one position at a time, and type just the move.';
const OTHER_QUESTION = 'The question above is for the contest. Here, your task is to find good moves.';

/** The rules, and only as much of the formats as the student needs. To hack, they need all of them. */
export function introduction(
  prose: string,
  { legend, hasBoard, asksForMoves }: Pick<GameDescription, 'legend' | 'hasBoard' | 'asksForMoves'>,
  isHack: boolean,
): string {
  if (isHack) return markdownForTerminal(prose);
  if (legend === undefined && !hasBoard) return markdownForTerminal(`${prose}\n\n${WITHOUT_LEGEND}`);
  const rules = markdownForTerminal(prose, ['Input', 'Output', 'Interaction']);
  return legend === undefined
    ? rules
    : `${rules}\n${markdownForTerminal(asksForMoves ? legend : `${OTHER_QUESTION} ${legend}`)}`;
}
