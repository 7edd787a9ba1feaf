import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal.js';
import { isBlank } from '../../../problem/reader.js';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import { MIB } from '../../common/files.js';
import {
  plainTests,
  type Limits,
  type Package,
  type PackageSolution,
  type Protocol,
  type Test,
} from '../../judging/package.js';
import type { ReportProgress } from '../../common/progress.js';
import { batchProtocol } from '../../judging/protocol/batch.js';
import { interactiveProtocol } from '../../judging/protocol/interactive.js';
import { caseOpener } from './case-candidates.js';
import { gameInteractor } from './interactor.js';
import type { GameDescription } from './jobs/describer.js';
import type { Handles } from './threads/handles.js';
import { GameFault } from './threads/threads.js';

export const DEFAULT_SEED = 1;
const MAX_INPUT_BYTES = 16 * MIB;
const OUTPUT_LIMIT_MIB = 64;

export interface LoadedGame {
  readonly jobs: Handles;
  readonly description: GameDescription;
  /** Changes whenever the game's code does. */
  readonly codeDigest: () => Promise<string>;
  readonly solutions: readonly PackageSolution[];
  readonly onProgress: ReportProgress;
  /** After heavy work, whose memory a server would otherwise hold all day. */
  freeMemory(): void;
}

async function generatedTests(game: LoadedGame, seed: number, subtask: string): Promise<Test[]> {
  const { jobs, codeDigest, onProgress } = game;
  const entry = await fillOnce(
    join(cacheFolder(), 'tests', digest([await codeDigest(), String(seed), subtask])),
    async (draft) => {
      const names = await jobs.testMaker.plan(seed, subtask);
      const inputs: string[] = [];
      await Promise.all(
        names.map(async (name, index) => {
          const { input, answer } = await jobs.testMaker.plannedTest(seed, subtask, index);
          onProgress({ activity: `Generating ${name}`, share: index / names.length });
          inputs[index] = digest([input]);
          await Promise.all([
            writeFile(join(draft, `${index}.in`), input),
            writeFile(join(draft, `${index}.ans`), answer),
          ]);
        }),
      );
      const distinct = [...names.entries()].filter(([index]) => inputs.indexOf(inputs[index]!) === index);
      await writeFile(join(draft, 'names.json'), JSON.stringify(distinct));
      game.freeMemory();
    },
  );
  const names = JSON.parse(entry.read('names.json').toString()) as [number, string][];
  return names.map(([index, name]) => ({
    name,
    subtask,
    load: () => ({
      input: entry.read(`${index}.in`, `the test ${name}`),
      answer: entry.read(`${index}.ans`, `the test ${name}`),
    }),
    isSample: /\/\d+-sample$/.test(name),
  }));
}

/**
 * An output far longer than any right one has its first fault early on, so the rest need not be copied to a thread.
 * A move is at most some tens of times as long as its case: a heap of one digit may grow to nineteen.
 */
function decisivePart(output: Uint8Array, dataBytes: number): Uint8Array {
  let allowed = MIB + 32 * dataBytes;
  if (output.length <= allowed) return output;
  const end = output.findIndex((byte) => !isBlank(byte) && allowed-- === 0);
  return end < 0 ? output : new Uint8Array(output.subarray(0, end));
}

function gameProtocol(jobs: Handles, isInteractive: boolean): Protocol {
  const check: Protocol['check'] = async ({ input, answer }, output) => {
    // Most outputs are the reference's own, byte for byte, and need no thread.
    if (Buffer.compare(output, answer) === 0) return { verdict: 'AC' };
    try {
      return await jobs.examiner.check(input, decisivePart(output, input.length + answer.length));
    } catch (error) {
      if (error instanceof GameFault) return { verdict: 'JE', message: error.message };
      throw error;
    }
  };
  if (!isInteractive) return batchProtocol({ check });
  return interactiveProtocol({
    interact: ({ input }, toSolution) => Promise.resolve(gameInteractor(jobs.referee, input, toSolution)),
    replay: check,
  });
}

async function drawInput(
  { jobs, description }: LoadedGame,
  family: string,
  size: number,
  seed: number,
): Promise<Uint8Array> {
  const { id, families, scale, maxSize } = description;
  if (!families.includes(family)) throw new Refusal(`${id} has no family "${family}". It has: ${families.join(', ')}`);
  if (size < scale.min || size > maxSize)
    throw new Refusal(`--size must be from ${scale.min} to ${maxSize} for ${id}, got ${size}`);
  const input = await jobs.testMaker.drawInput(family, size, seed);
  const fault = await jobs.solver.faultInInput(input);
  if (fault) throw new Refusal(`the family ${family} is too large at this size: ${fault.reason}`);
  return input;
}

export function limitsOf({ timeLimitSeconds, memoryLimitMiB }: GameDescription): Limits {
  return { timeSeconds: timeLimitSeconds, memoryMiB: memoryLimitMiB, outputMiB: OUTPUT_LIMIT_MIB };
}

export function gamePackage(game: LoadedGame, seed = DEFAULT_SEED): Package {
  const { jobs, description } = game;
  const { isInteractive } = description;
  const names = description.subtasks.map(({ name }) => name);
  return {
    manifest: {
      id: description.id,
      title: description.title,
      limits: limitsOf(description),
      notes: [],
      subtasks: description.subtasks.map((subtask, index) => ({ ...subtask, includes: names.slice(0, index) })),
      standardSubtask: description.standardSubtask,
      solutions: game.solutions,
      isInteractive,
      acceptsFolders: false,
      slowMayBeWrong: false,
    },
    inputs: {
      maxBytes: MAX_INPUT_BYTES,
      hasValidator: true,
      validate: jobs.examiner.validate,
      source: { batch: jobs.caseMaker.batch },
      open: caseOpener(jobs.caseMaker, description.enumerationScope === undefined),
      async patterns(subtask, ownSeed) {
        const { GamePatterns } = await import('./game-patterns.js');
        return new GamePatterns(jobs.fileFiller, subtask, await jobs.fileFiller.outline(subtask), ownSeed);
      },
      caseWords: {
        noun: description.noun,
        unit: description.scale.unit,
        enumerationScope: description.enumerationScope,
      },
      families: { names: description.families, draw: (...asked) => drawInput(game, ...asked) },
      scale: () => ({
        ...description.scale,
        draw: async (size) => ({ input: await jobs.testMaker.drawInput(description.scale.family, size, seed) }),
        mixed: (size) => jobs.testMaker.mixedTests(size, seed),
      }),
      measures: {
        bounds: jobs.inspector.bounds,
        survey: jobs.inspector.survey,
      },
    },
    model: {
      answer: jobs.examiner.answer,
      answersAreOutputs: true,
      isVerified: true,
      constantAnswers: jobs.inspector.constantAnswers,
      junkOutputs: jobs.inspector.junkOutputs,
      balancingInput: jobs.inspector.balancingInput,
    },
    protocol: gameProtocol(jobs, isInteractive),
    tests: plainTests(async (subtasks, ownSeed = seed) =>
      (await Promise.all(subtasks.map((subtask) => generatedTests(game, ownSeed, subtask)))).flat(),
    ),
    fingerprint: async () => digest([await game.codeDigest(), String(seed)]),
  };
}
