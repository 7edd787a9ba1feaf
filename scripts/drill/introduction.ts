import type { GameDescription } from '../../checker/game/describer.js';
import { markdownForTerminal } from '../views/terminal/markdown.js';

const WITHOUT_LEGEND =
  'Those formats are for the contest. Here you see one position at a time, and type just the move.';

/** The rules, and only as much of the formats as the student needs. To hack, they have to type an input. */
export function introduction(
  prose: string,
  { legend, hasBoard }: Pick<GameDescription, 'legend' | 'hasBoard'>,
  isHack: boolean,
): string {
  if (isHack) return markdownForTerminal(prose, ['Output']);
  if (legend === undefined && !hasBoard) return markdownForTerminal(`${prose}\n\n${WITHOUT_LEGEND}`);
  const rules = markdownForTerminal(prose, ['Input', 'Output', 'Interaction']);
  return legend === undefined ? rules : `${rules}\n${markdownForTerminal(legend)}`;
}
