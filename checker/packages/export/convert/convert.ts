/** Lays an ICPC package out in a format. Its files are copied, and only the settings that tell a judge about them are rewritten. */
import { listInWords } from '../../../../problem/text.js';
import { openPackage, type OpenPackage } from '../../icpc/icpc-package.js';
import { DOMJUDGE_STATEMENTS, JUDGED_PARTS } from '../../icpc/folder.js';
import { inputValidatorsIn, lazily, programsIn } from '../../icpc/programs.js';
import type { PackageFiles } from '../../icpc/read-package.js';
import { DOMJUDGE_INI, MANIFEST } from '../../icpc/recognise.js';
import { STATEMENT_FOLDERS } from '../../icpc/statement-files.js';
import { testsOf } from '../../icpc/test-data.js';
import type { Limits } from '../../../judging/package.js';
import type { Runner } from '../../../programs/runner.js';
import type { Export, ExportedFile } from '../contents.js';
import { timeLimitNote } from '../format-legacy.js';
import { FORMATS, type FormatName } from '../formats.js';
import { asValid2025 } from '../rules-2025-09.js';
import { dataFiles } from './data.js';
import { descriptionFiles } from './description.js';
import { scoredGroups } from './points.js';
import { helperFiles } from './programs.js';
import { cannotKeep, ownCopiesOf, type Conversion } from './source.js';
import { submissionFiles } from './submissions.js';

const ONLY_NEWER = [
  ...['solution', 'generators', 'static_validator', 'answer_validators'],
  ...['input_visualizer', 'output_visualizer', 'problem_slide'],
];
const REWRITTEN = [...JUDGED_PARTS, ...STATEMENT_FOLDERS, ...DOMJUDGE_STATEMENTS];

export interface ConversionOptions {
  readonly target: FormatName;
  readonly passFail?: boolean;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  /** In the markup that the target wants, with their figures. */
  statements(conversion: Conversion): Promise<{ files: ExportedFile[]; languages: string[] }>;
}

/** The drafts before 2025-09 spell some keys in other ways, so they are rewritten like a legacy package. */
function formatOf({ folder, metadata }: PackageFiles): FormatName | undefined {
  if (metadata.isLegacy) return metadata.domjudgeSign === undefined ? 'legacy' : 'domjudge';
  const isFinal = /^problem_format_version:\s*["']?2025-09/m.test(folder.text(MANIFEST) ?? '');
  return isFinal && metadata.validatorFlags.length === 0 ? '2025-09' : undefined;
}

function otherFiles(conversion: Conversion): ExportedFile[] {
  const { folder, target, notes, isSameFormat } = conversion;
  const kept = ['attachments', ...(target === '2025-09' ? ONLY_NEWER : isSameFormat ? ['graders'] : [])];
  const lost = folder.entries('').filter((name) => !kept.includes(name) && !REWRITTEN.includes(name));
  if (lost.length > 0) notes.add(`Left out because the ${target} format has no place for it: ${listInWords(lost)}.`);
  return kept.flatMap((name) => ownCopiesOf(conversion, name));
}

function iniFile({ folder, limits }: Conversion): ExportedFile {
  const others = (folder.text(DOMJUDGE_INI) ?? '').split(/\r?\n/).filter((line) => !/^\s*(timelimit\b|$)/.test(line));
  return { path: DOMJUDGE_INI, content: [...others, `timelimit = ${limits.timeSeconds}\n`].join('\n') };
}

function requireDistinct(conversion: Conversion, files: readonly ExportedFile[]): void {
  const paths = new Set<string>();
  const clash = files.find(({ path }) => paths.size === paths.add(path).size);
  if (clash) throw cannotKeep(conversion, `two of its files would both be named ${clash.path}. Rename one`);
}

/** Only a scored 2025-09 package keeps the partial points of a translated one. If they seem to matter, `scoredGroups` refuses. */
function dropsPartialPoints({ folder }: PackageFiles, { target, passFail }: ConversionOptions): boolean {
  if (folder.seemsToGivePoints === undefined) return false;
  return Boolean(passFail) || !FORMATS[target].canScore || (target !== '2025-09' && !folder.seemsToGivePoints);
}

export async function convertPackage(runner: Runner, given: OpenPackage, options: ConversionOptions): Promise<Export> {
  const { target, passFail, memoryLimit } = options;
  const withoutPartialPoints = dropsPartialPoints(given.files, options);
  const open = withoutPartialPoints
    ? await openPackage(runner, given.files.folder.place, { withoutPartialPoints })
    : given;
  const { folder, metadata, data } = open.files;
  const isOwnFormat = formatOf(open.files) === target;
  const isScored = metadata.isScored && !passFail && (FORMATS[target].canScore || isOwnFormat);
  const isSameFormat = isOwnFormat && isScored === metadata.isScored;
  if (!isSameFormat && folder.obstacles.size > 0)
    throw cannotKeep({ folder, target }, folder.obstacles.phrases.join('; '));

  const stated = options.timeLimit ?? metadata.statedSeconds;
  const forJudging = lazily(() => open.forJudging(stated));
  const { manifest } = stated === undefined ? await forJudging() : open.untimed;
  const limits: Limits = {
    ...manifest.limits,
    timeSeconds: stated ?? manifest.limits.timeSeconds,
    memoryMiB: memoryLimit ?? manifest.limits.memoryMiB,
  };
  const notes = new Set(manifest.notes.filter((note) => !open.untimed.manifest.notes.includes(note)));
  if (metadata.isScored && !isScored) notes.add('It is pass-fail: the points are left out, and every test must pass.');
  if (withoutPartialPoints && isScored)
    notes.add(
      'The checker seems to give no partial points. If it does, a test with only such points fails in this export.',
    );
  if (target === 'legacy') notes.add(timeLimitNote(limits.timeSeconds));
  const conversion: Conversion = { ...open.files, target, isSameFormat, isScored, limits, notes };

  const validators = {
    input: inputValidatorsIn(folder),
    output: isSameFormat && target === 'legacy' ? programsIn(folder, 'output_validators') : open.outputValidators,
  };
  if (validators.input.length === 0 && target !== 'domjudge')
    notes.add(`The ${target} format requires an input validator, and the package has none.`);
  const groups = isScored && !isSameFormat ? scoredGroups(conversion, validators.output) : [];
  const tests = dataFiles(conversion, validators, groups);
  const statements = await options.statements(conversion);
  const described = [
    ...descriptionFiles(conversion, statements.languages, tests.validatorFlags),
    ...(target === 'domjudge' ? [iniFile(conversion)] : []),
    ...statements.files,
    ...tests.files,
    ...(await helperFiles(conversion, validators)),
    ...otherFiles(conversion),
  ];
  const submissions = await submissionFiles(conversion, runner, forJudging);
  const all = [...described, ...submissions.files];
  const { files, notes: changes } = target === '2025-09' ? asValid2025(all) : { files: all, notes: [] };
  requireDistinct(conversion, files);
  return {
    files,
    leftOut: submissions.leftOut,
    notes: [...notes, ...changes],
    tests: testsOf(data).length,
    solutions: submissions.count,
    needsNode: files.some(({ path }) => /^output_validators?\/.*\.[cm]?js$/.test(path)),
  };
}
