/** Exact reasoning about all the lists of whole numbers, none negative, that meet some linear inequalities. */

/** A constant, then a whole factor for each unknown. As an inequality, it says that the total is at least 0. */
export type Form = readonly number[];
/** A denominator, then a numerator for each unknown. With the denominator 0 it is a direction. */
export type Point = readonly number[];

export const plus = (one: Form, other: Form): Form => one.map((factor, index) => factor + other[index]!);
export const minus = (one: Form, other: Form): Form => one.map((factor, index) => factor - other[index]!);
export const shifted = (form: Form, amount: number): Form => form.with(0, form[0]! + amount);
export const zeroForm = (unknowns: number): Form => Array<number>(unknowns + 1).fill(0);
export const unknownForms = (unknowns: number): Form[] =>
  Array.from({ length: unknowns }, (_, index) => zeroForm(unknowns).with(index + 1, 1));

export function valueAt(form: Form, point: Point): number {
  let total = 0;
  for (let index = 0; index < form.length; index++) total += form[index]! * point[index]!;
  return total;
}

/** Among whole numbers, what is not at least 0 is at most -1. */
const opposite = (form: Form): Form => form.map((factor, index) => -factor - Number(index === 0));

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Far below the size at which sums of products would be rounded. */
const MAX_COORDINATE = 2 ** 20;

function reduced(point: Point): Point {
  const divisor = point.reduce(gcd);
  const result = point.map((coordinate) => coordinate / divisor);
  if (Math.max(...result) > MAX_COORDINATE) throw new RangeError('a corner is too large to be exact');
  return result;
}

interface Ray {
  readonly point: Point;
  /** A bit for each inequality that it meets with equality. */
  readonly tight: bigint;
}

/** A polyhedron, kept as its corners and the directions of its endless edges: the double description method. */
export class Region {
  private constructor(
    private readonly rays: readonly Ray[],
    private readonly nextBit: bigint,
  ) {}

  static everything(unknowns: number): Region {
    const nextBit = 1n << BigInt(unknowns + 1);
    const axes = [shifted(zeroForm(unknowns), 1), ...unknownForms(unknowns)];
    const rays = axes.map((point, index) => ({ point, tight: nextBit - 1n - (1n << BigInt(index)) }));
    return new Region(rays, nextBit);
  }

  get isEmpty(): boolean {
    return this.rays.every(({ point }) => point[0] === 0);
  }

  where(inequalities: readonly Form[]): Region {
    return inequalities.reduce<Region>((region, form) => (region.isEmpty ? region : region.cut(form)), this);
  }

  /** Regions that hold all the whole points of this one at which some inequality fails. */
  whereNot(inequalities: readonly Form[]): Region[] {
    const parts: Region[] = [];
    inequalities.reduce<Region>((rest, form) => {
      const inside = rest.cut(form);
      if (inside !== rest) parts.push(rest.cut(opposite(form)));
      return inside;
    }, this);
    return parts.filter((part) => !part.isEmpty);
  }

  /** A whole point well inside, or if no corner is whole, an inequality by which to cut a corner off. */
  sample(): { point: Point } | { splitBy: Form } {
    const points = this.rays.map(({ point }) => point);
    const corner = points.find(([denominator]) => denominator === 1);
    if (corner) {
      // Unequal steps avoid chance equalities, which would hold on only a thin slice of the region.
      const steps = points.filter(([denominator]) => denominator === 0);
      const walk = (point: Point, step: Point, index: number): Point =>
        point.map((coordinate, place) => coordinate + step[place]! * (11 + ((index + 3) ** 3 % 97)));
      return { point: steps.reduce(walk, corner) };
    }
    const fraction = points.find(([denominator]) => denominator! > 1)!;
    const place = fraction.findIndex((numerator) => numerator % fraction[0]! !== 0);
    const unknown = unknownForms(fraction.length - 1)[place - 1]!;
    return { splitBy: shifted(unknown, -Math.ceil(fraction[place]! / fraction[0]!)) };
  }

  private cut(form: Form): Region {
    const { rays, nextBit } = this;
    const values = rays.map(({ point }) => valueAt(form, point));
    if (values.every((value) => value >= 0)) return this;
    const kept: Ray[] = [];
    for (const [index, ray] of rays.entries()) {
      const above = values[index]!;
      if (above === 0) kept.push({ ...ray, tight: ray.tight | nextBit });
      if (above <= 0) continue;
      kept.push(ray);
      for (const [otherIndex, other] of rays.entries()) {
        const below = values[otherIndex]!;
        if (below >= 0) continue;
        // An edge joins two rays exactly when no third lies on all the faces that they share.
        const shared = ray.tight & other.tight;
        if (rays.some((third) => third !== ray && third !== other && (third.tight & shared) === shared)) continue;
        const crossing = ray.point.map((coordinate, place) => above * other.point[place]! - below * coordinate);
        kept.push({ point: reduced(crossing), tight: shared | nextBit });
      }
    }
    return new Region(kept, nextBit * 2n);
  }
}

/**
 * Proves a claim for every whole point of a region, or returns a point for which it has no proof.
 * `proofAt` gives inequalities that hold at a point, and that imply the claim wherever they hold.
 */
export function findUnproved(
  region: Region,
  proofAt: (point: Point) => readonly Form[] | undefined,
): Point | undefined {
  const open = region.isEmpty ? [] : [region];
  for (let part = open.pop(); part; part = open.pop()) {
    const sample = part.sample();
    if ('splitBy' in sample) {
      open.push(...part.whereNot([sample.splitBy]), ...part.whereNot([opposite(sample.splitBy)]));
      continue;
    }
    const proof = proofAt(sample.point);
    if (!proof) return sample.point;
    open.push(...part.whereNot(proof));
  }
  return undefined;
}
