import { expect, test } from 'vitest';
import { consequencesOf } from '../../../../checker/class/contest/consequences.js';
import { changed, countsAt, FIRST_SETTINGS, isHeldAt, SETTINGS } from '../../../../checker/class/contest/settings.js';
import { phaseText, timeLeft } from '../../../../scripts/views/html/contest/clock.js';

const at = (hour: number) => `2020-01-01T${hour}:00:00.000Z`;
const FUTURE = '2999-01-01T00:00:00.000Z';
const ms = (hour: number) => Date.parse(at(hour));

test('what was sent after the end stays practice, however the end moves', () => {
  const counting = (settings: typeof FIRST_SETTINGS) => [11, 13, 15].map((hour) => countsAt(settings, ms(hour)));
  const extended = changed({ ...FIRST_SETTINGS, endsAt: at(12) }, { endsAt: at(16) }, ms(14));
  expect(counting(extended)).toEqual([true, false, true]);
  const stored = JSON.stringify(changed(extended, { endsAt: null }, ms(17)));
  expect(counting(SETTINGS.parse(JSON.parse(stored)))).toEqual([true, false, true]);
});

test.each([{ endsAt: at(10) }, { startsAt: at(14) }])('what was in time counts again when %o is taken back', (slip) => {
  const wrong = changed(FIRST_SETTINGS, slip, ms(12));
  expect(countsAt(wrong, ms(11))).toBe(false);
  expect(countsAt(changed(wrong, { startsAt: null, endsAt: null }, ms(13)), ms(11))).toBe(true);
});

test('settings without the choice keep the tests secret until the end', () => {
  const settings = SETTINGS.parse({ ...FIRST_SETTINGS, showsSecretTests: undefined, startsAt: at(11), endsAt: at(13) });
  const held = (more = {}) => [10, 12, 13].map((hour) => isHeldAt({ ...settings, ...more }, 'secret tests', ms(hour)));
  expect(held()).toEqual([true, true, false]);
  expect(held({ showsSecretTests: true })).toEqual([false, false, false]);
  expect(held({ showsSecretTests: true, holdsCounterexamples: true })).toEqual([true, true, false]);
});

test.each([
  [{}, { endsAt: FUTURE, frozenAt: at(12), startsAt: at(10) }, /^$/],
  [{}, { endsAt: at(12) }, /be over.*editorials.*secret tests.*1 submission will no longer count/],
  [{}, { startsAt: FUTURE }, /^2 submissions will no longer count\.$/],
  [{}, { holdsEditorials: false }, /^Students will be able to read the editorials\.$/],
  [{}, { showsSecretTests: true }, /^Students will see the secret tests/],
  [{ startsAt: at(12) }, { startsAt: null }, /^1 more submission will count\.$/],
  [
    { endsAt: at(12) },
    { endsAt: FUTURE },
    /may have seen the editorials.*1 practice submission will still not count\.$/,
  ],
])('from %o, the change %o is explained', (first, changes, words) => {
  const before = { ...FIRST_SETTINGS, ...first };
  expect(consequencesOf(before, changed(before, changes, ms(14)), [ms(11), ms(13)], ms(14)).join(' ')).toMatch(words);
});

test('the countdown promises no time that is not there, and a time names its zone', () => {
  expect([6.9, 60, 299, 359, 3660].map((seconds) => timeLeft(1000 * seconds))).toEqual([
    '6 s',
    '1 min 0 s',
    '4 min 59 s',
    '5 min',
    '1 h 1 min',
  ]);
  expect(phaseText({ settings: { ...FIRST_SETTINGS, endsAt: at(12) } }, true)).toMatch(/:\d\d \(UTC([+-][\d:]+)?\)\.$/);
});
