/** The pages of someone who has signed in. The coach can open them too. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { asText } from '../../checker/build/source-text.js';
import { Denial, type Offer } from '../../checker/contest/admission.js';
import { editorialPage, problemPage, type Draft } from '../views/html/contest/problem-pages.js';
import { submissionPage } from '../views/html/contest/submission-page.js';
import { explainFailure, type Site } from './site.js';

const WITH_ID = z.object({ id: z.string() });
const PASTED = z.object({ source: z.string().default(''), ending: z.string().default('') });

async function readForm(request: FastifyRequest): Promise<Draft & { upload?: Omit<Offer, 'problem'> }> {
  const fields: Record<string, unknown> = {};
  let upload: Omit<Offer, 'problem'> | undefined;
  for await (const part of request.parts()) {
    if (part.type === 'field') fields[part.fieldname] = part.value;
    else {
      const source = await part.toBuffer();
      if (part.filename) upload = { fileName: part.filename, source };
    }
  }
  const { source, ending } = PASTED.parse(fields);
  // A browser sends every line break of a text box as CRLF.
  return { source: source.replaceAll('\r\n', '\n'), ending, upload };
}

export function addStudentRoutes(app: FastifyInstance, site: Site): void {
  const { contest, texts } = site;

  app.get('/problems/:id', ({ viewer, params }) => {
    const problem = contest.problem(viewer, WITH_ID.parse(params).id);
    return problemPage(contest, viewer, problem, texts.get(problem.id)!);
  });

  app.post('/problems/:id', async (request, reply) => {
    const { viewer } = request;
    const problem = contest.problem(viewer, WITH_ID.parse(request.params).id);
    let draft: Draft | undefined;
    try {
      const { upload, source, ending } = (draft = await readForm(request));
      if (upload && source.trim() !== '')
        throw new Denial('invalid', 'You chose a file, and also pasted some code. Send only one of them.');
      if (!upload && source.trim() === '') throw new Denial('invalid', 'Paste your code, or choose a file.');
      const offer = upload ?? { fileName: `pasted${ending}`, source: Buffer.from(source) };
      const { id } = contest.submit(viewer, { problem: problem.id, ...offer });
      return await reply.redirect(`/submissions/${id}`, 303);
    } catch (error) {
      // The same page again, so that pasted code is not lost.
      const { status, message } = explainFailure(error, site);
      reply.code(status);
      return problemPage(contest, viewer, problem, texts.get(problem.id)!, { draft, message });
    }
  });

  app.get('/problems/:id/editorial', ({ viewer, params }) => {
    const problem = contest.problem(viewer, WITH_ID.parse(params).id);
    const { editorial } = texts.get(problem.id)!;
    if (contest.isHeld('holdsEditorials', viewer))
      throw new Denial('closed', 'You can read the editorials after the end of the contest.');
    if (!editorial) throw new Denial('missing', 'This problem has no editorial.');
    return editorialPage(contest, viewer, problem, editorial);
  });

  app.get('/submissions/:id', ({ viewer, params }) => {
    const submission = contest.submission(viewer, WITH_ID.parse(params).id);
    return submissionPage(contest, viewer, submission, asText(readFileSync(submission.sourcePath)));
  });

  app.get('/submissions/:id/source', ({ viewer, params }, reply) => {
    const { id, sourcePath } = contest.submission(viewer, WITH_ID.parse(params).id);
    return reply
      .type('application/octet-stream')
      .header('content-disposition', `attachment; filename="${id}-${basename(sourcePath)}"`)
      .send(readFileSync(sourcePath));
  });
}
