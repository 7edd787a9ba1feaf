import type { CaseWords } from '../../../checker/judging/package.js';
import type { Coverage } from '../../../checker/search/stress/coverage.js';
import type { Sanitizers } from '../../../checker/search/stress/sanitizers.js';
import type { Tally } from '../../../checker/search/stress/guess-evidence.js';
import { isSample, shrinkageOf, type Counterexample } from '../../../checker/search/stress/stress.js';
import { abridge, counted, formatAmount } from '../../../problem/text.js';
import { indented } from './layout.js';
import { printable } from './printable.js';
import { paint, paintVerdict } from './style.js';

/** A text of up to `lines` lines is shown whole. A longer one is cut, because nobody reads more than its start. */
const ORDINARY = { lines: 60, linesOfLonger: 20, characters: 8000, charactersOfLine: 240 };
/** A generator is suspect if, on average, it made each input this many times. */
const SUSPECT_REPEATS = 10;

const SHRINKAGE: Readonly<Record<ReturnType<typeof shrinkageOf>, string>> = {
  smallest: 'No smaller input fails.',
  shrunk: 'The judge could not shrink it any further.',
  'within-examples':
    "It was shrunk only as far as the shape's examples go. To shrink it further, correct the shape and delete its first line.",
  guessed: "It is a smaller version of one of the generator's inputs.",
  'more-seeds':
    'It is the smallest failing input that the generator made. To shrink it further, add --shape or --validator.',
  'cut-short': 'Shrinking was cut short, so a smaller input may fail too.',
  none: 'It was not shrunk. To shrink it, add --generator, --shape or --validator.',
};

const FLAKY =
  'The failure is flaky: the same input did not fail in the same way again. Look for uninitialised memory, a bad index ' +
  '(--sanitize finds those), randomness, or a running time close to the limit.';

/** "every board up to 15 cells, and 210,000 larger ones" */
function describeCases(coverage: Coverage, cases: CaseWords, isWhole: boolean): string {
  const { completeUpTo } = coverage;
  const larger = completeUpTo === undefined ? coverage.cases : coverage.casesLargerThan(completeUpTo);
  if (!isWhole || larger === coverage.cases) return counted(coverage.cases, cases.noun);
  const every = [`every ${cases.noun} up to ${formatAmount(completeUpTo!)} ${cases.unit}`, cases.enumerationScope]
    .filter(Boolean)
    .join(' ');
  return larger === 0 ? every : `${every}, and ${counted(larger, 'larger one')}`;
}

export function describeCoverage(coverage: Coverage, cases: CaseWords | undefined, isWhole: boolean): string {
  const inputs = coverage.describeInputs();
  return cases ? `${describeCases(coverage, cases, isWhole)}, in ${inputs}` : inputs;
}

const MODEL_LIMITS = {
  slow: ' With larger sizes or values, the reference is too slow.',
  crash: ' With larger sizes or values, the reference crashes.',
};
const LONGEST_QUOTED_ANSWER = 40;

const refusalNotes = ({ refused, replaced, refusedAtLimits, largestRuns }: Coverage): (string | false)[] => [
  refused > 0 && `The validator refused ${counted(refused, 'more input')} made from the shape.`,
  replaced > 0 && 'In their place, valid inputs were changed a little.',
  refusedAtLimits > 0 && largestRuns === 0 && 'The validator refused every input at the limits, so none was tried.',
];

