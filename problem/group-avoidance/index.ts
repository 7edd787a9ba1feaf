import { gcd } from '../arithmetic.js';
import { chosenCount, GENERATES_ALREADY, readChosen, readChosenCount } from '../groups.js';
import { perCase, type Measure } from '../limits.js';
import type { Reader } from '../reader.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { usualProblem } from '../usual-problem.js';
import { generates, orderOf, rules, type Avoidance } from './rules.js';

export const rotations: Measure<Avoidance> = { label: 'n', of: ({ n }) => n };
export const groupOrder: Measure<Avoidance> = { label: 'elements of the group', of: orderOf };

function read(input: Reader): Avoidance {
  const kind = input.nextLine('a group').oneOf(['C', 'D']);
  const group: Avoidance = { kind, n: input.bigint('n', kind === 'C' ? 2 : 3), chosen: [] };
  const count = readChosenCount(input);
  if (count > 0) input.nextLine('the chosen elements');
  const position = {
    ...group,
    chosen: readChosen(input, count, () => input.bigint('an element', 0, orderOf(group) - 1n)),
  };
  return generates(position) ? input.fail(GENERATES_ALREADY) : position;
}

function* shrink(position: Avoidance): Generator<Avoidance> {
  const { n, chosen } = position;
  for (const fewer of shorterLists(chosen)) yield { ...position, chosen: fewer };
  // A common factor keeps the elements from generating the group, so it shrinks apart from what it multiplies.
  const common = chosen.reduce(gcd, n);
  for (const factor of smallerNumbers(common)) {
    yield { ...position, n: (n / common) * factor, chosen: chosen.map((element) => (element / common) * factor) };
  }
  for (const smaller of smallerNumbers(n / common)) yield { ...position, n: smaller * common };
  for (const [place, element] of chosen.entries()) {
    for (const smaller of smallerNumbers(element / common)) {
      yield { ...position, chosen: chosen.with(place, smaller * common) };
    }
  }
}

export const problem = usualProblem<Avoidance, bigint>({
  id: 'group-avoidance',
  title: 'Group Avoidance',
  rules,
  caseFormat: {
    noun: 'position',
    read,
    write: ({ kind, n, chosen }) => `${kind} ${n} ${chosen.length}\n${chosen.join(' ')}`.trimEnd(),
    shrink,
  },
  moveFormat: {
    read: (output) => output.bigint('an element'),
    write: String,
    name: (element) => `element ${element}`,
    inWords: (element) => `chooses element ${element}`,
    ending: 'leaves only elements that would generate the group',
  },
  size: rotations,
  tiny: { maxCases: 20, limits: [perCase(rotations, { min: 2, max: 18 }), perCase(groupOrder, { max: 18 })] },
  full: {
    maxCases: 100,
    limits: [perCase(rotations, { min: 2, max: 10n ** 18n }), perCase(chosenCount, { max: 200 })],
  },
  symbols: { n: 'n', 'elements of the group': 'g', 'chosen elements': '0 \\le k' },
  legend:
    'A position shows `C` or `D`, then $n$, then how many elements are chosen. Those elements are below. ' +
    'To move, type an element.',
  samples: [
    {
      input: '3\nC 6 0\nC 4 0\nD 3 1\n4\n',
      note: [
        'In `C 6`, once 2 is chosen, any odd element would generate the group. That leaves 0 and 4, one for each player.',
        'In `C 4` only 0 and 2 can ever be chosen, and the opponent takes the second.',
        'In `D 3`, the only element that can join the reflection 4 is the identity, 0.',
      ].join('\n'),
    },
  ],
});
