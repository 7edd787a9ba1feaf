import { MIB } from '../common/files.js';
import type { Limits } from './limits.js';
import { EMPTY_FOLDER } from './sandbox/sandbox.js';
import { askedHashSeed, type SeededBuild } from './hash-seeds.js';
import type { Launch } from './run/process.js';

/** How a build is started under a problem's limits. `slowdown` widens the wall-clock guard. */
export function launchOf(build: SeededBuild, limits: Limits, args: readonly string[], slowdown: number): Launch {
  const { timeSeconds, memoryMiB, outputMiB, countsAllOutput, forbidsWriting } = limits;
  const { dataFolder, confinement, forkServer } = build;
  const isReadOnly = forbidsWriting && confinement !== undefined;
  const toCopy = isReadOnly ? undefined : dataFolder;
  const copyData = toCopy === undefined ? [] : ['/bin/sh', '-c', 'cp -R "$0"/. . && exec "$@"', toCopy];
  const cpuMs = timeSeconds * 1000;
  return {
    command: [...copyData, ...build.command(memoryMiB), ...args],
    forkServer: forkServer && [...forkServer, toCopy ?? ''],
    folder: isReadOnly ? (dataFolder ?? EMPTY_FOLDER) : undefined,
    hashSeed: build.hashSeed ?? askedHashSeed(),
    limits: {
      cpuMs,
      wallMs: (2 * cpuMs + 1000) * slowdown,
      memoryKiB: memoryMiB * 1024,
      outputBytes: outputMiB * MIB,
      countsAllOutput,
    },
  };
}
