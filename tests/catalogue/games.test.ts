/** What every game of the catalogue must do, checked in this thread. */
import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { GameCore } from '../../checker/packages/game/jobs/core.js';
import { ownFile } from '../../checker/common/own-files.js';
import { Random } from '../../problem/random.js';
import { readInput, writeInput } from '../../problem/input.js';
import { largest } from '../../problem/limits.js';
import { ReadError, Reader } from '../../problem/reader.js';
import { isOver, outcomeOfMove } from '../../problem/rules.js';
import { memoised } from '../../solutions/search.js';
import { importGame } from '../support/games.js';
import { SWEPT_GAMES } from '../support/sweep.js';

const SMALL_CASES = 1500;

describe.each(SWEPT_GAMES.map((entry) => [entry.id, entry] as const))('%s:', (id, entry) => {
  let { game, jobs } = {} as Awaited<ReturnType<typeof importGame>>;
  let { explainer, answerer } = {} as GameCore<unknown, unknown>;
  /** The smallest cases in order, then those of the first subtask's tests. */
  let small: unknown[];
  let tested: unknown[];
  /** One case of each family at the last subtask's largest size, and some smaller. */
  let large: unknown[];
  const text = (position: unknown) => game.problem.caseFormat.write(position);
  const asInput = (...cases: unknown[]) => Buffer.from(writeInput(game.problem, cases));

  beforeAll(async () => {
    ({ game, jobs } = await importGame(id));
    ({ explainer, answerer } = new GameCore(game, () => undefined));
    const { problem, inputs } = game;
    const tiny = problem.subtasks[0]!.name;
    small = [];
    for (const position of inputs.smallestFirst(tiny)) if (small.push(position) === SMALL_CASES) break;
    tested = inputs.plan(1, tiny).flatMap((planned) => planned.cases());
    small.push(...tested);
    const top = Math.min(
      inputs.hardSizes.max,
      largest(problem.subtasks.at(-1)!, problem.size),
      id === 'treblecross' ? 20_000 : Infinity,
    );
    large = inputs.families.flatMap((family) =>
      [top, Math.ceil(Math.sqrt(top))].map((size) => inputs.draw(family, size, 1)),
    );
  });

  test('is a whole problem', () => {
    const { problem, solutions } = game;
    expect(problem).toMatchObject({ id, title: entry.title });
    expect(problem.subtasks.reduce((sum, { points }) => sum + points, 0)).toBe(100);
    expect(solutions.bundled.filter(({ role }) => role === 'wrong').length).toBeGreaterThanOrEqual(2);
    const files = [
      `problem/${id}/statement.md`,
      ...['editorial.md', ...solutions.bundled.map(({ file }) => file)].map((file) => `solutions/${id}/${file}`),
    ];
    expect(files.filter((file) => !existsSync(ownFile(file)))).toEqual([]);
    for (const { input } of problem.samples)
      expect(jobs.examiner.validate(Buffer.from(input))).toMatchObject({ kind: 'valid' });
    expect(problem.samples.length).toBeGreaterThan(0);
  });

  test("the reference agrees with the rules' oracle on small positions, and all through their games", () => {
    const { rules } = game.problem;
    if (game.results) {
      const written = (results: readonly unknown[]) => results.join();
      const search = game.results.search('backtracking');
      const some = [...small.slice(0, 300), ...tested];
      return expect(game.results.byReference(some).map(written)).toEqual(some.map(search).map(written));
    }
    const oracle = memoised(rules);
    const random = new Random(1);
    const disagreements = small.filter((start, index) => {
      // Only some games are played out: their later positions are mostly small cases themselves.
      for (
        let position = start;
        !isOver(rules, position);
        position = rules.play(position, random.pick([...rules.moves(position)]))
      ) {
        const { outcome, moves } = explainer.solve(position);
        const isBest = (move: unknown) =>
          outcomeOfMove(rules, position, move, oracle(rules.play(position, move))) === outcome;
        if (
          outcome !== oracle(position) ||
          explainer.outcome(position) !== outcome ||
          (moves.length === 0) !== (outcome === 'loss')
        )
          return true;
        if (!moves.every((move) => rules.whyIllegal(position, move) === undefined && isBest(move))) return true;
        if (index % 10 !== 0) break;
      }
      return false;
    });
    expect(disagreements.slice(0, 3).map(text)).toEqual([]);
  });

  test('a move is legal exactly when the rules list it', () => {
    const { rules, moveFormat } = game.problem;
    const random = new Random(2);
    let refused = 0;
    for (let round = 0; round < 150; round++) {
      const position = random.pick(small);
      const moves = [...rules.moves(position)];
      expect(moves.filter((move) => rules.whyIllegal(position, move) !== undefined)).toEqual([]);
      const results = new Set(moves.map((move) => rules.key(rules.play(position, move))));
      for (const move of moves.slice(0, 12)) {
        const changed = moveFormat.write(move).replace(/\d+|[a-z]/g, (part) => {
          if (random.chance(0.6)) return part;
          return /\d/.test(part) ? String(Number(part) + random.int(-2, 2)) : random.pick(['', 'a', 'b', part + part]);
        });
        try {
          const other = moveFormat.read(new Reader(changed, 'output'), position);
          if (rules.whyIllegal(position, other) !== undefined) refused++;
          else if (!results.has(rules.key(rules.play(position, other))))
            expect.fail(`${changed} is let through in ${text(position)}`);
        } catch (error) {
          if (!(error instanceof ReadError)) throw error;
          // A format that looks a move up among the legal ones refuses it as it reads.
          if (error.reason.endsWith('is not a legal move here')) refused++;
        }
      }
    }
    expect(refused).toBeGreaterThan(0);
  });

  test('at full size, its move is legal and keeps the outcome, and it can say why', () => {
    for (const position of large) {
      const { outcome, moves } = answerer.answers([position])[0]!;
      for (const move of moves.slice(0, 1)) {
        expect([game.problem.rules.whyIllegal(position, move), explainer.worth(position, move)]).toEqual([
          undefined,
          outcome,
        ]);
      }
    }
    for (const line of [large[0], ...small.slice(0, 50)].flatMap((position) => answerer.working(position)))
      expect(line).toMatch(/^(?!.*(undefined|NaN|\[object)).{5,400}$/);
  });

  test('a third of its first tests are lost, where positions are won or lost', () => {
    const { rules, asks, starts } = game.problem;
    if (rules.gain || asks === 'play' || starts) return expect(tested.length).toBeGreaterThan(10);
    const lost = tested.filter((position) => answerer.outcome(position) === 'loss');
    expect(lost.length / tested.length).toBeGreaterThanOrEqual(1 / 3);
  });

  test('its cases are written cleanly, and can be shrunk', () => {
    for (const position of [...small.slice(0, 100), ...tested])
      expect(jobs.examiner.validate(asInput(position)).kind, text(position)).toBe('valid');
    const [middling] = jobs.caseMaker.split(asInput(large[1]));
    expect(
      jobs.caseMaker.simpler(game.problem.subtasks.at(-1)!.name, middling!, 'shrunk', 0).cases.length,
    ).toBeGreaterThan(0);
  });

  test('a damaged input gives cases or a located error', () => {
    const random = new Random(3);
    const junk = ['', ' ', '\n', '-', '0', '1', '7', 'X', 'é', '\0', '99999999999999999999', '1e9', '\r'];
    for (let round = 0; round < 200; round++) {
      const clean = asInput(random.pick(tested)).toString();
      const at = random.int(0, clean.length);
      const damaged = clean.slice(0, at) + random.pick(junk) + clean.slice(at + random.int(0, 2));
      const validation = jobs.examiner.validate(Buffer.from(damaged));
      if (validation.kind === 'invalid') expect(validation.fault.line, damaged).toBeGreaterThan(0);
      else
        expect(
          () => readInput(game.problem, damaged).cases.map((position) => answerer.answers([position])),
          damaged,
        ).not.toThrow();
    }
  });
});
