/** The routes for a browser. */
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Denial, MAX_SOURCE_BYTES } from '../../checker/contest/admission.js';
import { COACH } from '../../checker/contest/roster.js';
import { homePage, messagePage, signInPage } from '../views/html/contest/home-pages.js';
import { boardPage } from '../views/html/contest/board-page.js';
import { addCoachRoutes } from './coach-routes.js';
import { explainFailure, type Site } from './site.js';
import { addStudentRoutes } from './student-routes.js';

const HTML = 'text/html; charset=utf-8';

export async function addPages(app: FastifyInstance, site: Site): Promise<void> {
  const { contest, doorkeeper, texts } = site;
  await app.register(formbody);
  // A pasted text that is cut here is still too large once its CRLFs are undone, so it is refused and never judged in part.
  const limits = { files: 1, fields: 4, fileSize: MAX_SOURCE_BYTES, fieldSize: 2 * MAX_SOURCE_BYTES + 2 };
  await app.register(multipart, { limits });
  app.addHook('onRequest', async (_request, reply) => void reply.type(HTML));
  app.setErrorHandler((error, request, reply) => {
    const { status, message } = explainFailure(error, site);
    return reply
      .code(status)
      .type(HTML)
      .send(messagePage(contest, doorkeeper.signedIn(request), message));
  });
  app.setNotFoundHandler(() => {
    throw new Denial('missing', 'There is no such page.');
  });

  app.get('/', (request) => {
    const viewer = doorkeeper.signedIn(request);
    return viewer === undefined
      ? signInPage(contest)
      : homePage(contest, viewer, (id) => texts.get(id)!.editorial !== undefined);
  });
  app.post('/sign-in', async (request, reply) => {
    try {
      const name = await doorkeeper.signIn(z.object({ code: z.string() }).parse(request.body).code, request, reply);
      return await reply.redirect(name === COACH ? '/coach' : '/', 303);
    } catch (error) {
      const { status, message } = explainFailure(error, site);
      reply.code(status);
      return signInPage(contest, message);
    }
  });
  app.post('/sign-out', (_request, reply) => {
    doorkeeper.signOut(reply);
    return reply.redirect('/', 303);
  });
  // These two are the same for everyone, so the coach can put them on a projector while signed in.
  app.get('/scoreboard', (request) => boardPage(contest, doorkeeper.signedIn(request), 'room'));
  app.get('/projector', () => boardPage(contest, undefined, 'projector'));

  await app.register(async (signedIn) => {
    signedIn.addHook('onRequest', async (request, reply) => {
      const viewer = doorkeeper.signedIn(request);
      if (viewer === undefined) return reply.code(401).send(signInPage(contest, 'Sign in first.'));
      request.viewer = viewer;
    });
    addStudentRoutes(signedIn, site);
    await signedIn.register((coach, _options, done) => {
      addCoachRoutes(coach, site);
      done();
    });
  });
}
