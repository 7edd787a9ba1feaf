/** What the coach decides about a contest, and what follows from it at a given time. */
import { z } from 'zod';

const TIME = z.iso
  .datetime({ offset: true, error: 'expected a time with its zone, such as 2026-07-01T13:30:00Z' })
  .nullable();

export const CHOICES = z.object({
  startsAt: TIME,
  endsAt: TIME,
  /** The scoreboard leaves out what is submitted from then on. */
  frozenAt: TIME,
  holdsCounterexamples: z.boolean(),
  holdsEditorials: z.boolean(),
  showsSecretTests: z.boolean(),
});

/** As they are stored. */
export const SETTINGS = CHOICES.extend({
  showsSecretTests: CHOICES.shape.showsSecretTests.default(false),
  changedAt: z.iso.datetime().optional(),
  /** The spans of time, up to `changedAt`, in which students found the contest over. */
  practice: z.array(z.object({ from: z.iso.datetime(), until: z.iso.datetime() })).optional(),
});

export type Choices = z.infer<typeof CHOICES>;
export type ContestSettings = z.infer<typeof SETTINGS>;
export type Phase = 'before' | 'running' | 'over';
/** What students may be kept from until the end. */
export type Held = 'counterexamples' | 'editorials' | 'secret tests';

export const FIRST_SETTINGS: ContestSettings = {
  startsAt: null,
  endsAt: null,
  frozenAt: null,
  holdsCounterexamples: false,
  holdsEditorials: true,
  showsSecretTests: false,
};

export function phaseAt({ startsAt, endsAt }: ContestSettings, timeMs: number): Phase {
  if (startsAt !== null && timeMs < Date.parse(startsAt)) return 'before';
  return endsAt !== null && timeMs >= Date.parse(endsAt) ? 'over' : 'running';
}

export const isFrozenAt = ({ frozenAt }: ContestSettings, timeMs: number): boolean =>
  frozenAt !== null && timeMs >= Date.parse(frozenAt);

export function isHeldAt(settings: ContestSettings, what: Held, timeMs: number): boolean {
  const { holdsCounterexamples, holdsEditorials, showsSecretTests } = settings;
  const holds = {
    counterexamples: holdsCounterexamples,
    editorials: holdsEditorials,
    'secret tests': holdsCounterexamples || !showsSecretTests,
  };
  return holds[what] && phaseAt(settings, timeMs) !== 'over';
}

export const isPracticeAt = ({ practice = [] }: ContestSettings, timeMs: number): boolean =>
  practice.some(({ from, until }) => Date.parse(from) <= timeMs && timeMs < Date.parse(until));

export const countsAt = (settings: ContestSettings, timeMs: number): boolean =>
  phaseAt(settings, timeMs) === 'running' && !isPracticeAt(settings, timeMs);

/**
 * What was submitted after the end stays practice, since its author could read the editorials. What was submitted in time counts
 * again once a wrong time is put right.
 */
export function changed(settings: ContestSettings, changes: Partial<Choices>, nowMs: number): ContestSettings {
  const { endsAt, changedAt, practice = [] } = settings;
  const until = new Date(nowMs).toISOString();
  const next = { ...settings, ...changes, changedAt: until };
  if (phaseAt(settings, nowMs) !== 'over') return next;
  // An end that was set in the past took effect only when it was set.
  const from = new Date(Math.max(Date.parse(endsAt!), Date.parse(changedAt ?? endsAt!))).toISOString();
  return { ...next, practice: [...practice, { from, until }] };
}
