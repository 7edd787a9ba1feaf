/** Draws whole inputs. If the shape's limits are not met, it tries again with less and less of what the settings ask for. */
import type { Random } from '../../problem/random.js';
import { MAX_TOKENS } from '../../problem/shape/layout.js';
import type { Frame } from '../../problem/shape/layout.js';
import type { Obstacle } from '../../problem/shape/obstacles.js';
import type { Shape } from '../../problem/shape/shape.js';
import { ShapeError } from '../../problem/shape/spec.js';
import type { Chooser } from './chooser.js';
import { TOO_LARGE, type DrawBudget } from './draw-fields.js';
import type { DrawSettings } from './draw-settings.js';
import { Drawing, retryBudget, TRIES_AS_ASKED } from './drawing.js';

const TRIES = { longAsAsked: 2, withinSize: 60, file: 240 };
const LAST_RESORT = { timesSmaller: 30, work: MAX_TOKENS / 2 };
/** Where a small input is asked for, the search for one ends sooner. */
const SMALL = { size: 100, tries: 8, work: MAX_TOKENS / 4 };
const UNEVEN_CHANCE = 0.3;

/** First smaller and smaller sizes. Then larger ones, because some limits can be met only above the size. */
function sizeOfTry(size: number, tries: number): number {
  if (tries < TRIES.withinSize) return Math.ceil(size * 0.75 ** Math.max(0, tries - 4));
  const beyond = tries - TRIES.withinSize;
  return Math.min(size, 100) + Math.ceil(beyond / 4) + Math.floor(1.1 ** (beyond - 40));
}

/** With even shares of a sum, a large case never comes before small ones. Settings that ask for a certain input get even shares. */
function unevenShares(random: Random, settings: DrawSettings): Pick<DrawBudget, 'keptForEach'> {
  const { isFull, hasMostCases, edge } = settings;
  if (isFull === true || hasMostCases === true || edge) return {};
  const aside = random.aside('shares');
  return aside.chance(UNEVEN_CHANCE) ? { keptForEach: aside.int(0, 2) } : {};
}

function commonest(obstacles: readonly Obstacle[]): Obstacle {
  const timesOf = ({ source }: Obstacle): number => obstacles.filter((other) => other.source === source).length;
  return obstacles.toSorted((one, other) => timesOf(other) - timesOf(one))[0]!;
}

/**
 * `own` takes the place of the usual chooser.
 * Throws a `ShapeError` that names the limit which was most often in the way, if it finds no input.
 */
export function drawInput(
  { layout, hasCounts, largestSize }: Shape,
  random: Random,
  settings: DrawSettings,
  own?: Chooser,
): Frame {
  const drawing = new Drawing(layout, random, settings, own);
  const { fields } = drawing;
  let size = Math.min(settings.size, MAX_TOKENS);
  const maxValue = Math.min(hasCounts ? Infinity : settings.size, settings.maxValue ?? Infinity);
  const budget: DrawBudget = { size, maxValue, tokens: MAX_TOKENS / 2, isRetry: false };
  const obstacles: Obstacle[] = [];
  let hasRetreated = false;
  for (let tries = 0; tries < TRIES.file && fields.work < drawing.mostWork; tries++) {
    const failures = obstacles.filter((obstacle) => obstacle !== TOO_LARGE).length;
    const isAsAsked = failures < TRIES_AS_ASKED;
    const frame = drawing.attempt(
      isAsAsked
        ? { ...budget, size, ...(tries === 0 && !own && unevenShares(random, settings)) }
        : retryBudget(budget, failures, sizeOfTry(size, failures)),
    );
    if (frame && (!isAsAsked || hasRetreated)) settings.onRetreat?.(commonest(obstacles));
    if (frame) return frame;
    obstacles.push(fields.obstacle);
    const isTooLarge = fields.obstacle === TOO_LARGE;
    if (!isTooLarge && hasCounts) size = Math.min(size, largestSize);
    // A try that was long, or too long, is followed by a smaller one, so that the tries together stay bounded.
    if (isTooLarge || (fields.tokens > MAX_TOKENS / 40 && failures >= TRIES.longAsAsked)) {
      size = Math.ceil(size * 0.6);
      hasRetreated ||= !isTooLarge;
    }
    if (settings.size <= SMALL.size && tries >= SMALL.tries && fields.work > SMALL.work) break;
    // Large tries may use up all the work, and that does not show that there is no input.
    if (fields.work >= drawing.mostWork && Math.min(size, largestSize) > LAST_RESORT.timesSmaller) {
      size = Math.ceil(Math.min(size, largestSize) / LAST_RESORT.timesSmaller);
      drawing.mostWork = fields.work + LAST_RESORT.work;
      hasRetreated = true;
    }
  }
  const { source, at } = commonest(obstacles);
  throw new ShapeError(`no input was found that meets the limits. Most tries failed on this: ${source}`, at);
}
