import { readFileSync, writeSync } from 'node:fs';
import { writeOutput, type AnySolve } from '../../../../problem/answer.js';
import { readCase, readInput } from '../../../../problem/input.js';
import { kindOf } from '../../../../problem/kind.js';
import type { Problem } from '../../../../problem/problem.js';
import { ReadError, Reader } from '../../../../problem/reader.js';
import { resultList, writeResults, type Result } from '../../../../problem/result.js';
import { firstMove, isOver } from '../../../../problem/rules.js';
import { linesOfStdin } from './stdin-lines.js';

function playGame<Position, Move>(problem: Problem<Position, Move>, solve: AnySolve<Position, Move>): void {
  const { rules, moveFormat } = problem;
  const lines = linesOfStdin();
  const nextLine = (): string => lines.next().value ?? process.exit(0);

  // Only the format knows how many lines a case has.
  const readStart = (text: string): Position => {
    try {
      return readCase(problem, text);
    } catch (error) {
      if (error instanceof ReadError) return readStart(`${text}\n${nextLine()}`);
      throw error;
    }
  };

  let position = readStart(nextLine());
  for (let isOurTurn = !problem.judgeStarts?.(position); !isOver(rules, position); isOurTurn = !isOurTurn) {
    const move = isOurTurn
      ? (solve(position).moves[0] ?? firstMove(rules, position)!)
      : moveFormat.read(new Reader(nextLine(), 'output'), position);
    if (isOurTurn) writeSync(1, `${moveFormat.write(move)}\n`);
    position = rules.play(position, move);
  }
}

/** The `main` of a bundled solver, which is then built and timed exactly like a student's program. */
export function runAsProgram<Position, Move>(problem: Problem<Position, Move>, solve: AnySolve<Position, Move>): void {
  const { exchange, question, answerFormat } = kindOf(problem);
  if (exchange === 'dialogue') return playGame(problem, solve);
  const { cases } = readInput(problem, readFileSync(0, 'utf8'));
  const results = (position: Position): readonly Result[] => resultList(solve(position));
  const output = question ? writeResults(question, cases.flatMap(results)) : writeOutput(answerFormat, cases, solve);
  process.stdout.write(output);
}
