/** Times as the pages show them: on the clock of the computer that runs the contest. */
import type { Contest } from '../../../../checker/contest/contest.js';

/** As in 2026-07-01T13:30, which is what a date field takes. */
export function localMinute(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

/** The day is left out if it is today. */
export function shortTime(time: string): string {
  const [day, minute] = localMinute(time).split('T');
  return localMinute(new Date().toISOString()).startsWith(day!) ? minute! : `${day} ${minute}`;
}

function timeUntil(time: string): string {
  const minutes = Math.ceil((Date.parse(time) - Date.now()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A page that does not update itself must not count down. */
export function phaseText({ phase, settings: { startsAt, endsAt } }: Contest, isLive: boolean): string {
  const at = (time: string): string => `at ${shortTime(time)}${isLive ? `, in ${timeUntil(time)}` : ''}`;
  switch (phase) {
    case 'before':
      return `The contest starts ${at(startsAt!)}.`;
    case 'running':
      return endsAt === null ? 'The contest is running.' : `The contest ends ${at(endsAt)}.`;
    case 'over':
      return `The contest ended at ${shortTime(endsAt!)}.`;
  }
}
