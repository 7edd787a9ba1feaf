import { readFileSync } from 'node:fs';
import { writeOutput, type Solve } from '../../problem/answer.js';
import { readInput } from '../../problem/input.js';
import type { Problem } from '../../problem/problem.js';

/** The `main` of a bundled solver, which is then built and timed exactly like a student's program. */
export function runAsProgram<Position, Move>(problem: Problem<Position, Move>, solve: Solve<Position, Move>): void {
  process.stdout.write(writeOutput(problem, readInput(problem, readFileSync(0, 'utf8')).cases, solve));
}
