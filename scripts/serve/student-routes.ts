/** The pages of someone who has signed in. The coach can open them too. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { asText } from '../../checker/programs/sources/source-text.js';
import { Denial, TOO_LARGE, type Offer } from '../../checker/class/contest/admission.js';
import type { Contest } from '../../checker/class/contest/contest.js';
import {
  MAX_OUTPUTS_BYTES,
  OUTPUTS_NAME,
  storedOutputs,
  TOO_MUCH_OUTPUT,
} from '../../checker/class/contest/outputs.js';
import { MAX_FILE_BYTES } from '../../checker/packages/icpc/folder.js';
import { readLimited } from '../../checker/common/files.js';
import { lessonPage } from '../views/html/contest/home-pages.js';
import { editorialPage, problemPage, type PastedCode } from '../views/html/contest/problem-pages.js';
import { submissionPage } from '../views/html/contest/submission-page.js';
import { explainFailure, WITH_ID, type ContestSite } from './site.js';

const MOST_OUTPUT_FILES = 500;
const PASTED_NAME = 'pasted';
const PASTED = z.object({ source: z.string().default(''), ending: z.string().default('') });

/** An open page asks again every few seconds, and has its long texts already. */
const isRefresh = ({ headers }: FastifyRequest): boolean => 'grundy-refresh' in headers;

/** Text that was cut is dropped, so that nobody takes a part of it for the whole. */
async function readForm(request: FastifyRequest): Promise<PastedCode & { upload?: Offer; isCut: boolean }> {
  const fields: Record<string, unknown> = {};
  let upload: Offer | undefined;
  let isCut = false;
  for await (const part of request.parts()) {
    if (part.type === 'file') {
      const source = await part.toBuffer();
      if (part.filename) upload = { fileName: part.filename, source };
    } else if (part.valueTruncated) isCut = true;
    else fields[part.fieldname] = part.value;
  }
  const { source, ending } = PASTED.parse(fields);
  // A browser sends every line break of a text box as CRLF.
  return { source: source.replaceAll('\r\n', '\n'), ending, upload, isCut };
}

async function readOutputs(request: FastifyRequest): Promise<Offer[]> {
  const files: Offer[] = [];
  let bytes = 0;
  const limits = { files: MOST_OUTPUT_FILES, fileSize: MAX_OUTPUTS_BYTES + 1 };
  for await (const { filename, file } of request.files({ limits, throwFileSizeLimit: false })) {
    const source = await buffer(file);
    if ((bytes += source.length) > MAX_OUTPUTS_BYTES) throw new Denial('too-large', TOO_MUCH_OUTPUT);
    if (filename) files.push({ fileName: filename, source });
  }
  if (files.length === 0) throw new Denial('invalid', 'Choose your output files, or a zip of them.');
  return files;
}

/** The student's code for the problem that was pasted, and not sent as a file. Newest first. */
function* pastedEarlier(contest: Contest, viewer: string, problem: string): Generator<PastedCode, undefined> {
  for (const { student, problem: id, fileName, sourcePath } of contest.submissionsFor(viewer)) {
    const ending = extname(fileName);
    if (student === viewer && id === problem && fileName === PASTED_NAME + ending && existsSync(sourcePath))
      yield { source: asText(readFileSync(sourcePath)), ending };
  }
}

/** It is saved and never shown, so that a file cannot act as a page of the judge. */
function sendFile(reply: FastifyReply, name: string, content: Buffer): FastifyReply {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return reply
    .type('application/octet-stream')
    .header(
      'content-disposition',
      `attachment; ${encoded === name ? `filename="${name}"` : `filename*=UTF-8''${encoded}`}`,
    )
    .send(content);
}

