/**
 * Whether a guessed shape may be used for shrinking.
 *
 * A statement may promise anything: a goal that can be reached, a sum that is a multiple of k. The generator keeps that promise, but
 * the guess does not know it. Outside the promise, two right programs may differ, and the shrinker would follow that difference
 * away from the real bug. So we count failures. If the guess's inputs fail much more often than the generator's, it misses a rule.
 */
import { drawInput } from '../../../generators/shape/draw.js';
import { Random } from '../../../problem/random.js';
import { ReadError } from '../../../problem/reader.js';
import { spansOf } from '../../../problem/shape/cells.js';
import { UsualChooser, type Chooser } from '../../../generators/shape/chooser.js';
import type { DrawSettings } from '../../../generators/shape/draw-settings.js';
import type { Int } from '../../../problem/shape/integers.js';
import type { Field, Frame, Loop } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { SHORTENING } from '../../../problem/shape/shrinking/simplify.js';
import { ShapeError } from '../../../problem/shape/spec.js';
import { unlessThrown } from '../../../problem/unless-thrown.js';
import { isSameKind, type Subject, type Trial } from '../../judging/judge/trials.js';
import type { Filter } from '../../packages/shape/shape-candidates.js';
import type { Generator } from './generator.js';
import { habitsOf } from './habits.js';

/** Of `tried` pairs of inputs, how many of each origin failed. */
export interface Tally {
  tried: number;
  byGenerator: number;
  byGuess: number;
}

interface Probe {
  /** An input of the guess, to be compared with this one of the generator's. */
  readonly make: (shape: Shape, frame: Frame, random: Random) => Uint8Array | undefined;
  /** The guess is suspect if it turns this share of the passes into failures. */
  readonly suspectShare: number;
}

const ROUNDS = { atOnce: 16, most: 96, seconds: 15, secondsOfTimeouts: 4 };
/** In standard deviations. An early stop needs more, because each look is one more chance to be unlucky. */
const CONFIDENCE = { early: 3, atEnd: 2 };
const CUTS_COMPARED = 4;
const TINY = { size: 3, draws: 300, tried: 12, leastTried: 3, leastPassingShare: 0.25 };

const draw = (shape: Shape, random: Random, settings: DrawSettings, own?: Chooser): Frame | undefined =>
  unlessThrown(ShapeError, () => drawInput(shape, random, { ...settings, structure: 'random' }, own));

const isExtent = ({ isCount, item }: Field): boolean => isCount || item.kind === 'word';

/** Plain random values, in an input with the counts of this one. More edges or rows would change how often any bug shows. */
export function withCountsOf(shape: Shape, frame: Frame, random: Random): Uint8Array | undefined {
  const { spans, size } = shape.measure(frame);
  class SameCounts extends UsualChooser {
    override count(part: Field | Loop, low: Int, high: Int): Int {
      const { least, most } = (part.kind === 'field' && spans.get(part)) || { least: size, most: size };
      return Math.max(Number(low), Math.min(Number(high), random.int(Number(least), Number(most))));
    }
  }
  const settings = { size: Infinity, structure: 'random' };
  const drawn = draw(shape, random, settings, new SameCounts(shape.layout, random, settings));
  return drawn && shape.write(drawn);
}

const PROBES: readonly Probe[] = [
  // A new input of the same counts. Its values may be spread differently, which can make an honest bug more frequent.
  { make: withCountsOf, suspectShare: 0.35 },
  // The same input with a little cut out, as the shrinker would do. That seldom brings out an honest bug.
  {
    make(shape, frame, random) {
      const cuts = [...SHORTENING[0]!(shape.layout, frame)];
      const some = Array.from({ length: cuts.length && CUTS_COMPARED }, () => shape.checked(random.pick(cuts))?.bytes);
      return some.reduce((longest, cut) => ((cut?.length ?? 0) > (longest?.length ?? 0) ? cut : longest), undefined);
    },
    suspectShare: 0.3,
  },
];

/** The pairs of one probe. Only those in which one input fails and the other passes tell the two origins apart. */
class Pairs {
  readonly tally: Tally = { tried: 0, byGenerator: 0, byGuess: 0 };
  private differing = 0;

  constructor(readonly probe: Probe) {}

  add(ownFails: boolean, guessedFails: boolean): void {
    this.tally.tried++;
    this.tally.byGenerator += Number(ownFails);
    this.tally.byGuess += Number(guessedFails);
    this.differing += Number(ownFails !== guessedFails);
  }

  /** 1 at the probe's `suspectShare`. */
  get suspicion(): number {
    const { tried, byGenerator, byGuess } = this.tally;
    return (byGuess - byGenerator) / Math.max(1, tried - byGenerator) / this.probe.suspectShare;
  }

  /** McNemar's test. */
  convicts(deviations: number): boolean {
    return this.suspicion >= 1 && this.tally.byGuess - this.tally.byGenerator >= deviations * Math.sqrt(this.differing);
  }
}

export class GuessEvidence {
  /** The generator's inputs that were tried. */
  private readonly own: { frame: Frame; fails: boolean }[] = [];
  private readonly endsAtMs: number;

