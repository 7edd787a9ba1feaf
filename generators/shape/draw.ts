/** Draws whole inputs. A part that cannot meet the shape's limits is drawn again, a bounded number of times. */
import type { Random } from '../../problem/random.js';
import type { Shape } from '../../problem/shape/shape.js';
import {
  FieldDrawer,
  SumShares,
  TOO_LARGE,
  withinShare,
  type DrawSettings,
  type Obstacle,
  type Room,
} from './draw-fields.js';
import { drawEdges, structuresOf } from './draw-graphs.js';
import { graphFault } from '../../problem/shape/graph-faults.js';
import { INDEX_REGISTER, looksLikeEnd, MAX_TOKENS } from '../../problem/shape/layout.js';
import type {
  Block,
  Branch,
  Either,
  Field,
  Frame,
  Layout,
  Loop,
  Registers,
  Scalar,
} from '../../problem/shape/layout.js';
import { addToSums } from '../../problem/shape/conditions.js';
import { ShapeError } from '../../problem/shape/spec.js';
import { Table, tableFields, type TableField } from '../../problem/shape/table.js';
import { writeBlock } from '../../problem/shape/write.js';

const TRIES = { turn: 24, asAsked: 4, withinSize: 60, file: 240 };
const MAX_WORK = 3 * MAX_TOKENS;
const UNEVEN_CHANCE = 0.3;
const RETRY_MAGNITUDES = [Infinity, 3, Infinity, 100];

class Drawing {
  readonly fields: FieldDrawer;
  private readonly registers: Registers;
  private place = { index: 0, length: 1 };

  constructor(
    private readonly layout: Layout,
    private readonly random: Random,
    private readonly settings: DrawSettings,
  ) {
    this.registers = [...layout.registers];
    this.fields = new FieldDrawer(random, settings, this.registers);
  }

  file(room: Room): Frame | undefined {
    this.layout.registers.forEach((value, register) => (this.registers[register] = value));
    this.fields.tokens = 0;
    this.fields.forgetStructures();
    return this.block(this.layout.block, room);
  }

  /** `frame` may hold the first values already. */
  private block(block: Block, room: Room, frame: Frame = []): Frame | undefined {
    const { fields, registers } = this;
    for (let place = 0; place < frame.length; place++) {
      const field = block[place] as Field;
      if (!fields.take(field, frame[place] as Scalar)) return undefined;
      if (field.conditions.length > 0) addToSums(field.conditions, registers);
    }
    while (frame.length < block.length) {
      const part = block[frame.length]!;
      let value: Frame[0] | undefined = 0;
      if (part.kind === 'field')
        value = part.length ? fields.list(part, room) : fields.scalar(part, room, this.place.index, this.place.length);
      else if (part.kind === 'loop') value = this.loop(part, room);
      else if (part.kind === 'either') value = this.either(part, room);
      else if (part.condition.holds(registers)) addToSums([part.condition], registers);
      else return fields.fail(part.condition);
      if (value === undefined) return undefined;
      frame.push(value);
    }
    return frame;
  }

  /** Returns a function that takes back what has been drawn since. */
  private checkpoint(): () => void {
    const { tokens } = this.fields;
    const registers = [...this.registers];
    return () => {
      this.fields.tokens = tokens;
      registers.forEach((value, register) => (this.registers[register] = value));
    };
  }

  private either(either: Either, room: Room): Branch | undefined {
    const { branches } = either;
    const first =
      this.settings.steering?.branch(either, this.place.index, this.place.length) ??
      this.random.int(0, branches.length - 1);
    const goBack = this.checkpoint();
    for (let step = 0; step < branches.length; step++) {
      const choice = (first + step) % branches.length;
      const frame = this.block(branches[choice]!, room);
      if (frame) return { choice, frame };
      goBack();
    }
    return undefined;
  }

