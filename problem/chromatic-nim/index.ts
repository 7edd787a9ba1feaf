import { loweredPlaces, lowerings, NEW_HEAPS, nimMoves } from '../heap-moves.js';
import { isEmpty, largestHeap, MAX_HEAP, readHeaps, smallerHeaps, withHeaps, type Heaps } from '../heaps.js';
import { perCase, type Measure } from '../limits.js';
import { shorterLists, smallerNumbers } from '../shrinking.js';
import { counted } from '../text.js';
import { takenBetween } from '../two-heaps.js';
import { usualProblem } from '../usual-problem.js';
import { isRed, readColouring, writeColouring, type Colouring } from './colouring.js';

export interface ChromaticNim {
  readonly colouring: Colouring;
  /** The heights of the two stacks. */
  readonly heaps: Heaps;
}

export const height: Measure<ChromaticNim> = { ...largestHeap, label: 'tokens in a stack' };

export const radicand: Measure<ChromaticNim> = {
  label: 'd',
  of: ({ colouring }) => (colouring.kind === 'BEATTY' ? colouring.radicand : 0),
};

export const wordLength: Measure<ChromaticNim> = {
  label: 'letters of w',
  of: ({ colouring }) => (colouring.kind === 'PERIODIC' ? colouring.word.length : 0),
};

/** The level of a red top token, if there is one. */
export function redTop({ colouring, heaps }: ChromaticNim): bigint | undefined {
  return heaps.find((level) => isRed(colouring, level));
}

function* shrink(position: ChromaticNim): Generator<ChromaticNim> {
  const { colouring, heaps } = position;
  for (const lower of smallerHeaps(heaps)) yield withHeaps(position, lower);
  if (colouring.kind === 'BEATTY') {
    for (const smaller of smallerNumbers(colouring.radicand))
      yield { heaps, colouring: { ...colouring, radicand: smaller } };
  } else if (colouring.kind === 'PERIODIC') {
    for (const letters of shorterLists([...colouring.word]))
      yield { heaps, colouring: { ...colouring, word: letters.join('') } };
  }
}

function inWords(after: Heaps, { heaps }: ChromaticNim): string {
  const parts = takenBetween(heaps, after).flatMap((taken, place) =>
    taken > 0n ? [`${counted(taken, 'token')} from stack ${place + 1}`] : [],
  );
  return `takes ${parts.join(' and ')}`;
}

export const problem = usualProblem<ChromaticNim, Heaps>({
  id: 'chromatic-nim',
  title: 'Chromatic Nim',
  rules: {
    *moves(position) {
      if (redTop(position) === undefined) yield* lowerings(position.heaps, [0, 1], { each: true });
      yield* nimMoves(position);
    },
    whyIllegal(position, after) {
      const lowered = loweredPlaces(position.heaps, after);
      if (typeof lowered === 'string') return lowered;
      const red = lowered.length === 2 ? redTop(position) : undefined;
      return red === undefined ? undefined : `both stacks are lowered, but the top token at level ${red} is red`;
    },
    play: withHeaps,
    isOver: isEmpty,
    key: ({ colouring, heaps }) => `${writeColouring(colouring)} ${heaps.join()}`,
  },
  caseFormat: {
    noun: 'position',
    read: (input) => ({ colouring: readColouring(input), heaps: readHeaps(input.nextLine('the two heights'), 2) }),
    write: ({ colouring, heaps }) => `${writeColouring(colouring)}\n${heaps.join(' ')}`,
    shrink,
  },
  moveFormat: { ...NEW_HEAPS, inWords, ending: 'takes the last token' },
  size: height,
  tiny: {
    maxCases: 20,
    limits: [perCase(height, { max: 7 }), perCase(radicand, { max: 20 }), perCase(wordLength, { max: 7 })],
  },
  full: {
    maxCases: 500,
    // A million is a square, so no d reaches it.
    limits: [perCase(height, { max: MAX_HEAP }), perCase(radicand, { max: 999_999 }), perCase(wordLength, { max: 50 })],
  },
  symbols: {
    [height.label]: '0 \\le x, y',
    [radicand.label]: '5 \\le d',
    [wordLength.label]: '1 \\le \\lvert w \\rvert',
  },
  legend: 'A position shows the colouring, and $x$ and $y$ below it. To move, type the new $x$ and $y$.',
  samples: [
    {
      input: '3\nEVIL\n2 6\nBEATTY 5\n1 3\nPERIODIC RG\n1 1\n',
      note: [
        'In the first position, levels 3, 5 and 6 are red. Leave $(2, 5)$: any reply lets you take everything, or move to $(1, 3)$ and take everything a move later.',
        'In the second, levels 2, 4 and 6 are red. Both tops are green, so take everything.',
        'In the third, both tops are red. You must take one token, and the opponent takes the other.',
      ].join('\n'),
    },
  ],
});
