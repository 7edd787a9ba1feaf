import { expect, test } from 'vitest';
import { measureGap } from '../../../../checker/search/gap/gap.js';
import { GameCore } from '../../../../checker/packages/game/jobs/core.js';
import { mixedFiles } from '../../../../checker/packages/game/cases/mixed-cases.js';
import { buildContestants } from '../../../../checker/judging/judge/contestants.js';
import { fits } from '../../../../problem/limits.js';
import { uncheckedRemarks } from '../../../../scripts/views/gap-words.js';
import { gapPage } from '../../../../scripts/views/html/gap-page.js';
import { grundyJson } from '../../../support/cli.js';
import { fileWith } from '../../../support/files.js';
import { importGame } from '../../../support/games.js';
import { testWith } from '../../../support/programs.js';
import { IS_SWEEP, SWEPT_GAMES } from '../../../support/sweep.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();

test.each(SWEPT_GAMES)('the mixed cases of $id are valid, and no one outcome fits them all', async ({ id }) => {
  const { game } = await importGame(id);
  const { problem, inputs } = game;
  const { answerer } = new GameCore(game, () => undefined);
  const outcomeOf = (position: unknown) => answerer.outcome(position);
  for (const size of [inputs.hardSizes.min + 5, 40]) {
    const files = mixedFiles(game, outcomeOf, size, 1);
    expect(files.every((cases) => fits(problem.subtasks.at(-1)!, cases))).toBe(true);
    expect(new Set(files.flat().map(outcomeOf)).size).toBeGreaterThan(1);
  }
});

test('a game whose families are all lost gets a won case from its smallest ones', async () => {
  const { game } = await importGame('nim');
  Object.assign(game.inputs, { families: ['equal-pair'] });
  const outcomeOf = (position: unknown) => game.solutions.reference.solve(position).outcome;
  expect(mixedFiles(game, outcomeOf, 1000, 1).flat().map(outcomeOf)).toEqual(['loss', 'win']);
});

/** Right, but for what `change` does to a heap before it is counted. */
const nimInC = (change: string) => `#include <stdio.h>
#include <stdlib.h>
long long heaps[100000];
int main(void) {
  int cases, count; char play[9];
  for (scanf("%d", &cases); cases--; puts("")) {
    scanf("%8s %d", play, &count);
    long long sum = 0; int big = 0, last = 0;
    for (int i = 0; i < count; i++) {
      scanf("%lld", heaps + i);
      long long heap = heaps[i]; ${change};
      sum ^= heap; big += heap > 1;
      if (heap > heaps[last]) last = i;
    }
    if (*play == 'M' && big < 2) {
      if (!big && sum) { printf("LOSING"); continue; }
      heaps[last] = big ? (sum ^ heaps[last]) ^ 1 : 0;
    } else {
      if (!sum) { printf("LOSING"); continue; }
      for (last = 0; last < count - 1 && (heaps[last] ^ sum) > heaps[last];) last++;
      heaps[last] ^= sum;
    }
    printf("WINNING");
    for (int i = 0; i < count; i++) printf(" %lld", heaps[i]);
  }
}`;

if (IS_SWEEP)
  testWith('gcc')('only a solution that is right on mixed cases is credited with the largest size', async () => {
    const sources = [
      nimInC(''),
      nimInC('heap = (unsigned) heap'),
      '#include <stdio.h>\nint main(void) { int n; for (scanf("%d", &n); n--;) puts("LOSING"); }',
      nimInC('if (count != 2) abort()'),
    ];
    const entries = sources.map((source) => ({ program: { name: 'mine.c', path: fileWith('mine.c', source) } }));
    const problem = await workspace.problem('nim');
    const { contestants } = await buildContestants(workspace.runner, entries);
    const gap = await measureGap(workspace.runner, problem, contestants, { limits: problem.manifest.limits });
    expect(gap.results).toMatchObject([
      { largestSize: 1e18, verdict: 'AC', unfinishedMix: undefined },
      { largestSize: expect.toSatisfy((size) => size > 2 ** 31 && size < 2 ** 34), verdict: 'WA', isFaulty: true },
      { largestSize: 0, verdict: 'WA', isFaulty: true },
      { atLeast: true, unfinishedMix: { verdict: 'RE' } },
    ]);
    expect(uncheckedRemarks(gap).join()).toContain('only the family "equal-pair" checked its answers');
    expect(gapPage('Nim', gap).match(/<p>mine\.c did not finish the mixed cases at [^:]*: crashed/g)).toHaveLength(1);
  });

test('a page that cannot be saved does not cost the measurements', async () => {
  const html = `${fileWith('plain', '')}/gap.html`;
  expect(await grundyJson(['gap', 'nim', 'grundy', '--max-size', '1', '--html', html])).toMatchObject({
    results: [{ largestSize: 1 }],
    saveError: expect.stringContaining('not a directory'),
    exitCode: 2,
  });
});