  /** A turn must not repeat one where they are distinct, nor look like the end of its loop. */
  private fitsLoop(loop: Loop, turn: Frame, seen: Set<string>): boolean {
    if (loop.count && !loop.isDistinct) return true;
    const text = writeBlock(loop.body, turn);
    const fits = loop.isDistinct ? seen.size < seen.add(text).size : !looksLikeEnd(loop, text);
    if (!fits)
      this.fields.fail({
        source: loop.isDistinct ? 'distinct rows' : 'a case must not be empty or look like the last line',
        at: loop.at,
      });
    return fits;
  }

  private turn(loop: Loop, room: Room, seen: Set<string>, from?: number, to?: number): Frame | undefined {
    const { fields } = this;
    // Most turns have nothing to take back, and there may be a million of them.
    const goBack = loop.hasCounts || loop.sumRegisters.length > 0 ? this.checkpoint() : undefined;
    for (let tries = 0; tries < TRIES.turn && fields.work < MAX_WORK; tries++) {
      if (loop === this.layout.cases && loop.hasCounts) fields.forgetStructures();
      const inner = tries === 0 ? room : retryRoom(room, tries, Math.ceil(room.size * 0.6 ** (tries - 1)));
      const turn = this.block(loop.body, inner, from === undefined ? [] : tries % 2 === 0 ? [from, to!] : [to!, from]);
      if (turn && this.fitsLoop(loop, turn, seen)) {
        // After a thing that took more than its share, the next ones are meant to be small.
        if (loop.hasCounts && tries >= TRIES.asAsked && room.keptForEach === undefined)
          this.settings.onRetreat?.(fields.obstacle);
        return turn;
      }
      goBack?.();
      fields.work++;
    }
    return undefined;
  }

  private loop(loop: Loop, room: Room): Table | Frame[] | undefined {
    const { fields, registers } = this;
    const { graph, at } = loop;
    const length = Number(loop.count?.evaluate(registers) ?? fields.count(loop, 1, Infinity, room));
    const vertices = Number(graph?.vertices.evaluate(registers) ?? 0);
    if (!(length >= 0 && vertices >= 0)) return fields.fail({ source: 'a count must not be negative', at });
    if (fields.tokens + length * (graph ? 2 : 1) > MAX_TOKENS || vertices > MAX_TOKENS) return fields.fail(TOO_LARGE);
    const { steering } = this.settings;
    const ends =
      graph &&
      (steering
        ? steering.edges(loop, vertices, length)
        : drawEdges(graph, vertices, length, fields.structureAmong(structuresOf(graph)), this.random));
    if (graph && !ends) return fields.fail({ source: 'the number of edges that such a graph can have', at });
    fields.tokens += ends ? 2 * length : 0;
    fields.work += ends ? 2 * length : 0;

    const plain = loop.count && tableFields(loop, length, registers);
    return plain ? this.table(plain, length, room, ends) : this.turns(loop, length, room, ends);
  }

  private table(
    plain: readonly TableField[],
    length: number,
    room: Room,
    ends: readonly Float64Array[] = [],
  ): Table | undefined {
    const columns = [...ends];
    for (const { field, low, high } of plain.slice(ends.length)) {
      const column = this.fields.column(field, low, high, room, length);
      if (!column) return undefined;
      columns.push(column);
    }
    return new Table(columns);
  }