export function addStudentRoutes(app: FastifyInstance, site: ContestSite): void {
  const { contest, texts, lessons } = site;

  app.get('/lessons/:id', (request) => {
    const lesson = lessons.find(({ id }) => id === WITH_ID.parse(request.params).id);
    if (!lesson) throw new Denial('missing', 'There is no such lesson.');
    return lessonPage(contest, request.viewer, lesson.title, isRefresh(request) ? undefined : lesson.html);
  });

  app.get('/problems/:id', (request) => {
    const { viewer } = request;
    const problem = contest.problem(viewer, WITH_ID.parse(request.params).id);
    if (isRefresh(request)) return problemPage(contest, viewer, problem, {});
    const { statement } = texts.get(problem.id)!;
    const [draft] = pastedEarlier(contest, viewer, problem.id);
    return problemPage(contest, viewer, problem, { statement, draft });
  });

  app.get('/problems/:id/attachments/*', ({ viewer, params }, reply) => {
    const { id, '*': name } = WITH_ID.extend({ '*': z.string() }).parse(params);
    const attachment = contest.problem(viewer, id).problem.manifest.attachments?.find((one) => one.name === name);
    if (!attachment) throw new Denial('missing', 'This problem has no such file.');
    return sendFile(reply, basename(name), readLimited(attachment.path, MAX_FILE_BYTES));
  });

  const zips = new Map<string, Buffer>();
  app.get('/problems/:id/attachments.zip', ({ viewer, params }, reply) => {
    const { id, problem } = contest.problem(viewer, WITH_ID.parse(params).id);
    const { attachments = [] } = problem.manifest;
    const entries = (): [string, Buffer][] =>
      attachments.map(({ name, path }) => [name, readLimited(path, MAX_FILE_BYTES)]);
    if (!zips.has(id)) zips.set(id, Buffer.from(zipSync(Object.fromEntries(entries()), { level: 0 })));
    return sendFile(reply, `${id}.zip`, zips.get(id)!);
  });

  app.post('/problems/:id', async (request, reply) => {
    const { viewer } = request;
    const problem = contest.problem(viewer, WITH_ID.parse(request.params).id);
    let draft: PastedCode | undefined;
    const readSource = async (): Promise<Offer> => {
      const { upload, source, ending, isCut } = (draft = await readForm(request));
      if (isCut) throw new Denial('too-large', TOO_LARGE);
      // Code that is only left in the form from an earlier submission does not stand in the way of a file.
      if (
        upload &&
        source.trim() !== '' &&
        [...pastedEarlier(contest, viewer, problem.id)].every((one) => one.source !== source)
      )
        throw new Denial('invalid', 'You chose a file, and also pasted some code. Send only one of them.');
      if (!upload && source.trim() === '') throw new Denial('invalid', 'Paste your code, or choose a file.');
      return upload ?? { fileName: PASTED_NAME + ending, source: Buffer.from(source) };
    };
    try {
      const files = problem.problem.manifest.outputFiles ? await readOutputs(request) : [await readSource()];
      const { id } = await contest.submit(viewer, problem.id, files);
      return await reply.redirect(`/submissions/${id}`, 303);
    } catch (error) {
      // The same page again, so that pasted code is not lost.
      const { status, message } = explainFailure(error, site);
      reply.code(status);
      return problemPage(contest, viewer, problem, { statement: texts.get(problem.id)!.statement, draft, message });
    }
  });

  app.get('/problems/:id/editorial', (request) => {
    const { viewer } = request;
    const problem = contest.problem(viewer, WITH_ID.parse(request.params).id);
    const { editorial } = texts.get(problem.id)!;
    if (contest.isHeld('editorials', viewer))
      throw new Denial('closed', 'You can read the editorials after the end of the contest.');
    if (!editorial) throw new Denial('missing', 'This problem has no editorial.');
    return editorialPage(contest, viewer, problem, isRefresh(request) ? undefined : editorial);
  });

  app.get('/submissions/:id', async (request) => {
    const { viewer, params } = request;
    const submission = contest.submission(viewer, WITH_ID.parse(params).id);
    if (isRefresh(request)) return submissionPage(contest, viewer, submission);
    const content =
      submission.fileName === OUTPUTS_NAME
        ? { outputs: (await storedOutputs(submission)).map(({ path }) => path) }
        : { source: asText(readFileSync(submission.sourcePath)) };
    return submissionPage(contest, viewer, submission, content);
  });

  app.get('/submissions/:id/source', ({ viewer, params }, reply) => {
    const { id, sourcePath } = contest.submission(viewer, WITH_ID.parse(params).id);
    return sendFile(reply, `${id}-${basename(sourcePath)}`, readFileSync(sourcePath));
  });
}
