import type { AnyAnswer } from '../../../../problem/answer.js';
import type { ResultSource, SearchName } from '../../../../problem/game.js';
import { showPosition } from '../../../../problem/input.js';
import { fits } from '../../../../problem/limits.js';
import { startsOf } from '../../../../problem/problem.js';
import { writeResults, type Question, type Result } from '../../../../problem/result.js';
import type { OutcomeOrDraw } from '../../../../problem/rules.js';
import { abridge, capitalise } from '../../../../problem/text.js';
import { againstRules, disagreement, type Answerer, type SolvedCase } from './answerer.js';
import type { SolvedGame } from './solved-game.js';

/** The reference is compared with the search on this many of the smallest cases, and on as many random ones. */
const VERIFIED_CASES = 150;
const STARTS_EXPLAINED = 6;

/** The reference gives only results. Moves, for explanations, come from a search where a case is small. */
export class ResultAnswerer<Position, Move> implements Answerer<Position, Move> {
  readonly question: Question<Position>;
  readonly source: ResultSource<Position>;
  private isVerified = false;

  constructor(private readonly solved: SolvedGame<Position, Move>) {
    this.question = solved.kind.question!;
    this.source = solved.game.results!;
  }

  /** The results of each case: one for each of its starts. */
  results(cases: readonly Position[]): (readonly Result[])[] {
    return this.source.byReference(this.solved.prepared(cases));
  }

  answers(cases: readonly Position[]): AnyAnswer<Move>[] {
    return this.results(cases).map((results) => this.answerOf(results));
  }

  outcome(position: Position): OutcomeOrDraw {
    return this.answers([position])[0]!.outcome;
  }

  answerOf([first = 0]: readonly Result[]): AnyAnswer<Move> {
    return { outcome: this.question.outcomeOf(first), moves: [] };
  }

  verifiedOutput(cases: readonly Position[]): string {
    return this.results(cases)
      .map((results, index) => writeResults(this.question, this.verified(cases[index]!, results)))
      .join('');
  }

  verifyReference(): void {
    if (this.isVerified) return;
    const { problem, inputs } = this.solved.game;
    const { name } = problem.subtasks[0]!;
    const cases: Position[] = [];
    for (const position of inputs.smallestFirst(name)) if (cases.push(position) === VERIFIED_CASES) break;
    for (let file = 0, drawn = 0; drawn < VERIFIED_CASES; file++) {
      const more = inputs.randomFile(name, 0, file);
      drawn += Math.max(1, more.length);
      cases.push(...more);
    }
    this.verifiedOutput(cases);
    this.isVerified = true;
  }

  holdToRules(cases: readonly Position[], endsAtMs: number): void {
    for (const [index, results] of this.results(cases).entries()) {
      this.verified(cases[index]!, results);
      if (performance.now() > endsAtMs) return;
    }
  }

  /** Throws if the case is small, and a search from the rules gives other results. */
  verified(position: Position, results: readonly Result[]): readonly Result[] {
    if (!this.isSmall(position)) return results;
    const { problem } = this.solved.game;
    const shown = (some: readonly Result[]): string => some.map((result) => this.question.write(result)).join(' ');
    const [given, found] = [results, this.source.bySmallSearch(position)].map(shown) as [string, string];
    if (given === found) return results;
    throw againstRules(showPosition(problem, position), given, found);
  }

  /** Why one start of a case has its result, to follow a colon. A large case has a reason only if the game gives one. */
  why(position: Position, start: Position): string | undefined {
    const { explainer } = this.solved;
    if (!this.isSmall(position)) return this.source.hasReasons ? explainer.whyOutcome(start) : undefined;
    const [move] = this.question.outcomes ? explainer.solve(start).moves : [];
    return move === undefined ? explainer.whyOutcome(start) : explainer.whyBest(start, move);
  }

  working(position: Position): string[] {
    const { problem } = this.solved.game;
    const [results] = this.results([position]);
    if (!problem.starts) {
      const sentence = `${capitalise(this.question.describe(results![0]!))}.`;
      if (!this.isSmall(position)) return [...this.reasons(position), sentence];
      return [...this.solved.explainer.working(position), ...(this.question.outcomes ? [] : [sentence])];
    }
    return startsOf(problem, position)
      .slice(0, STARTS_EXPLAINED)
      .map((start, place) => {
        const why = this.why(position, start);
        return `In "${showPosition(problem, start)}", ${this.question.describe(results![place]!)}${why === undefined ? '' : `. ${capitalise(why)}`}.`;
      });
  }

  solver(method: SearchName | 'reference', explain: boolean): (position: Position, heading: string) => SolvedCase {
    const byReference = (position: Position): readonly Result[] => this.results([position])[0]!;
    const solve =
      method === 'reference'
        ? (position: Position) => this.verified(position, byReference(position))
        : this.source.search(method);
    return (position, heading) => {
      const answer = writeResults(this.question, solve(position));
      if (!explain) return { answer, working: [] };
      const claim = `${heading}: ${abridge(answer.trim().replaceAll('\n', ' '), 80)}`;
      const own = writeResults(this.question, byReference(position));
      if (own !== answer) return { answer, working: [claim, ...disagreement(method, own)], referenceDisagrees: true };
      return { answer, working: [claim, ...this.working(position)] };
    };
  }

  junk(cases: readonly Position[]): { name: string; position: Position; output: string }[] {
    const { question } = this;
    return cases.slice(0, 1).map((position) => {
      const results = this.results([position])[0]!;
      const other = question.blindGuesses.find((guess) => String(guess) !== String(results.at(-1)))!;
      return { name: 'another answer', position, output: writeResults(question, results.with(-1, other)) };
    });
  }

  private reasons(position: Position): string[] {
    const why = this.why(position, position);
    return (
      this.solved.game.solutions.reference.working?.(position) ?? (why === undefined ? [] : [`${capitalise(why)}.`])
    );
  }

  private isSmall(position: Position): boolean {
    return fits(this.solved.game.problem.subtasks[0]!, [position]);
  }
}