  private turns(loop: Loop, length: number, room: Room, ends?: readonly Float64Array[]): Frame[] | undefined {
    const { fields, registers } = this;
    const { graph, at } = loop;
    const [outerPlace, outerIndex, tokensBefore] = [this.place, registers[INDEX_REGISTER]!, fields.tokens];
    const place = { index: 0, length };
    const inner = withinShare(room, length);
    const shares = new SumShares(registers, loop.sumRegisters, room);
    const seen = new Set<string>();
    const turns: Frame[] = [];
    for (let index = 0; index < length; index++) {
      this.place = place;
      place.index = index;
      registers[INDEX_REGISTER] = index + 1;
      shares.allowNext(length - index);
      const turn = this.turn(loop, inner, seen, ends?.[0]![index], ends?.[1]![index]);
      if (!turn) break;
      turns.push(turn);
      // Rows of a fixed width, as in a grid, show at once that there are too many of them.
      if (index > 0 || loop.hasCounts || (fields.tokens - tokensBefore) * length <= 2 * MAX_TOKENS) continue;
      fields.fail(TOO_LARGE);
      break;
    }
    shares.end();
    this.place = outerPlace;
    registers[INDEX_REGISTER] = outerIndex;
    if (turns.length < length) return undefined;
    // A retry may have turned an edge round.
    const fault = graph?.isDirected ? graphFault(graph, Number(graph.vertices.evaluate(registers)), turns) : undefined;
    return fault ? fields.fail({ source: 'the kind of graph, together with the rules on its edges', at }) : turns;
  }
}

function retryRoom(room: Room, tries: number, size: number): Room {
  const magnitude = tries < 4 ? room.magnitude : RETRY_MAGNITUDES[tries % RETRY_MAGNITUDES.length]!;
  return { ...room, size: Math.max(1, size), magnitude, isRetry: true };
}

/** First smaller and smaller sizes. Then larger ones, because some limits can be met only above the size. */
function sizeOfTry(size: number, tries: number): number {
  if (tries < TRIES.withinSize) return Math.ceil(size * 0.75 ** Math.max(0, tries - 4));
  const beyond = tries - TRIES.withinSize;
  return Math.min(size, 100) + Math.ceil(beyond / 4) + Math.floor(1.1 ** (beyond - 40));
}

/** With even shares of a sum, a large case never comes before small ones. Settings that ask for a certain input get even shares. */
function unevenShares(random: Random, settings: DrawSettings): Pick<Room, 'keptForEach'> {
  const { isFull, hasMostCases, steering, edge } = settings;
  if (isFull === true || hasMostCases === true || steering || edge) return {};
  const aside = random.aside('shares');
  return aside.chance(UNEVEN_CHANCE) ? { keptForEach: aside.int(0, 2) } : {};
}

function commonest(obstacles: readonly Obstacle[]): Obstacle {
  const timesOf = ({ source }: Obstacle): number => obstacles.filter((other) => other.source === source).length;
  return obstacles.toSorted((one, other) => timesOf(other) - timesOf(one))[0]!;
}

/** Throws a `ShapeError` that names the limit which was most often in the way, if it finds no input. */
export function drawInput({ layout, hasCounts }: Shape, random: Random, settings: DrawSettings): Frame {
  const drawing = new Drawing(layout, random, settings);
  const { fields } = drawing;
  let size = Math.min(settings.size, MAX_TOKENS);
  const magnitude = Math.min(hasCounts ? Infinity : settings.size, settings.magnitude ?? Infinity);
  const room: Room = { size, magnitude, tokens: MAX_TOKENS / 2, isRetry: false };
  const obstacles: Obstacle[] = [];
  for (let tries = 0; tries < TRIES.file && fields.work < MAX_WORK; tries++) {
    const failures = obstacles.filter((obstacle) => obstacle !== TOO_LARGE).length;
    const isAsAsked = failures < TRIES.asAsked;
    const frame = drawing.file(
      isAsAsked
        ? { ...room, size, ...(tries === 0 && unevenShares(random, settings)) }
        : retryRoom(room, failures, sizeOfTry(size, failures)),
    );
    if (frame && !isAsAsked) settings.onRetreat?.(commonest(obstacles));
    if (frame) return frame;
    obstacles.push(fields.obstacle);
    // A try that was long, or too long, is followed by a smaller one, so that the tries together stay bounded.
    if (fields.obstacle === TOO_LARGE || fields.tokens > MAX_TOKENS / 40) size = Math.ceil(size * 0.6);
  }
  const { source, at } = commonest(obstacles);
  throw new ShapeError(`no input was found that meets the limits. Most tries failed on this: ${source}`, at);
}
