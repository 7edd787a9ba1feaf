/** Chooses how a failing input is taken apart for the shrinker. */
import { ReadError } from '../../../problem/reader.js';
import { HelperFault } from '../../judging/judge/helper.js';
import type { Subject, Trial } from '../../judging/judge/trials.js';
import { acceptedBy, type Candidate } from '../../judging/package.js';
import type { Guess } from '../guess/guess.js';
import type { SavedGuess } from '../guess/saved-guess.js';
import { shapeCandidate, type Filter } from '../../packages/shape/shape-candidates.js';
import { shapedInputs } from '../../packages/shape/shaped-inputs.js';
import type { Shape } from '../../../problem/shape/shape.js';
import type { Generator } from './generator.js';
import { GuessEvidence, type Tally } from './guess-evidence.js';
import type { Stage } from './refine.js';
import { openSeeds } from './seed-candidates.js';
import { openText } from './text-candidates.js';

export interface FailureOrigin {
  readonly generator?: Generator;
  /** The first seed of the whole search, and those that follow the one that failed. */
  readonly seed: number;
  readonly laterSeeds: readonly number[];
  readonly guesses: boolean;
  readonly savedGuess?: SavedGuess;
}

export interface ShrinkPlan {
  readonly stages: readonly Stage[];
  /** The guessed shape that is used for shrinking, if no validator confirms the result. A string says why no shape was found. */
  readonly guess?: Guess | string;
  /** A shape was guessed, but these counts show that it misses a rule. */
  readonly missedRule?: Tally;
  /** Shrinking keeps to what the examples of a saved guess showed. */
  readonly isWithinExamples?: boolean;
}

/** The shape of a generator's inputs and of these others, or why none was found. */
export async function guessFor(
  generator: Generator | undefined,
  seed: number,
  others: readonly Uint8Array[] = [],
): Promise<Guess | string> {
  const { guessShape } = await import('../guess/guess.js');
  const examples = await (generator?.examples(seed) ?? Promise.resolve([])).catch((error: unknown) => {
    if (error instanceof HelperFault) return error.message;
    throw error;
  });
  return typeof examples === 'string'
    ? examples
    : guessShape([...examples, ...others.map((input) => ({ name: 'the failing input', input }))]);
}

function openWithin(shape: Shape, bytes: Uint8Array, passes: Filter): Candidate | undefined {
  const frame = shape.tryRead(bytes);
  return frame instanceof ReadError ? undefined : shapeCandidate(shape, { frame, bytes }, passes);
}

const stagesOf = (candidate: Candidate | undefined): Stage[] =>
  candidate ? [{ open: () => candidate, shrinkage: 'shrunk' }] : [];

export async function planShrinking(subject: Subject, failure: Trial, origin: FailureOrigin): Promise<ShrinkPlan> {
  const { subtask, problem } = subject;
  const { inputs } = problem;
  const { input } = failure.data;
  const { generator, seed, laterSeeds, savedGuess } = origin;
  const bySeeds: Stage[] = generator
    ? [{ open: (best) => openSeeds(generator, laterSeeds, best), shrinkage: 'more-seeds' }]
    : [];
  if (savedGuess) {
    const shape = savedGuess.seen.whole;
    const missedRule = generator && (await new GuessEvidence(subject, failure, shape).missedRule(generator, seed));
    if (missedRule) return { stages: bySeeds, missedRule };
    // A failure that is like the examples must not be shrunk into one that the statement may forbid.
    const withinExamples = openWithin(shape, input, acceptedBy(inputs, subtask));
    if (withinExamples) return { stages: stagesOf(withinExamples), isWithinExamples: true };
  }
  const known = await inputs.open?.(input, subtask);
  if (known || !(inputs.hasValidator || generator)) return { stages: stagesOf(known) };

  const guess = origin.guesses ? await guessFor(generator, seed, [input]) : undefined;
  if (inputs.hasValidator) {
    // A guessed shape suggests smaller inputs, and the validator checks them. Blind edits follow, in case the guess was too strict.
    const guessed =
      typeof guess === 'object' ? await shapedInputs(guess.file, inputs, [], subtask).open!(input, subtask) : undefined;
    return { stages: [...stagesOf(guessed), { open: (best) => openText(inputs, best), shrinkage: 'shrunk' }] };
  }
  // Nothing but the two programs can tell whether the guess is right. If it is not, only the generator makes valid inputs.
  if (typeof guess !== 'object') return { stages: bySeeds, guess };
  const evidence = new GuessEvidence(subject, failure, guess.file.whole);
  const missedRule = await evidence.missedRule(generator!, seed);
  if (missedRule) return { stages: bySeeds, missedRule };
  return { stages: stagesOf(openWithin(guess.file.whole, input, await evidence.plausibleInputs())), guess };
}
