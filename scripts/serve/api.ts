/** The routes for scripts, under /api. They take no cookie, so no other site can use them for a student. */
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Denial } from '../../checker/class/contest/admission.js';
import type { ContestBoard, Contest } from '../../checker/class/contest/contest.js';
import { CHOICES } from '../../checker/class/contest/settings.js';
import type { Submission } from '../../checker/class/contest/submission-log.js';
import { explainFailure, requireCoach, WITH_ID, type ContestSite } from './site.js';

const OFFER = z.object({ problem: z.string(), fileName: z.string(), source: z.string() });

function submissionAsJson(contest: Contest, submission: Submission): object {
  const { id, student, problem, fileName, submittedAt } = submission;
  const { mark, isWaiting, fault } = contest.desk.statusOf(submission);
  const { verdict = null, score = null } = (isWaiting ? undefined : mark) ?? {};
  const counts = contest.counts(submission);
  return { id, student, problem, fileName, submittedAt, counts, verdict: fault === undefined ? verdict : 'JE', score };
}

function feedbackAsJson(feedback: ReturnType<Contest['feedback']>): object {
  const { message = null, subtasks = [], counterexample, unfinished, lack } = feedback ?? {};
  const shown = counterexample ? { ...counterexample, isFinal: !unfinished } : null;
  return { message, subtasks, counterexample: shown, searching: lack === 'searching' };
}

function boardAsJson({ problems, standings, isFrozen, isOpen, totals }: ContestBoard): object {
  const students = standings.map(({ name, rank, score, best }) => ({
    name,
    rank,
    score,
    problems: best.flatMap((one) => (one ? [{ id: one.problem, verdict: one.verdict, score: one.score }] : [])),
    open: problems.map(({ id }) => id).filter((id) => isOpen(name, id)),
  }));
  return { frozen: isFrozen, problems, students, totals };
}

export function addApi(app: FastifyInstance, { site }: { site: ContestSite }, done: () => void): void {
  const { contest, doorkeeper } = site;
  // Before the body is read, so a stranger's costs nothing.
  app.addHook('onRequest', async (request) => {
    request.viewer = await doorkeeper.bearer(request);
  });
  // Every body is JSON, even if a script forgets to say so.
  app.removeAllContentTypeParsers();
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, body, done) =>
    body.trim() === '' ? done(null) : void parseJson(request, body, done),
  );
  app.setErrorHandler((error, _request, reply) => {
    const { status, message } = explainFailure(error, site);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    return reply.code(status).send({ error: message });
  });
  app.setNotFoundHandler(() => {
    throw new Denial('missing', 'There is no such route.');
  });

  app.post('/submissions', ({ viewer, body }) => {
    const offer = OFFER.parse(body);
    return { id: contest.submit(viewer, { ...offer, source: Buffer.from(offer.source) }).id };
  });
  app.get('/submissions', ({ viewer }) => ({
    submissions: contest.submissionsFor(viewer).map((one) => submissionAsJson(contest, one)),
  }));
  app.get('/submissions/:id', ({ viewer, params }) => {
    const submission = contest.submission(viewer, WITH_ID.parse(params).id);
    return { ...submissionAsJson(contest, submission), ...feedbackAsJson(contest.feedback(viewer, submission)) };
  });
  app.get('/scoreboard', ({ viewer }) => boardAsJson(contest.board(viewer)));

  app.post('/submissions/:id/judge-again', ({ viewer, params }) => {
    requireCoach(viewer);
    const submission = contest.submission(viewer, WITH_ID.parse(params).id);
    contest.desk.judgeAgain([submission]);
    return { id: submission.id };
  });
  app.get('/settings', () => CHOICES.parse(contest.settings));
  app.patch('/settings', ({ viewer, body }) => {
    requireCoach(viewer);
    contest.change(CHOICES.partial().strict().parse(body));
    return CHOICES.parse(contest.settings);
  });
  done();
}
