/** The relations between numbers that hold in every example. Where two readings fit, the stricter is taken. */
import { add, greatest, modulo, type Int } from '../../../problem/shape/integers.js';
import type { DraftField, Link } from './draft.js';

/** A bound that values never come near is more likely chance than a rule. */
export const NEAR = 0.9;
const FEWEST_FOR_PARITY = { sightings: 12, values: 4 };

const isConstant = ({ seen }: DraftField): boolean => seen.least === seen.most;

export function boundsOf(field: DraftField, { to, offset }: Link): Int[] {
  const slot = to === 'index' ? -1 : field.scope.indexOf(to);
  return field.sightings.map(({ cursor }) => add(slot < 0 ? cursor.index : cursor.values[slot]!, offset));
}

export const earlierNumbers = (field: DraftField): DraftField[] =>
  field.scope.filter(({ type, countsCases }) => type === 'integer' && !countsCases);

/** How near the values come to the bound on average, or nothing if one passes it or none comes near. */
function closenessOf(field: DraftField, link: Link): number | undefined {
  const bounds = boundsOf(field, link);
  const { ranks, depth, length } = field;
  const { most } = field.seen;
  if (!ranks.every((rank, place) => rank <= bounds[place]!)) return undefined;
  const shares = ranks.map((rank, place) =>
    rank === bounds[place] ? 1 : bounds[place]! > 0 ? Math.max(0, Number(rank) / Number(bounds[place])) : 0,
  );
  // Bits are at most their place in the list too, but 1 says that better.
  const isBetterThanPlain = bounds.some((bound) => bound < most) || most >= NEAR * Number(bounds.reduce(greatest));
  const isNear = shares.some((share) => share >= NEAR) && !isConstant(field) && isBetterThanPlain;
  const { to } = link;
  if (to !== 'index' && field.isCount) return isNear && !isConstant(to) && link.offset === 0 ? 1 : undefined;
  // A lone number beside a count, such as k beside n, is usually at most that count.
  const isPart =
    to !== 'index' && to.isCount && !length && to.depth === depth && field.seen.least >= 0 && link.offset === 0;
  return isNear || isPart ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
}

export function highLinkOf(field: DraftField): Link | undefined {
  if (field.type !== 'integer') return undefined;
  const hasIndex =
    (field.length ?? field.depth > 0) && !field.isCount && field.sightings.some(({ cursor }) => cursor.index > 2);
  const targets = [...earlierNumbers(field), ...(hasIndex ? ['index' as const] : [])];
  const links = targets.flatMap((to) => (to === 'index' ? [-1, 0, 1] : [-1, 0]).map((offset) => ({ to, offset })));
  const fitting = links
    .map((link) => ({ link, closeness: closenessOf(field, link) ?? -1 }))
    .filter(({ closeness }) => closeness >= 0);
  // A bound on values is seldom one below a number, unless they start from 0 or it is a count.
  const plausible = fitting.filter(
    ({ link: { to, offset } }) =>
      offset === 0 ||
      to === 'index' ||
      boundsOf(field, { to, offset }).some((bound, place) => bound === field.ranks[place]),
  );
  return plausible.sort((one, other) => other.closeness - one.closeness)[0]?.link;
}

/** As for a k that is at most n, and never more than 5, while n goes up to 100. */
export function staysFarBelowLink(field: DraftField): boolean {
  const { highLink, seen } = field;
  if (!highLink) return false;
  const { to, offset } = highLink;
  const largest = to === 'index' ? boundsOf(field, highLink).reduce(greatest) : add(to.seen.most, offset);
  return 2 * Number(seen.most) <= largest && seen.most > 0;
}

/** Looks only at earlier numbers on the same line, as in `l r`. */
export function lowLinkOf(field: DraftField): Link | undefined {
  if (field.type !== 'integer' || field.length || isConstant(field)) return undefined;
  const neighbours = earlierNumbers(field).filter(
    (to) =>
      field.scope.indexOf(to) >= field.lineSlot &&
      !isConstant(to) &&
      to.seen.most >= field.seen.least &&
      highLinkOf(to)?.to === highLinkOf(field)?.to,
  );
  const links = neighbours.reverse().flatMap((to) => [1, 0].map((offset) => ({ to, offset })));
  return links.find((link) => {
    const bounds = boundsOf(field, link);
    const isMet = field.ranks.some((rank, place) => rank === bounds[place]);
    return field.ranks.every((rank, place) => rank >= bounds[place]!) && (isMet || !(field.isCount || link.to.isCount));
  });
}

export function neighbourItDiffersFrom(field: DraftField): DraftField | undefined {
  const other = field.scope.length > field.lineSlot && !field.length ? field.scope.at(-1)! : undefined;
  if (!other || !field.highLink || field.lowLink || field.highLink.to !== other.highLink?.to) return undefined;
  return field.sightings.every(({ cursor }, place) => cursor.values[field.scope.length - 1] !== field.ranks[place])
    ? other
    : undefined;
}

export function parityOf({ type, ranks }: DraftField): number | undefined {
  if (
    type !== 'integer' ||
    ranks.length < FEWEST_FOR_PARITY.sightings ||
    new Set(ranks).size < FEWEST_FOR_PARITY.values
  )
    return undefined;
  const parities = new Set(ranks.map((rank) => Number(modulo(rank, 2))));
  return parities.size === 1 ? [...parities][0] : undefined;
}
