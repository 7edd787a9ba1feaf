/** Chooses how a failing input is taken apart for the shrinker. */
import { HelperFault } from '../judge/helper.js';
import type { Subject } from '../judge/trials.js';
import type { Guess } from '../shape/guess/guess.js';
import { shapedInputs } from '../shape/shaped-inputs.js';
import type { Generator } from './generator.js';
import type { Stage } from './refine.js';
import { openSeeds } from './seed-candidates.js';
import { openText } from './text-candidates.js';

export interface Origin {
  readonly generator?: Generator;
  /** The first seed of the whole search, and those that follow the one that failed. */
  readonly seed: number;
  readonly laterSeeds: readonly number[];
  readonly guesses: boolean;
}

/** The shape of a generator's inputs and of these others, or why none was found. */
export async function guessFor(
  generator: Generator | undefined,
  seed: number,
  others: readonly Uint8Array[] = [],
): Promise<Guess | string> {
  const { guessShape } = await import('../shape/guess/guess.js');
  const examples = await (generator?.examples(seed) ?? Promise.resolve([])).catch((error: unknown) => {
    if (error instanceof HelperFault) return error.message;
    throw error;
  });
  return typeof examples === 'string'
    ? examples
    : guessShape([...examples, ...others.map((input) => ({ name: 'the failing input', input }))]);
}

/** A guessed shape suggests smaller inputs, and a validator checks them. Blind edits of the text follow, in case the guess was too strict. */
export async function stagesFor(
  subject: Subject,
  input: Uint8Array,
  origin: Origin,
): Promise<{ stages: Stage[]; guess?: Guess | string }> {
  const { subtask, problem } = subject;
  const { inputs } = problem;
  const { generator, seed, laterSeeds } = origin;
  const known = await inputs.open?.(input, subtask);
  if (known) return { stages: [{ open: () => known, shrinkage: 'shrunk' }] };

  const guess =
    origin.guesses && (generator ?? inputs.hasValidator) ? await guessFor(generator, seed, [input]) : undefined;
  const guessed =
    typeof guess === 'object' ? await shapedInputs(guess.file, inputs, [], subtask).open!(input, subtask) : undefined;
  const byGuess: Stage[] = guessed ? [{ open: () => guessed, shrinkage: 'shrunk' }] : [];
  if (inputs.hasValidator)
    return { stages: [...byGuess, { open: (best) => openText(inputs, best), shrinkage: 'shrunk' }] };
  if (guessed || !generator) return { stages: byGuess, guess };
  return { stages: [{ open: (best) => openSeeds(generator, laterSeeds, best), shrinkage: 'more-seeds' }], guess };
}
