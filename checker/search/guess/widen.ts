/** Learns the real limits of a guessed shape, by asking a validator about inputs beyond the examples. */
import { drawInput } from '../../../generators/shape/draw.js';
import { TOO_LARGE } from '../../../generators/shape/draw-fields.js';
import { Random } from '../../../problem/random.js';
import { ReadError } from '../../../problem/reader.js';
import { cellsOf, copyOf } from '../../../problem/shape/cells.js';
import {
  add,
  compareInts,
  divide,
  modulo,
  multiply,
  power,
  subtract,
  type Int,
} from '../../../problem/shape/integers.js';
import { rankOf, scalarOfRank } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { refit } from '../../../problem/shape/shrinking/refit.js';
import { ShapeError } from '../../../problem/shape/spec.js';
import type { ReportProgress } from '../../common/progress.js';
import { Refusal } from '../../common/refusal.js';
import type { Filter } from '../../packages/shape/shape-candidates.js';
import {
  dropPledge,
  dropRule,
  fieldsUnder,
  isLength,
  mayHaveSumLimit,
  repeatsUnder,
  setting,
  whileChanged,
} from './draft.js';
import type { DraftField, DraftRow, Undo } from './draft.js';
import { classesTouchedBy, fewWordsIn, ROUND_NUMBERS } from './field-types.js';
import { markedFile, shapeFileOf, type Guess } from './guess.js';
import { printDraft } from './print.js';

const LARGEST = { count: 1_000_000, value: 10n ** 18n };
/** The validator may have rules that the shape does not know, so one refusal proves little. */
const TRIES = 4;
const TRUST = { draws: 10, accepted: 3 };
const BREAKING = { draws: 60, asked: 6 };
const NEAREST_FIRST = 2;
const POWERS_OF_TWO = Array.from({ length: 56 }, (_, below) => power(2, below + 4));
const LIKELY_LIMITS = [...ROUND_NUMBERS, ...POWERS_OF_TWO].sort(compareInts);

class Widening {
  private readonly fields: DraftField[];
  /** The latest input was too large to be drawn, so the validator was not asked. */
  private wasTooLarge = false;

  constructor(
    private readonly draft: DraftRow[],
    private readonly accepts: Filter,
    private readonly onProgress: ReportProgress,
  ) {
    this.fields = fieldsUnder(draft);
  }

  /** False if the validator has a rule that the shape cannot keep, because its answers then say nothing about bounds. */
  async run(): Promise<boolean> {
    const isRanged = ({ type, exactLength, pattern }: DraftField): boolean =>
      type !== 'choice' && !exactLength && !pattern;
    const edgeEnds = repeatsUnder(this.draft).flatMap(({ graph, body }) =>
      graph ? fieldsUnder(body).slice(0, 2) : [],
    );
    for (const field of this.fields.filter(isRanged))
      Object.assign(field, { low: field.seen.least, high: field.seen.most, isCapped: false });
    if (!(await this.acceptsManyDraws()) && !(await this.acceptsAsKeywords())) return false;
    const free = this.fields.filter((field) => isRanged(field) && !edgeEnds.includes(field));
    for (const field of free.filter(isLength)) if (!field.lowLink) field.low = await this.limitOf(field, 'low');
    await this.dropChanceRelations(edgeEnds);
    // Values first, since a long list of distinct values needs room.
    for (const field of [...free.filter((one) => !isLength(one)), ...free.filter(isLength)]) {
      if (!field.lowLink) field.low = await this.limitOf(field, 'low');
      if (!field.highLink) field.high = await this.limitOf(field, 'high');
    }
    await this.findSums();
    return true;
  }

  private async acceptsManyDraws(): Promise<boolean> {
    let accepted = 0;
    for (let seed = 0; seed < TRUST.draws && accepted < TRUST.accepted; seed++) {
      const settings = { size: 8, structure: 'random', hasFewestCases: true };
      const input = this.with([], (shape) => shape.write(drawInput(shape, new Random(seed, 'seen'), settings)));
      if (input && (await this.accepts(input))) accepted++;
    }
    return accepted === TRUST.accepted;
  }

