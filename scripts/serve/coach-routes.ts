import { parse } from 'node:querystring';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Denial } from '../../checker/contest/admission.js';
import type { Contest } from '../../checker/contest/contest.js';
import type { Settings } from '../../checker/contest/settings.js';
import type { Submission } from '../../checker/contest/submission-log.js';
import { boardPage } from '../views/html/contest/board-page.js';
import { coachPage, type Filter, type SettingsFields } from '../views/html/contest/coach-page.js';
import { explainFailure, requireCoach, type Site } from './site.js';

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

function timeFrom(typed: string): string | null {
  if (typed === '') return null;
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(typed) || Number.isNaN(Date.parse(typed)))
    throw new Denial('invalid', 'A time needs a date, an hour and a minute.');
  return new Date(typed).toISOString();
}

/** Only what the coach has edited. Another tab may have changed the rest since, and the form has no seconds. */
function changesIn(typed: SettingsFields, shown: SettingsFields): Partial<Settings> {
  const edited = Object.entries(typed).filter(([name, value]) => value !== shown[name as keyof Settings]);
  return Object.fromEntries(edited.map(([name, value]) => [name, typeof value === 'string' ? timeFrom(value) : value]));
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

export function addCoachRoutes(app: FastifyInstance, site: Site): void {
  const { contest } = site;
  app.addHook('onRequest', ({ viewer }, _reply, done) => {
    requireCoach(viewer);
    done();
  });

  app.get('/coach', ({ viewer, query }) => {
    const filter = FILTER.parse(query);
    return coachPage(contest, filter, chosenBy(contest, viewer, filter));
  });

  app.get('/coach/scoreboard', ({ viewer }) => boardPage(contest, viewer, 'coach'));

  // At the page's own address, which a refused form then fetches to stay up to date.
  app.post('/coach', ({ viewer, body }, reply) => {
    const typed = SETTINGS_FORM.parse(body);
    const shown = SETTINGS_FORM.parse(parse(z.object({ shown: z.string() }).parse(body).shown));
    try {
      contest.change(changesIn(typed, shown));
      return reply.redirect('/coach', 303);
    } catch (error) {
      const { status, message } = explainFailure(error, site);
      const filter = FILTER.parse({});
      reply.code(status);
      return coachPage(contest, filter, chosenBy(contest, viewer, filter), { typed, shown, message });
    }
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
