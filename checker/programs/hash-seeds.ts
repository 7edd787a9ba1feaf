/** The order of a set of strings in Python depends on a seed, which Python picks by chance unless it is given one. */
import { randomInt } from 'node:crypto';
import type { Build } from './build/builder.js';

export interface SeededBuild extends Build {
  readonly hashSeed?: number;
}

const SEEDS = 2 ** 32;
/** Short enough to type. */
const DRAWN_SEEDS = 1_000_000;

export const drawHashSeed = (): number => randomInt(1, DRAWN_SEEDS);

/** The seed that the user set for this command, to replay a failure. */
export function askedHashSeed(): number | undefined {
  const text = process.env.PYTHONHASHSEED ?? '';
  return /^\d+$/.test(text) && Number(text) < SEEDS ? Number(text) : undefined;
}

export const usesHashSeed = ({ language, interpreter = '' }: Build): boolean =>
  language.id === 'python' || /python|pypy/.test(interpreter);

export function withHashSeed(build: Build, hashSeed: number): SeededBuild {
  return { ...build, hashSeed, fresh: build.fresh && withHashSeed(build.fresh, hashSeed) };
}
