/** Times as the pages show them: on the clock of the computer that runs the contest. */
import type { Contest } from '../../../../checker/class/contest/contest.js';
import { phaseAt } from '../../../../checker/class/contest/settings.js';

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

/** As in UTC+2. A student's own clock may be in another zone. */
function zoneOf(time: string): string {
  const parts = new Intl.DateTimeFormat('en', { timeZoneName: 'shortOffset' }).formatToParts(new Date(time));
  return parts.find(({ type }) => type === 'timeZoneName')!.value.replace(/^GMT(\+0$)?/, 'UTC');
}

export const zonedTime = (time: string): string => `${shortTime(time)} (${zoneOf(time)})`;

const SECONDS_SHOWN_BELOW_MINUTES = 5;

/** Rounded down, so that it never promises time that is not there. */
export function timeLeft(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < SECONDS_SHOWN_BELOW_MINUTES) return `${minutes} min ${seconds % 60} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A text that does not update itself must not count down. */
export function phaseText({ settings }: Pick<Contest, 'settings'>, isLive: boolean): string {
  const nowMs = Date.now();
  const { startsAt, endsAt } = settings;
  const at = (time: string): string =>
    `at ${zonedTime(time)}${isLive ? `, in ${timeLeft(Date.parse(time) - nowMs)}` : ''}`;
  switch (phaseAt(settings, nowMs)) {
    case 'before':
      return `The contest starts ${at(startsAt!)}.`;
    case 'running':
      return endsAt === null ? 'The contest is running.' : `The contest ends ${at(endsAt)}.`;
    case 'over':
      return `The contest ended at ${zonedTime(endsAt!)}.`;
  }
}
