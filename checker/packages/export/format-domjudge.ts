import type { Contents, Layout, ExportedSolution } from './contents.js';
import { legacyCore } from './format-legacy.js';
import { dataFiles, placeSubmissions, OLDEST_NODE, type Place } from './parts.js';
import { folderFor, noFolderFor, permittedByGroup, untilFailure } from './permitted-verdicts.js';

/**
 * An `@EXPECTED_RESULTS@` comment cannot permit several verdicts: the importer narrows it to the folder's verdict, and
 * reports an error in a folder that has none.
 */
function placeOf(submission: ExportedSolution, { groups }: Contents): Place {
  if (submission.files.some(({ path }) => path.split('/').length > 2))
    return { reason: 'its files are in several folders, and DOMjudge reads only one' };
  const verdicts = untilFailure(permittedByGroup(submission, groups));
  const folder = folderFor(verdicts);
  return folder === undefined ? { reason: noFolderFor(verdicts) } : { folder };
}

function nodeNotes({ outputCheck }: Contents, hasJavaScript: boolean): string[] {
  const hasValidator = outputCheck.kind !== 'tokens';
  const purpose = hasValidator ? 'builds the validator' : 'runs the .js solutions';
  return [
    (hasValidator || hasJavaScript) &&
      `DOMjudge ${purpose} in a chroot, which needs ${OLDEST_NODE}. On each judge host, run: sudo bin/dj_run_chroot "apt update && apt install nodejs"`,
    hasJavaScript &&
      'JavaScript is off in a new DOMjudge, which then skips the .js solutions. Before you import, allow it under Languages.',
  ].filter((note) => note !== false);
}

export function layOutDomjudge(contents: Contents): Layout {
  const { files, leftOut } = placeSubmissions(contents.submissions, (submission) => placeOf(submission, contents));
  return {
    files: [
      ...legacyCore(contents, {}),
      { path: 'domjudge-problem.ini', content: `timelimit = ${contents.limits.timeSeconds}\n` },
      { path: 'problem.html', content: contents.statement.text },
      ...dataFiles(contents, '-'),
      ...files,
    ],
    leftOut,
    notes: nodeNotes(
      contents,
      files.some(({ path }) => path.endsWith('.js')),
    ),
  };
}
