import { setImmediate as settled } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from '../../../../checker/class/contest/fair-queue.js';

/** A job is named by its owner and a number, as in a1. It runs until the test ends it. */
function queueOf(lanes: number) {
  const queue = new FairQueue(lanes);
  const events: string[] = [];
  const enders = new Map<string, () => void>();
  const job = (name: string, givesWay: boolean) => ({
    owner: name[0]!,
    stage: givesWay ? 1 : 0,
    givesWay,
    run: (signal: AbortSignal) =>
      new Promise<void>((resolve, reject) => {
        events.push(name);
        enders.set(name, resolve);
        signal.addEventListener('abort', () => (events.push(`stop ${name}`), reject(signal.reason)));
      }),
  });
  return {
    queue,
    events,
    add: (names: string, givesWay = false) => (
      queue.add(...names.split(' ').map((name) => job(name, givesWay))),
      settled()
    ),
    end: (name: string) => (enders.get(name)!(), settled()),
  };
}

test('owners take turns, however many jobs one of them has', async () => {
  const { add, end, events } = queueOf(1);
  await add('a1 a2 a3 b1 b2 c1');
  for (let ended = 0; ended < 6; ended++) await end(events[ended]!);
  expect(events).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('one owner never takes a second lane', async () => {
  const { add, events } = queueOf(2);
  await add('a1 a2 a3');
  await add('b1');
  expect(events).toEqual(['a1', 'b1']);
});

test('a job gives way to one that does not, and then starts again', async () => {
  const { add, end, events } = queueOf(2);
  await add('a1 b1 c1', true);
  await add('a2');
  expect(events).toEqual(['a1', 'b1', 'stop b1', 'a2']);
  await end('a2');
  await end('c1');
  expect(events.slice(4)).toEqual(['c1', 'b1']);
});

test('closing stops what runs, and starts nothing more', async () => {
  const { queue, add, events } = queueOf(1);
  await add('a1 b1');
  await queue[Symbol.asyncDispose]();
  await add('c1');
  expect(events).toEqual(['a1', 'stop a1']);
});

/** Each job has so many steps, of so many seconds each. Gives the order of the steps on one lane. */
async function stepsOf(jobs: [name: string, steps: number, seconds: number][], stopsAfter = Infinity) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const queue = new FairQueue(1);
  const order: string[] = [];
  const asJob = ([name, steps, seconds]: (typeof jobs)[number]) => ({
    owner: name[0]!,
    stage: 0,
    givesWay: false,
    async run(signal: AbortSignal, takeTurns: () => Promise<void>) {
      for (let step = 0; step < steps; step++) {
        await takeTurns();
        signal.throwIfAborted();
        if (order.push(name) === stopsAfter) queue.cancel(({ owner }) => owner === 'a');
        vi.advanceTimersByTime(1000 * seconds);
      }
    },
  });
  queue.add(...jobs.map(asJob));
  await settled();
  await queue[Symbol.asyncDispose]();
  return order.join(' ');
}

test('slow jobs take turns between their steps, and a quick one is done in its first turn', async () => {
  expect(
    await stepsOf([
      ['a1', 3, 2],
      ['a2', 1, 2],
      ['b1', 3, 4],
      ['c1', 3, 0.1],
    ]),
  ).toBe('a1 a1 b1 c1 c1 c1 a1 b1 a2 b1');
});

test('a job that is cancelled between two turns takes no further step', async () => {
  const jobs: [string, number, number][] = [
    ['a1', 3, 4],
    ['b1', 2, 4],
  ];
  expect(await stepsOf(jobs, 2)).toBe('a1 b1 b1');
});
