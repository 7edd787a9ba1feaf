import type { Contents, ExportedFile, Layout, Submission } from './contents.js';
import { legacyCore } from './format-legacy.js';
import { dataFiles, submissionFiles } from './parts.js';
import { folderFor, prospectsOf, untilFailure, type FormatVerdict } from './prospects.js';

const RESULTS: Readonly<Record<FormatVerdict, string>> = {
  AC: 'CORRECT',
  WA: 'WRONG-ANSWER',
  TLE: 'TIMELIMIT',
  RTE: 'RUN-ERROR',
};

function filesOf(submission: Submission, { groups }: Contents): ExportedFile[] {
  const verdicts = untilFailure(prospectsOf(submission, groups));
  const folder = folderFor(verdicts);
  if (folder !== undefined) return submissionFiles(folder, submission);
  const { path, content } = submission.files[0]!;
  const results = verdicts.map((verdict) => RESULTS[verdict]).join(', ');
  const comment = `${/\.py3?$/.test(path) ? '#' : '//'} @EXPECTED_RESULTS@: ${results}`;
  const files = submission.files.with(0, { path, content: `${content}\n${comment}\n` });
  return submissionFiles('mixed', { ...submission, files });
}

export function layOutDomjudge(contents: Contents): Layout {
  return {
    files: [
      ...legacyCore(contents, {}),
      { path: 'domjudge-problem.ini', content: `timelimit = ${contents.limits.timeSeconds}\n` },
      { path: 'problem.html', content: contents.statement },
      ...dataFiles(contents, '-'),
      ...contents.submissions.flatMap((submission) => filesOf(submission, contents)),
    ],
    leftOut: [],
    notes: [],
  };
}
