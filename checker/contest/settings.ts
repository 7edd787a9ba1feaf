/** What the coach decides about a contest, and what follows from it at a given time. */
import { z } from 'zod';

const TIME = z.iso
  .datetime({ offset: true, error: 'expected a time with its zone, such as 2026-07-01T13:30:00Z' })
  .nullable();

export const SETTINGS = z.object({
  startsAt: TIME,
  endsAt: TIME,
  /** The scoreboard leaves out what is submitted from then on. */
  frozenAt: TIME,
  holdsCounterexamples: z.boolean(),
  holdsEditorials: z.boolean(),
});

export type Settings = z.infer<typeof SETTINGS>;
export type Phase = 'before' | 'running' | 'over';

export const FIRST_SETTINGS: Settings = {
  startsAt: null,
  endsAt: null,
  frozenAt: null,
  holdsCounterexamples: false,
  holdsEditorials: true,
};

export function phaseAt({ startsAt, endsAt }: Settings, timeMs: number): Phase {
  if (startsAt !== null && timeMs < Date.parse(startsAt)) return 'before';
  return endsAt !== null && timeMs >= Date.parse(endsAt) ? 'over' : 'running';
}

export const isFrozenAt = ({ frozenAt }: Settings, timeMs: number): boolean =>
  frozenAt !== null && timeMs >= Date.parse(frozenAt);