  /** The examples may hold each keyword too seldom to show that no other word is allowed. */
  private async acceptsAsKeywords(): Promise<boolean> {
    const undos = this.fields.flatMap((field) => {
      const words = field.type === 'word' && !field.exactLength && fewWordsIn(field);
      return words ? [setting(field, { type: 'choice', alphabet: words })] : [];
    });
    if (undos.length > 0 && (await this.acceptsManyDraws())) return true;
    for (const undo of undos) undo();
    return false;
  }

  /** Does the work on the shape as it is with these changes, and takes them back. Nothing if that shape has no input. */
  private with<Result>(undos: readonly Undo[], work: (shape: Shape) => Result): Result | undefined {
    this.wasTooLarge = false;
    try {
      return whileChanged(undos, () => work(shapeFileOf(this.draft).whole));
    } catch (error) {
      this.wasTooLarge = error instanceof ShapeError && error.reason.includes(TOO_LARGE.source);
      if (error instanceof ShapeError || error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** A small input in which the field has this value. A count may need more of other things than the examples had. */
  private inputWith(field: DraftField, rank: Int, seed: number): Uint8Array | undefined {
    const random = new Random(seed, 'widen');
    if (isLength(field)) {
      const others = this.fields
        .filter((other) => other.isCount && other !== field)
        .map((other) => setting(other, { high: other.high > LARGEST.count ? other.high : LARGEST.count }));
      return this.with([...others, setting(field, { low: rank, high: rank })], (shape) =>
        shape.write(drawInput(shape, random, { size: 1 + seed, hasFewestCases: true })),
      );
    }
    const isHigh = rank > field.high;
    return this.with([setting(field, isHigh ? { high: rank } : { low: rank })], (shape) => {
      const frame = copyOf(
        drawInput(shape, random, { size: 3 + 4 * seed, isFull: true, maxValue: 10, hasFewestCases: true }),
      );
      const own = shape.layout.fields.filter(({ name }) => name !== undefined)[this.fields.indexOf(field)]!;
      const cells = cellsOf(shape.layout, frame, own).sort((one, other) =>
        compareInts(rankOf(own, one.holder[one.index]!), rankOf(own, other.holder[other.index]!)),
      );
      const cell = cells.at(isHigh ? -1 : 0);
      if (cell) cell.holder[cell.index] = scalarOfRank(own, rank);
      const input = cell && shape.checked(() => refit(shape.layout, frame));
      return input &&
        cellsOf(shape.layout, input.frame, own).some(({ holder, index }) => rankOf(own, holder[index]!) === rank)
        ? input.bytes
        : undefined;
    });
  }

  private async allows(field: DraftField, rank: Int): Promise<boolean> {
    this.onProgress({ activity: `Asking the validator about ${field.name}` });
    for (
      let seed = 0, refused = 0;
      seed < 2 * TRIES && refused < (rank > 10_000 && isLength(field) ? 1 : TRIES);
      seed++
    ) {
      const input = this.inputWith(field, rank, seed);
      if (input && (await this.accepts(input))) return true;
      if (input ?? isLength(field)) refused++;
    }
    return false;
  }

  /** Tries the round numbers that statements use first, and then searches between two of them. */
  private async limitOf(field: DraftField, end: 'low' | 'high'): Promise<Int> {
    const sign = end === 'high' ? 1 : -1;
    const step = field.parity === undefined ? sign : 2 * sign;
    const unit = power(10, field.places);
    const furthest = isLength(field)
      ? end === 'high'
        ? LARGEST.count
        : 0
      : multiply(sign, multiply(LARGEST.value, unit));
    const fitted = (rank: Int): Int =>
      field.parity === undefined || modulo(rank, 2) === field.parity ? rank : subtract(rank, sign);
    // The limit of a decimal is round, and may be below 1. A search through all its digits would take long.
    const fractions = ROUND_NUMBERS.filter((one) => one < unit);
    const positive = [...fractions, ...LIKELY_LIMITS.map((one) => multiply(one, unit))];
    const likely = [...positive.toReversed().map((one) => -one), 0, ...positive].map(fitted);
    const beyond = (end === 'high' ? likely : likely.reverse()).filter(
      (one) => compareInts(one, field[end]) === sign && compareInts(one, furthest) !== sign,
    );
    let [good, bad] = [-1, beyond.length];
    let isOutOfReach = false;
    while (bad - good > 1) {
      // Most tests come near their limits, and large inputs take long to make and to validate.
      const middle = good < NEAREST_FIRST - 1 ? good + 1 : (good + bad) >> 1;
      if (await this.allows(field, beyond[middle]!)) good = middle;
      else [bad, isOutOfReach] = [middle, this.wasTooLarge];
    }
    let limit = beyond[good] ?? field[end];
    if (isOutOfReach || bad === beyond.length) {
      const mayGoOn = end === 'high' || !isLength(field);
      const isOpen = isOutOfReach ? good >= 0 : mayGoOn && (await this.allows(field, add(limit, step)));
      field.isOpen = { ...field.isOpen, [end]: isOpen };
      return limit;
    }
    if (field.type === 'decimal') return limit;
    let refused = beyond[bad]!;
    for (const guess of [add(limit, step), subtract(refused, step)]) {
      if (compareInts(guess, limit) !== sign || compareInts(guess, refused) !== -sign) continue;
      if (await this.allows(field, guess)) limit = guess;
      else refused = guess;
    }
    for (let middle; (middle = fitted(divide(add(limit, refused), 2))) !== limit && middle !== refused;) {
      if (await this.allows(field, middle)) limit = middle;
      else refused = middle;
    }
    return limit;
  }

  /** Keeps the change if some drawn inputs are valid only with it, and the validator accepts each that it is asked about. */
  private async relax(change: () => Undo): Promise<void> {
    const strict = shapeFileOf(this.draft);
    const breaking =
      this.with([change()], (shape) =>
        Array.from({ length: BREAKING.draws }, (_, seed) =>
          shape.write(
            drawInput(shape, new Random(seed, 'relax'), {
              size: 3 + (seed % 8),
              maxValue: seed % 2 === 0 ? 3 : undefined,
            }),
          ),
        ),
      )?.filter((input) => strict.whole.tryRead(input) instanceof ReadError) ?? [];
    for (const input of breaking.slice(0, BREAKING.asked)) if (!(await this.accepts(input))) return;
    if (breaking.length > 0) change();
  }

  private async dropChanceRelations(edgeEnds: readonly DraftField[]): Promise<void> {
    // Rules go first, because one may imply a relation: while a word is balanced, no input can show that its length may be odd.
    for (const field of this.fields) await this.relaxRules(field);
    for (const field of this.fields) {
      for (const pledge of field.pledges) await this.relax(() => dropPledge(field, pledge));
      for (const key of ['pattern', 'parity', 'differsFrom', 'lowLink', 'highLink'] as const) {
        const link = key === 'lowLink' || key === 'highLink' ? field[key] : undefined;
        if (link && link.offset !== 0) await this.relax(() => setting(field, { [key]: { ...link, offset: 0 } }));
        if (field[key] !== undefined && !(key === 'highLink' && field === edgeEnds[0]))
          await this.relax(() => setting(field, { [key]: undefined }));
      }
      for (const letters of field.type === 'word' ? classesTouchedBy(field.alphabet) : [])
        await this.relax(() => setting(field, { alphabet: [...new Set([...letters, ...field.alphabet])].sort() }));
    }
    for (const repeat of repeatsUnder(this.draft))
      if (!repeat.graph?.isTree) await this.relaxRules(repeat.graph ?? repeat);
  }

  private async relaxRules(owner: { rules: readonly string[] }): Promise<void> {
    for (const keyword of owner.rules) await this.relax(() => dropRule(owner, keyword));
  }

  /** Statements that limit a sum over the cases nearly always give it the limit of one case. */
  private async findSums(): Promise<void> {
    const [cases] = this.fields;
    if (cases!.high < 2) return;
    for (const field of this.fields.filter(
      (one) => mayHaveSumLimit(one, this.draft) && !one.highLink && !one.isOpen?.high && one.largestSum <= one.high,
    )) {
      const undos = [setting(cases!, { low: 2, high: 2 }), setting(field, { low: field.high })];
      const input = this.with(undos, (shape) => shape.write(drawInput(shape, new Random(0), { size: 1 })));
      field.hasSumLimit = input !== undefined && !(await this.accepts(input));
    }
  }
}

/** Nothing if the validator refuses what the guess makes. It changes the guess's draft. */
export async function widen(guess: Guess, accepts: Filter, onProgress: ReportProgress): Promise<Guess | undefined> {
  const isWidened = await new Widening(guess.draft, accepts, onProgress).run();
  return isWidened ? { ...guess, file: markedFile(printDraft(guess.draft), guess) } : undefined;
}