/** How far a search went, and what it left out. `reach` is what the model says of that. */
export function coverageNotes(coverage: Coverage, reach?: readonly string[]): string[] {
  const { answeredSize, modelLimit, largestRuns, runs, compared, onlyAnswer } = coverage;
  const unchecked = runs - compared;
  const isWhole = largestRuns > 0 && unchecked === 0;
  const answer = onlyAnswer && compared > 1 ? Buffer.from(onlyAnswer).toString().trim().replace(/\s+/g, ' ') : '';
  return [
    ...(reach ?? []),
    reach === undefined &&
      answeredSize !== undefined &&
      `Answers were compared on sizes up to ${formatAmount(answeredSize)}.${modelLimit && !isWhole ? MODEL_LIMITS[modelLimit] : ''}`,
    ...refusalNotes(coverage),
    largestRuns > unchecked && `Answers were compared on ${counted(largestRuns - unchecked, 'input')} at the limits.`,
    unchecked > 0 && `On ${counted(unchecked, 'input')} at the limits, only time, memory and crashes were checked.`,
    answer !== '' &&
      `Every input had the same answer, "${printable(abridge(answer, LONGEST_QUOTED_ANSWER))}". Other answers were never tested.`,
  ].filter((line) => line !== false);
}

/** The same for a search with no reference. `checker` is the only program that saw the outputs, if any did. */
export function uncheckedNotes(
  coverage: Coverage,
  { samples, checker, sanitizers }: { samples: number; checker?: string; sanitizers?: Sanitizers },
): string[] {
  const { largestRuns, hasSeenOutput } = coverage;
  const beyondSamples = samples > 0 ? `, except on ${counted(samples, 'sample')}` : '';
  return [
    `Answers were not ${checker ? 'compared with right ones' : 'checked'}${beyondSamples}, so the solution may still be wrong. To find wrong answers, add --reference.`,
    checker !== undefined &&
      `${printable(checker)} accepted every output. It got that same output as the right answer, so it could not notice a better one.`,
    !hasSeenOutput && 'The solution never printed anything.',
    largestRuns > 0 && `Of the inputs, ${formatAmount(largestRuns)} had the largest size that the shape allows.`,
    ...refusalNotes(coverage),
    sanitizers !== undefined &&
      (sanitizers.obstacle === undefined
        ? `The sanitizers found no bad index or overflow in ${counted(sanitizers.runs, 'run')}.${sanitizers.unfinished > 0 ? ` They could not finish ${sanitizers.unfinished} more.` : ''}`
        : printable(
            `The sanitizers were not used: ${sanitizers.obstacle}. So a bad index or an overflow may be unnoticed.`,
          )),
  ].filter((line) => line !== false);
}

const UNREACHED = { shown: 8, characters: 100 };

/** A bug may hide in a line that no input reached. `unreached` is null where that is not known. */
export function watchingView(
  solution: string,
  { watched, tooLongToWatch }: Coverage,
  unreached: readonly number[] | null,
  source: string,
): string[] {
  const name = printable(solution);
  const which = `A copy of ${name} was watched on ${counted(watched, 'input')}`;
  if (!unreached) {
    if (tooLongToWatch > watched)
      return [
        `${name} takes too many steps to be watched, even on small inputs. So its rare branches may be untested.`,
      ];
    return [
      `It is not known which lines of ${name} were reached: ${watched > 0 ? `a copy was watched on only ${counted(watched, 'input')}` : 'no copy of it was watched in that time'}.`,
    ];
  }
  if (unreached.length === 0) return [`${which}, and they reached every line.`];
  const texts = source.split('\n');
  const width = String(Math.max(...unreached)).length;
  const more = unreached.length - UNREACHED.shown;
  return [
    `${which}, mostly small ones. None of them reached ${unreached.length === 1 ? 'this line, so check it' : 'these lines, so check them'} yourself:`,
    ...unreached
      .slice(0, UNREACHED.shown)
      .map(
        (line) =>
          `  ${String(line).padStart(width)}  ${printable(abridge(texts[line - 1]!.trim(), UNREACHED.characters))}`,
      ),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ];
}

export function repetitionWarning(generator: string, { runs, distinct }: Coverage): string | undefined {
  const advice = 'Does it use the seed that it gets as an argument?';
  if (distinct === 1 && runs > 1)
    return `Warning: the generator ${generator} made the same input for all ${formatAmount(runs)} seeds. ${advice}`;
  if (runs === 0 || runs < SUSPECT_REPEATS * distinct) return undefined;
  return `Warning: the generator ${generator} made only ${formatAmount(distinct)} different inputs for ${formatAmount(runs)} seeds. ${advice} If it does, let it make larger inputs.`;
}

