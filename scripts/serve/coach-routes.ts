import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Denial } from '../../checker/contest/admission.js';
import type { Contest } from '../../checker/contest/contest.js';
import type { Settings } from '../../checker/contest/settings.js';
import type { Submission } from '../../checker/contest/submission-log.js';
import { boardPage } from '../views/html/contest/board-page.js';
import { localMinute } from '../views/html/contest/clock.js';
import { coachPage, type Filter } from '../views/html/contest/coach-page.js';
import { requireCoach, type Site } from './site.js';

const TEXT = z.string().default('');
const IS_TICKED = z.string().optional().transform(Boolean);
const FILTER = z.object({
  student: TEXT,
  problem: TEXT,
  copies: IS_TICKED,
  page: z.coerce.number().int().min(1).default(1),
});
const SETTINGS_FORM = z.object({
  startsAt: TEXT,
  endsAt: TEXT,
  frozenAt: TEXT,
  holdsCounterexamples: IS_TICKED,
  holdsEditorials: IS_TICKED,
});
const BUTTON = z.object({ action: z.enum(['start', 'end', 'freeze', 'unfreeze']) });

/** The form shows whole minutes, so a time that was left as it was keeps its seconds. */
function timeFrom(typed: string, before: string | null): string | null {
  if (typed === '') return null;
  if (before !== null && typed === localMinute(before)) return before;
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(typed) || Number.isNaN(Date.parse(typed)))
    throw new Denial('invalid', 'A time needs a date, an hour and a minute.');
  return new Date(typed).toISOString();
}

function changeBy(action: z.infer<typeof BUTTON>['action']): Partial<Settings> {
  const now = new Date().toISOString();
  return { start: { startsAt: now }, end: { endsAt: now }, freeze: { frozenAt: now }, unfreeze: { frozenAt: null } }[
    action
  ];
}

function chosenBy(contest: Contest, viewer: string, { student, problem, copies }: Filter): Submission[] {
  const copied = contest.copies();
  return contest
    .submissionsFor(viewer)
    .filter((one) => ['', one.student].includes(student) && ['', one.problem].includes(problem))
    .filter((one) => !copies || copied.has(one));
}

export function addCoachRoutes(app: FastifyInstance, { contest }: Site): void {
  app.addHook('onRequest', ({ viewer }, _reply, done) => {
    requireCoach(viewer);
    done();
  });

  app.get('/coach', ({ viewer, query }) => {
    const filter = FILTER.parse(query);
    return coachPage(contest, filter, chosenBy(contest, viewer, filter));
  });

  app.get('/coach/scoreboard', ({ viewer }) => boardPage(contest, viewer, 'coach'));

  app.post('/coach/settings', ({ body }, reply) => {
    const form = SETTINGS_FORM.parse(body);
    const time = (name: 'startsAt' | 'endsAt' | 'frozenAt'): string | null =>
      timeFrom(form[name], contest.settings[name]);
    contest.change({ ...form, startsAt: time('startsAt'), endsAt: time('endsAt'), frozenAt: time('frozenAt') });
    return reply.redirect('/coach', 303);
  });

  app.post('/coach/now', ({ body }, reply) => {
    contest.change(changeBy(BUTTON.parse(body).action));
    return reply.redirect('/coach', 303);
  });

  app.post('/coach/judge-again', ({ viewer, body }, reply) => {
    contest.desk.judgeAgain(chosenBy(contest, viewer, FILTER.parse(body)));
    return reply.redirect('/coach', 303);
  });

  app.post('/submissions/:id/judge-again', ({ viewer, params }, reply) => {
    const submission = contest.submission(viewer, z.object({ id: z.string() }).parse(params).id);
    contest.desk.judgeAgain([submission]);
    return reply.redirect(`/submissions/${submission.id}`, 303);
  });
}
