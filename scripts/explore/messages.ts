/** What the command and its search process tell each other. */
import type { SurveyQuestion } from '../../solutions/explore/survey.js';
import type { GameSource } from './games.js';

/** The file descriptor on which the search writes its messages, one line of JSON each. */
export const MESSAGE_FD = 3;

/** A rules file is a bundled module by now. */
export interface Order {
  readonly game: GameSource;
  readonly question: SurveyQuestion;
  /** From this step on, each call of the rules is reported before it is made. */
  readonly traceFrom?: number;
  /** Where to write the survey. */
  readonly surveyFile: string;
}

export type Message =
  | { readonly kind: 'alive'; readonly steps: number; readonly row: number }
  | { readonly kind: 'calling'; readonly call: string }
  /** Until the next `alive`, silence does not mean that the search hangs. */
  | { readonly kind: 'resting' }
  /** The survey is in its file. A later one may replace it. */
  | { readonly kind: 'saved' }
  | { readonly kind: 'fault'; readonly message: string };
