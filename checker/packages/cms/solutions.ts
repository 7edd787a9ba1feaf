/** sol/ holds a task's solutions, and the graders and headers that join them. */
import { posix } from 'node:path';
import { languageByName } from '../../programs/languages/languages.js';
import type { DescribedSolution } from '../description/description.js';
import type { PackageFile } from '../description/files.js';
import { FORMAT_VERDICTS, USUAL_RULES } from '../description/verdicts.js';
import { CODES } from '../description/names.js';
import type { PackageFolder } from '../icpc/folder.js';
import { fileAt, filesIn, plainNamer } from './task.js';

const HEADER = /\.(h|hpp)$/;
const NO_SOLUTION = /^(grader|stub|template)\b|lib\.pas$|\.(h|hpp|md|txt|o|class|pyc)$|^[^.]*$/;
/** The tools of that format take the answers from it. */
const OFFICIAL = /^(solution|soluzione)(\.|$)/;

/** `stem` is "grader", or "stub" in a communication task. */
export function describeGraders(folder: PackageFolder, stem: string): PackageFile[] {
  const names = filesIn(folder, 'sol');
  return names
    .filter((name) => posix.parse(name).name === stem)
    .flatMap((grader) => {
      const language = languageByName(grader);
      const joined = language ? [grader, ...names.filter((name) => language.isCFamily && HEADER.test(name))] : [];
      return joined.map((name) => fileAt(folder, name, `${CODES[language!.id]![0]}/${posix.basename(name)}`));
    });
}

/** With no grader, CMS gives a contestant no header, but the task's own solutions may share some. */
export const describeSharedHeaders = (folder: PackageFolder): PackageFile[] =>
  filesIn(folder, 'sol')
    .filter((name) => HEADER.test(name))
    .flatMap((name) =>
      ['accepted', 'other'].map((kind) => fileAt(folder, name, `submissions/${kind}/${posix.basename(name)}`)),
    );

/** CMS expects nothing of a solution, so only the official ones must pass. */
export function describeSolutions(folder: PackageFolder, isOutputOnly: boolean): DescribedSolution[] {
  const names = [
    ...filesIn(folder, 'sol').filter((name) => !NO_SOLUTION.test(posix.basename(name))),
    ...(isOutputOnly ? new Set(folder.files('sol').flatMap((file) => /^sol\/[^/]+(?=\/)/.exec(file) ?? [])) : []),
  ];
  const plainName = plainNamer();
  const official = names.filter((name) => OFFICIAL.test(posix.basename(name)));
  const model = official.find((name) => languageByName(name)?.id === 'cpp');
  return names.map((name) => {
    const isOfficial = official.includes(name);
    const expected = isOfficial
      ? { folder: 'accepted', rule: USUAL_RULES.get('accepted') }
      : { folder: 'other', rule: { permitted: FORMAT_VERDICTS } };
    const own = plainName(name);
    return {
      name: `${expected.folder}/${own}`,
      files: folder.files(name).map((file) => fileAt(folder, file, own + file.slice(name.length))),
      expected: { kind: 'by-test', ...expected },
      isModel: name === model,
    };
  });
}
