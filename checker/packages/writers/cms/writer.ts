/** Writes a task in CMS's `italy_yaml` layout. */
import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { BeyondFormat, type DescribedSolution, type PackageDescription } from '../../description/description.js';
import { contentOf, inFolder, textOf, yamlFile, type PackageFile } from '../../description/files.js';
import { mustPass } from '../../description/verdicts.js';
import { CMS_LANGUAGE_NAMES, CMS_MANIFEST, CMS_SHAPE, entryName, freeName, SHAPE } from '../../description/names.js';
import type { Destination, FormatWriter, Omissions } from '../writer.js';
import { checkFiles } from './check.js';
import { graderFiles } from './graders.js';
import { numberedTests, scoreKeys, type NumberedTest } from './points.js';

/** The loader knows translations in these languages, by the English name of each. */
const STATEMENT_LANGUAGES =
  'af ar az be bg bn bs ca cs da de el en es et fa fi fil fr ga he hi hr hu hy id is it ja ka kk ko ky lb lt lv mk mn ms nl no pl pt ro ru si sk sl sr sv ta tg th tk tr uk ur uz vi zh'.split(
    ' ',
  );

function refuseWhatDiffers(
  { isMultiPass, isScored, isMinimised }: PackageDescription,
  tests: readonly NumberedTest[],
): void {
  if (tests.length === 0) throw new BeyondFormat('it has no tests');
  if (isMultiPass)
    throw new BeyondFormat('CMS cannot start a solution again with a new input, as a multi-pass problem does');
  if (isScored && isMinimised) throw new BeyondFormat('CMS cannot say that a lower score is better');
  const test = tests.find(({ solutionArgs }) => solutionArgs?.length);
  if (test)
    throw new BeyondFormat(`the test ${test.group.name}/${test.name} gives arguments to a solution, and CMS cannot`);
}

/** The first is the primary one. */
function statementsOf(
  { statement: { documents } }: PackageDescription,
  { notes }: Omissions,
): (PackageFile & { code: string })[] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const all = documents.map((one) => ({
    ...one,
    code: one.language
      .toLowerCase()
      .split('-')[0]!
      .replace(/^n[bn]$/, 'no'),
  }));
  const known = all.filter(
    ({ code }, index) => STATEMENT_LANGUAGES.includes(code) && all.findIndex((one) => one.code === code) === index,
  );
  const kept = known.length > 0 ? known : all.slice(0, 1);
  for (const { language } of all.filter((one) => !kept.includes(one)))
    notes.add(`The statement in "${language}" is left out: CMS's loader has no name for that language.`);
  return kept.map(({ code, kind, content }) => {
    const name = kept.length === 1 ? 'statement' : (CMS_LANGUAGE_NAMES[code] ?? names.of(code)!.toLowerCase());
    return { path: `statement/${name}.${kind}`, content, code };
  });
}

async function printed(statements: readonly PackageFile[], tools: Destination['tools']): Promise<PackageFile[]> {
  const files: PackageFile[] = [];
  for (const file of statements) {
    const path = file.path.replace(/html$/, 'pdf');
    files.push(tools && path !== file.path ? { path, content: await tools.printPdf(textOf(file)) } : file);
  }
  return files;
}

function testFiles({ outputValidators }: PackageDescription, { number, files }: NumberedTest): PackageFile[] {
  const answer = { content: files.ans! };
  // A byte order mark is no part of the answer's first word.
  const hasMark = !outputValidators && textOf(answer).startsWith('\uFEFF');
  return [
    { path: `input/input${number}.txt`, content: files.in! },
    {
      path: `output/output${number}.txt`,
      content: hasMark ? Buffer.from(contentOf(answer)).subarray(3) : answer.content,
    },
  ];
}

/** CMS takes no folders here, and only plain names. */
function attachmentsOf({ attachments = [], groups, isInteractive }: PackageDescription): PackageFile[] {
  const samples = isInteractive ? [] : (groups.find(({ name }) => name === 'sample')?.tests ?? []);
  const downloads = samples.flatMap(({ files }, index) => [
    { path: `sample${index + 1}.in`, content: files['in.download'] ?? files['in.statement'] ?? files.in! },
    {
      path: `sample${index + 1}.out`,
      content: files['ans.download'] ?? files['ans.statement'] ?? files.out ?? files.ans!,
    },
  ]);
  return withFreeNames([...attachments, ...downloads]);
}

function withFreeNames(files: readonly PackageFile[], reserved?: RegExp): PackageFile[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const path = freeName(
      entryName(file.path.replaceAll('/', '-')),
      (name) => taken.has(name) || reserved?.test(name) === true,
    );
    taken.add(path);
    return { ...file, path };
  });
}

const isAccepted = ({ expected }: DescribedSolution): boolean =>
  expected.kind === 'by-test' ? expected.folder === 'accepted' : Object.values(expected.verdicts).every(mustPass);

