/** A student's usual stress test: a generator and a brute force in Python, and a solution in C++. The task is a tree's diameter. */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { findPython } from '../../checker/programs/languages/toolchains.js';
import { ownFile } from '../../checker/common/own-files.js';
import { inTurns, type Benchmark } from './harness.js';

const SECONDS = 5;
const ROUNDS = 3;
const LOOP_INPUTS = 80;

const SOLUTION = `#include <algorithm>
#include <iostream>
#include <vector>
std::vector<std::vector<int>> neighbours;
int diameter = 0;
int height(int node, int parent) {
  int highest = 0;
  for (int child : neighbours[node]) {
    if (child == parent) continue;
    int branch = height(child, node) + 1;
    diameter = std::max(diameter, highest + branch);
    highest = std::max(highest, branch);
  }
  return highest;
}
int main() {
  int count;
  std::cin >> count;
  neighbours.resize(count + 1);
  for (int one, other; std::cin >> one >> other;) neighbours[one].push_back(other), neighbours[other].push_back(one);
  height(1, 0);
  std::cout << diameter << '\\n';
}
`;

export const pythonStress: Benchmark = async (bench) => {
  // The interpreter itself: a version manager's shim would slow the loop down.
  const python = (await findPython())!.path;
  const generator = bench.write('generator.py', readFileSync(ownFile('examples/diameter/gen.py'), 'utf8'));
  const reference = bench.write('reference.py', readFileSync(ownFile('examples/diameter/brute.py'), 'utf8'));
  const solution = bench.write('solution.cpp', SOLUTION);
  await bench.compile(solution, 'solution');
  const { loop, stress } = await inTurns(
    {
      loop: () => bench.loopRate(LOOP_INPUTS, `"${python}" generator.py`, `"${python}" reference.py`, './solution'),
      stress: () => bench.stressRate([solution, '--generator', generator, '--reference', reference], SECONDS),
    },
    ROUNDS,
  );
  return [
    {
      name: 'Inputs a second with helpers in Python, against a shell loop',
      measured: `${Math.round(stress)} against ${Math.round(loop)}, at a load of ${loadavg()[0]!.toFixed(1)}`,
      value: stress / loop,
      target: { atLeast: 8 },
    },
  ];
};