  constructor(
    private readonly subject: Subject,
    private readonly failure: Trial,
    private readonly shape: Shape,
  ) {
    this.endsAtMs = performance.now() + 1000 * (failure.verdict === 'TLE' ? ROUNDS.secondsOfTimeouts : ROUNDS.seconds);
  }

  /** The counts that show a missing rule, if there are any. */
  async missedRule(generator: Generator, firstSeed: number): Promise<Tally | undefined> {
    const all = PROBES.map((probe) => new Pairs(probe));
    let open = all;
    for (let done = 0; done < ROUNDS.most && open.length > 0 && this.hasTime; done += ROUNDS.atOnce) {
      const seeds = Array.from({ length: ROUNDS.atOnce }, (_, more) => firstSeed + done + more);
      await this.subject.runner.schedule.map(seeds, (seed) => this.round(generator, seed, open));
      const convicting = open.find((pairs) => pairs.convicts(CONFIDENCE.early));
      if (convicting) return convicting.tally;
      open = open.filter(({ suspicion }) => suspicion > (done === 0 ? 0 : 0.5));
    }
    return all.find((pairs) => pairs.convicts(CONFIDENCE.atEnd))?.tally;
  }

  /**
   * Keeps out each tiny count that the generator never made, and at which every input fails: the statement probably has a
   * minimum, such as n >= 2. Also keeps out what breaks a habit of the generator. Requires: `missedRule` has run.
   */
  async plausibleInputs(): Promise<Filter> {
    const { shape, own } = this;
    const forbiddenUpTo = new Map<Field, number>();
    const tells = own.filter(({ fails }) => !fails).length >= Math.max(1, TINY.leastPassingShare * own.length);
    for (const { field, count, inputs } of tells ? this.tinyInputs() : [])
      if (await this.allFail(inputs)) forbiddenUpTo.set(field, Math.max(count, forbiddenUpTo.get(field) ?? 0));
    const failing = shape.tryRead(this.failure.data.input);
    const examples = [...own.map(({ frame }) => frame), ...(failing instanceof ReadError ? [] : [failing])];
    const keepsHabits = habitsOf(shape, examples);
    const isPlausible = (frame: Frame): boolean =>
      keepsHabits(frame) && this.leastCounts(frame).every(([field, count]) => count > (forbiddenUpTo.get(field) ?? -1));
    return (input) => {
      const frame = shape.tryRead(input);
      return Promise.resolve(frame instanceof ReadError || isPlausible(frame));
    };
  }

  private get hasTime(): boolean {
    return performance.now() < this.endsAtMs;
  }

  /** Nothing if the reference fails on the input, since the shrinker never uses such a one. */
  private async fails(input: Uint8Array | undefined): Promise<boolean | undefined> {
    const trial = input && this.hasTime ? await this.subject.tryLike(this.failure, { input }) : undefined;
    return trial && isSameKind(trial, this.failure);
  }

  private async round(generator: Generator, seed: number, open: readonly Pairs[]): Promise<void> {
    if (!this.hasTime) return;
    const input = await generator.input(seed);
    const frame = this.shape.tryRead(input);
    if (frame instanceof ReadError) return;
    const fails = await this.fails(input);
    if (fails === undefined) return;
    this.own.push({ frame, fails });
    for (const pairs of open) {
      const guessedFails = await this.fails(pairs.probe.make(this.shape, frame, new Random(seed, 'evidence')));
      if (guessedFails !== undefined) pairs.add(fails, guessedFails);
    }
    this.subject.runner.onProgress({ activity: `Found ${this.failure.verdict}; testing the guessed shape` });
  }

  private leastCounts(frame: Frame): [Field, number][] {
    return [...spansOf(this.shape.layout, frame, isExtent)].map(([field, { least }]) => [field, Number(least)]);
  }

  /** For each count below the generator's, some inputs that have it. */
  private tinyInputs(): { field: Field; count: number; inputs: Uint8Array[] }[] {
    const shown = new Map<Field, number>();
    for (const [field, count] of this.own.flatMap(({ frame }) => this.leastCounts(frame)))
      shown.set(field, Math.min(count, shown.get(field) ?? Infinity));
    const groups: ReturnType<typeof this.tinyInputs> = [];
    for (let index = 0; index < TINY.draws; index++) {
      const frame = draw(this.shape, new Random(0, 'tiny', index), { size: TINY.size + 1 });
      for (const [field, count] of frame ? this.leastCounts(frame) : []) {
        if (count > TINY.size || count >= (shown.get(field) ?? 0)) continue;
        const group = groups.find((one) => one.field === field && one.count === count);
        if (!group) groups.push({ field, count, inputs: [this.shape.write(frame!)] });
        else if (group.inputs.length < TINY.tried) group.inputs.push(this.shape.write(frame!));
      }
    }
    return groups;
  }

  private async allFail(inputs: readonly Uint8Array[]): Promise<boolean> {
    let failed = 0;
    for (const input of inputs) {
      const fails = await this.fails(input);
      if (fails === false) return false;
      if (fails) failed++;
    }
    return failed >= TINY.leastTried;
  }
}