/** CMS does not import them. By custom, sol/solution.EXT must pass, and nothing is expected of the others. */
function solutionFiles({ solutions }: PackageDescription, omissions: Omissions): PackageFile[] {
  for (const { name } of solutions.filter(({ files }) => files.length > 1))
    omissions.solutions.push({ solution: name, reason: 'it has several files, and CMS takes one' });
  const [official, others] = [new Map<string, PackageFile>(), [] as PackageFile[]];
  const modelFirst = solutions.toSorted((one, other) => Number(other.isModel ?? false) - Number(one.isModel ?? false));
  for (const solution of modelFirst.filter(({ files }) => files.length === 1)) {
    const file = solution.files[0]!;
    const path = `solution${posix.extname(file.path)}`;
    if (isAccepted(solution) && !official.has(path)) official.set(path, { ...file, path });
    else others.push({ ...file, path: posix.basename(file.path) });
  }
  const files = [...official.values(), ...withFreeNames(others, /^(grader|stub|template|solution|soluzione)\b/)];
  if (files.some(({ path }) => /\.[jt]s$/.test(path)))
    omissions.notes.add('CMS has no JavaScript, so only grundy can run the .js solutions in sol/.');
  return files;
}

function noteLosses(
  { inputValidators, editorial, extras = [], limits }: PackageDescription,
  { paths, notes }: Omissions,
): void {
  for (const { path } of extras) if (path !== SHAPE) paths.add(path);
  if (editorial?.documents.length) paths.add('solution');
  if (inputValidators.length > 0) paths.add('input_validators');
  if (limits.allowsFileWriting)
    notes.add('CMS does not let a solution write files of its own, which this problem allows.');
}

/** A task that is CMS's own keeps every file. Only its limits may change. */
function copyOfTask({ limits, isOutputOnly }: PackageDescription, files: readonly PackageFile[]): PackageFile[] {
  const paths = files.map(({ path }) => path);
  const unbuilt = paths.find(
    (path) =>
      /^(check|cor)\/(checker|correttore|manager)\.(c|cc|cpp|py)$/.test(path) &&
      !paths.includes(path.replace(/\.\w+$/, '')),
  );
  if (unbuilt)
    throw new BeyondFormat(
      `CMS would judge it without ${unbuilt}. First build that into a program beside it, with no ending`,
    );
  return files.map((file) => {
    if (file.path !== CMS_MANIFEST) return file;
    const yaml = parseDocument(textOf(file), { version: '1.1' });
    if (!isOutputOnly) {
      yaml.set('time_limit', limits.timeSeconds);
      yaml.set('memory_limit', limits.memoryMiB);
    }
    return { ...file, content: yaml.toString({ lineWidth: 0 }), isExecutable: false };
  });
}

export const writer: FormatWriter = {
  name: 'cms',
  canScore: true,
  validatorScores: 'shares',
  hasConstants: false,
  hasEditorial: false,
  typesets: [],
  showsTranslations: true,
  bestMarkup: () => 'html',
  limitsAddressSpace: false,
  canState: () => true,

  async layOut(description, omissions, { name: folderName, tools }) {
    const { about, limits, isInteractive, isOutputOnly } = description;
    if (description.copiedData) return copyOfTask(description, description.copiedData.files);
    const name = folderName.replace(/[^\w-]+/g, '_');
    const tests = numberedTests(description);
    refuseWhatDiffers(description, tests);
    noteLosses(description, omissions);
    const statements = statementsOf(description, omissions);
    const streams = isInteractive ? { user_io: 'std_io' } : { infile: '', outfile: '' };
    const sol = [...graderFiles(description, name, omissions.notes), ...solutionFiles(description, omissions)];
    return [
      yamlFile(CMS_MANIFEST, {
        name,
        title: about.title,
        primary_language: statements[0]?.code,
        ...(isOutputOnly
          ? { output_only: true }
          : { time_limit: limits.timeSeconds, memory_limit: limits.memoryMiB, ...streams }),
        ...scoreKeys(description, tests, omissions.notes),
        // A contestant then sees the whole score. No test's data is shown.
        public_testcases: 'all',
        token_mode: 'disabled',
      }),
      ...(await printed(statements, tools)),
      ...tests.flatMap((test) => testFiles(description, test)),
      ...(description.extras ?? []).flatMap((file) => (file.path === SHAPE ? { ...file, path: CMS_SHAPE } : [])),
      ...inFolder('att', attachmentsOf(description)),
      ...(await checkFiles(description, tests, omissions.notes, tools?.runner)),
      ...inFolder(
        'sol',
        sol.length > 0 ? sol : [{ path: 'README.txt', content: "CMS's loader may need this folder.\n" }],
      ),
    ];
  },
};
