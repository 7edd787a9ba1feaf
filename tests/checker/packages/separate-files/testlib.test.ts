import { expect } from 'vitest';
import { DEFAULT_LIMITS, packageOfFiles } from '../../../../checker/packages/separate-files/files-package.js';
import { fileWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();
/** The output that it checks tells it what to do: an exit code, and then the line to print. */
const OBEYS = `#include <stdio.h>
int main(int argc, char **argv) {
  int code; char line[99] = "";
  fscanf(fopen(argv[2], "r"), "%d %98[^\\n]", &code, line);
  fprintf(stderr, "%s\\n", line);
  return code;
}`;

testWith('gcc')("an output passes if it earns points, and no fewer than the reference's", async () => {
  const program = { name: 'check.c', path: fileWith('check.c', OBEYS) };
  const problem = await packageOfFiles(workspace.runner, { reference: program, checker: program }, DEFAULT_LIMITS);
  for (const [own, reference, verdict, message] of [
    ['0 ok', '0 ok', 'AC', ''],
    ['1 wrong answer', '0 ok', 'WA', 'wrong answer'],
    ['2 wrong output format', '0 ok', 'PE', 'format'],
    ['7 points 2.5 good', '7 points 2.5 best', 'AC', ''],
    ['7 points 3', '7 points 2.5', 'AC', ''],
    ['7 points 1', '7 points 2.5', 'WA', "earns 1 point, and the reference's earns 2.5 points"],
    ['7 points 100', '0 ok', 'WA', 'full marks'],
    ['7 points 0', '7 points 0', 'WA', 'earns no points'],
    ['0 partially correct (0) none', '0 ok', 'WA', 'earns no points'],
    ['1 partially correct (1)', '1 partially correct (1)', 'AC', ''],
    ['7 partially correct (7)', '9 partially correct (9)', 'WA', 'earns 7 points'],
    ['53 partially correct (3)', '53 partially correct (3)', 'AC', ''],
    ['7 points points_info=a', '0 ok', 'JE', 'prints no line "points NUMBER"'],
    ['7 points 1', '1 wrong answer', 'JE', "rejects the reference's own output"],
    ['3 FAIL', '0 ok', 'JE', 'failed with the exit code 3'],
  ] as const) {
    const check = await problem.protocol.check(
      { input: Buffer.from(''), answer: Buffer.from(reference) },
      Buffer.from(own),
    );
    expect([check.verdict, check.message ?? ''], own).toEqual([verdict, expect.stringContaining(message)]);
  }
});