export function missedRuleView({ tried, byGenerator, byGuess }: Tally): string[] {
  return [
    'The judge guessed a shape for the inputs, but did not shrink by it, because it seems to miss a rule of the statement.',
    `In a sample of ${tried} inputs from each, your solution fails on ${byGenerator} from the generator, but on ${byGuess} from the guess.`,
  ];
}

function shortened(all: readonly string[]): string[] {
  const shown = all.slice(0, all.length > ORDINARY.lines ? ORDINARY.linesOfLonger : undefined);
  const isTooWide = shown.join('').length > ORDINARY.characters;
  return [
    ...shown.map((line) => (isTooWide ? abridge(line, ORDINARY.charactersOfLine) : line)),
    ...(all.length > shown.length ? [`(${counted(all.length - shown.length, 'more line')})`] : []),
  ];
}

function block(title: string, bytes: Uint8Array, mayShorten = true): string[] {
  const all = Buffer.from(bytes).toString().replace(/\n$/, '').split('\n');
  const shown = (mayShorten ? shortened(all) : all).map((line) => `  ${printable(line.trimEnd())}`.trimEnd());
  return [paint('bold', title), ...(bytes.length === 0 ? ['  (nothing)'] : shown)];
}

/** Only the statement can say whether an input unlike every example is valid, so that failure is a question. */
export const unreadView = (title: string, unread: readonly string[]): string[] =>
  unread.length === 0 ? [] : [title, ...unread.map((sentence) => `  - ${printable(sentence)}`)];

function headline(solution: string, found: Counterexample, unread: readonly string[]): string[] {
  const claim = `${paint('bold', printable(solution))} gets ${paintVerdict(found.verdict)}`;
  const remark = found.flaky ? FLAKY : SHRINKAGE[shrinkageOf(found)];
  if (isSample(found))
    return [`${claim} on the sample ${printable(found.sample!.name)}.${found.flaky ? ` ${FLAKY}` : ''}`];
  if (found.novelties.length === 0 && unread.length > 0)
    return [`Does the statement allow this input? If it does, ${claim} on it. ${remark}`];
  if (found.novelties.length === 0)
    return found.isWithinExamples && !found.isGenerated
      ? [`The shape is a guess, so check that the statement allows this input. If it does, ${claim} on it. ${remark}`]
      : [`${claim} on this input. ${remark}`];
  return [
    `Does the statement allow this input? If it does, ${claim} on it. ${remark}`,
    'It is unlike the examples that the shape was guessed from:',
    ...found.novelties.map((clause) => `  ${printable(clause)}`),
  ];
}

/** An input that is not saved is shown whole, because the screen has the only copy. */
export function counterexampleView(
  solution: string,
  found: Counterexample,
  { isSaved = true, answersAreOutputs = true, unread = [] as readonly string[] } = {},
): string[] {
  const expected = found.isAnswered
    ? block('Expected', found.data.answer)
    : [paint('bold', 'Expected'), '  (not known: the input is too large for the reference)'];
  return [
    ...(found.sample && !isSample(found)
      ? [printable(`${solution} fails the sample ${found.sample.name}. The input below was made from it.`)]
      : []),
    ...headline(solution, found, unread),
    ...(isSample(found) ? [] : unreadView('Check it against what was not understood:', unread)),
    '',
    ...block('Input', found.data.input, isSaved),
    ...(answersAreOutputs ? expected : []),
    // What a solution sends through a manager's pipes is not kept, so "nothing" would be untrue.
    ...(answersAreOutputs || found.run.output.length > 0 ? block('Your output', found.run.output) : []),
    paint('bold', 'Why'),
    ...indented(printable(found.message)),
    ...(found.working.length > 0 ? [paint('bold', 'Working'), ...indented(printable(found.working.join('\n')))] : []),
  ];
}
