/** Finds a free place beside each line of a chart for its name. All is in pixels. */

export type Point = readonly [x: number, y: number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface LabelledLine {
  readonly points: readonly Point[];
  /** Of its label. */
  readonly width: number;
  readonly height: number;
}

export interface Label {
  readonly box: Box;
  /** From the line to the nearest point of the box. */
  readonly leader: readonly [Point, Point];
}

const TRACE_STEP = 5;
const MAX_ANCHORS = 24;
const CLEARANCE = 4;
const DISTANCES = [10, 22, 38, 58, 85, 120, 170];
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Point => [x, y])).filter(([x, y]) => x || y);
/** What each fault costs, as a length of leader. */
const COSTS = { coveredPoint: 25, crossedPoint: 6, unclearAnchor: 45, farFromEnd: 20, crossedLabel: 200 };

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const distance = (one: Point, other: Point): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

const touches = ({ left, top, right, bottom }: Box, [x, y]: Point): boolean =>
  x > left - CLEARANCE && x < right + CLEARANCE && y > top - CLEARANCE && y < bottom + CLEARANCE;

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.right + CLEARANCE &&
  other.left < one.right + CLEARANCE &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** Points all along a line, close together. */
function trace(points: readonly Point[]): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.max(1, Math.round(distance(from, to) / TRACE_STEP));
    return Array.from({ length: steps }, (_, step): Point => {
      const share = (step + 1) / steps;
      return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    });
  });
}

function labelsAround(anchor: Point, { width, height }: LabelledLine, frame: Box): Label[] {
  const [x, y] = anchor;
  return DISTANCES.flatMap((away) =>
    DIRECTIONS.map(([across, down]): Label => {
      const left = clamp(x + across * away + ((across - 1) * width) / 2, frame.left, frame.right - width);
      const top = clamp(y + down * away + ((down - 1) * height) / 2, frame.top, frame.bottom - height);
      const box = { left, top, right: left + width, bottom: top + height };
      return { box, leader: [anchor, [clamp(x, left, box.right), clamp(y, top, box.bottom)]] };
    }),
  );
}

/** `others` are the points of the other lines and of the leaders so far. */
function bestLabel(line: LabelledLine, others: readonly Point[], taken: readonly Box[], frame: Box): Label | undefined {
  const own = trace(line.points).reverse();
  const ink = [...own, ...others];
  const nearOthers = (point: Point, reach: number): boolean => others.some((other) => distance(point, other) < reach);
  let best: { label?: Label; cost: number } = { cost: Infinity };
  for (let index = 0; index < own.length; index += Math.ceil(own.length / MAX_ANCHORS)) {
    const anchor = own[index]!;
    const anchorCost = (COSTS.farFromEnd * index) / own.length + (nearOthers(anchor, 7) ? COSTS.unclearAnchor : 0);
    for (const label of labelsAround(anchor, line, frame)) {
      let cost = anchorCost + distance(...label.leader);
      if (cost >= best.cost || taken.some((box) => overlap(box, label.box))) continue;
      cost += COSTS.coveredPoint * ink.filter((point) => touches(label.box, point)).length;
      if (cost >= best.cost) continue;
      for (const point of trace(label.leader)) {
        if (nearOthers(point, CLEARANCE)) cost += COSTS.crossedPoint;
        if (taken.some((box) => touches(box, point))) cost += COSTS.crossedLabel;
      }
      if (cost < best.cost) best = { label, cost };
    }
  }
  return best.label;
}

/** Labels stay in the frame and never overlap. A line has none if it has no points, or if no room is left. */
export function placeLabels(lines: readonly LabelledLine[], frame: Box): (Label | undefined)[] {
  const traces = lines.map(({ points }) => trace(points));
  const labels: (Label | undefined)[] = lines.map(() => undefined);
  // A short line has the fewest places to choose from.
  const order = [...lines.keys()].sort((one, other) => traces[one]!.length - traces[other]!.length);
  for (const index of order) {
    const placed = labels.filter((label) => label !== undefined);
    const others = [...traces.toSpliced(index, 1).flat(), ...placed.flatMap(({ leader }) => trace(leader))];
    const taken = placed.map(({ box }) => box);
    labels[index] = bestLabel(lines[index]!, others, taken, frame);
  }
  return labels;
}
