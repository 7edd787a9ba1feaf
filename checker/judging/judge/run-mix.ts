/**
 * Forks of one Python are quick, but they are alike: they share the seed of their hashes, and the addresses of their objects.
 * So a search gives a share of its time to fresh processes, each with a seed of its own.
 */
import type { Build } from '../../programs/build/builder.js';
import { drawHashSeed } from '../../programs/hash-seeds.js';
import type { RunResult } from '../../programs/run/process.js';
import { timeMs } from './results.js';

/** The first runs are all fresh, so that even a brief search meets many seeds. The time is for a program that starts slowly. */
const OPENING = { runs: 64, cpuMs: 4000 };
const FRESH_MS_A_FORKED_MS = 0.5;
/** A new seed costs a new fork server for each job. */
const FORKS_A_SEED = 256;

/** Chooses how each run of one solution starts. */
export class RunMix {
  private readonly opening = { runs: 0, cpuMs: 0 };
  private freshMsLeft = 0;
  private forkCount = 0;
  private forkSeed = drawHashSeed();

  constructor(private build: Build) {}

  /** `hashSeed` is for a run that must repeat a failure. Such a run meets no new seed, so it is forked if it can be. */
  next(hashSeed?: number): { build: Build; hashSeed: number } {
    const { build } = this;
    if (hashSeed !== undefined) return { build, hashSeed };
    if (!build.fresh || this.isOpening || this.freshMsLeft > 0)
      return { build: build.fresh ?? build, hashSeed: drawHashSeed() };
    if (++this.forkCount % FORKS_A_SEED === 0) this.forkSeed = drawHashSeed();
    return { build, hashSeed: this.forkSeed };
  }

  record(build: Build, run: RunResult): void {
    const spentMs = timeMs(run);
    if (this.isOpening) {
      this.opening.runs++;
      this.opening.cpuMs += spentMs;
    } else this.freshMsLeft += spentMs * (build.fresh ? FRESH_MS_A_FORKED_MS : -1);
  }

  stopForking(): void {
    this.build = this.build.fresh ?? this.build;
  }

  private get isOpening(): boolean {
    return this.opening.runs < OPENING.runs && this.opening.cpuMs < OPENING.cpuMs;
  }
}
