/** Which files of a folder are inputs, and which answer belongs to each. It reads names only. */
import { basename, dirname, extname, join } from 'node:path';

export interface TestFiles {
  readonly name: string;
  readonly input: string;
  readonly answer?: string;
}

export interface Pairing {
  readonly tests: TestFiles[];
  /** Answers that no input has taken. */
  readonly spareAnswers: string[];
  readonly others: string[];
}

const INPUT_WORDS = ['in', 'inp', 'input', 'inputs'];
/** Of two answers to one input, the earlier word wins: beside an `ans`, an `out` is often what a solution printed. */
const ANSWER_WORDS = ['ans', 'answer', 'answers', 'expected', 'ok', 'sol', 'out', 'output', 'outputs'];
const WORD = new RegExp(`(?<![a-z])(${[...INPUT_WORDS, ...ANSWER_WORDS].join('|')})(?![a-z])`, 'gi');
/** Polygon's answer to the input `01` is `01.a`. */
const POLYGON_ENDING = '.a';
/** None, .txt, .dat, or one with a number, as in `task.in.1a` and `task.in1`. That leaves out `read_input.py`. */
const DATA_ENDING = /^(|\.txt|\.dat|\.\d+[a-z]?|\.(in|out|ans)\d+)$/i;

interface Marked {
  readonly file: string;
  /** One of the words above. */
  readonly word: string;
  /** An input and its answer have one of these in common. The first is the closest match. */
  readonly keys: readonly string[];
}

const isInputWord = (word: string): boolean => INPUT_WORDS.includes(word.toLowerCase());
export const isAnswerWord = (word: string): boolean => ANSWER_WORDS.includes(word.toLowerCase());
export const isRoleWord = (word: string): boolean => isInputWord(word) || isAnswerWord(word);

export function isInputFile(path: string): boolean {
  return /\.in$/i.test(path);
}

/** The innermost folder of a path that is named like `in` or `out`, the path above it, and the folders without it. */
function roleFolderOf(file: string): { word?: string; above: string; rest: string } {
  const folders = dirname(file).split('/');
  const place = folders.findLastIndex(isRoleWord);
  const rest = join('.', ...folders.filter((_, index) => index !== place));
  return { word: folders[place], above: folders.slice(0, place).join('/'), rest };
}

/** The ending decides first. Next comes a folder such as `in` that has an `out` beside it, and then the last word of the name. */
function mark(file: string, all: ReadonlySet<string>, splitFolders: ReadonlySet<string>): Marked | undefined {
  const name = basename(file);
  const ending = extname(name).toLowerCase();
  const folder = roleFolderOf(file);
  const marked = (word: string, plain: string, general = plain): Marked => ({
    file,
    word: word.toLowerCase(),
    keys: [join(dirname(file), general), join(folder.rest, plain), join(folder.rest, general)],
  });
  if (ending === POLYGON_ENDING) return marked('ans', name.slice(0, -ending.length));
  if (isRoleWord(ending.slice(1))) return marked(ending.slice(1), name.slice(0, -ending.length));
  if (all.has(file + POLYGON_ENDING)) return marked('in', name);
  if (!DATA_ENDING.test(ending)) return undefined;

  const stem = name.replace(/\.(txt|dat)$/i, '');
  const last = [...stem.matchAll(WORD)].at(-1);
  // Notepad saves `1.in` as `1.in.txt`, which must still meet `1.out`.
  const general = last
    ? `${stem.slice(0, last.index)}*${stem.slice(last.index + last[0].length)}`.replace(/\.\*$/, '')
    : stem;
  const word = splitFolders.has(folder.above) ? (folder.word ?? last?.[0]) : (last?.[0] ?? folder.word);
  if (word) return marked(word, stem, general);
  return /^\d+$/.test(name) ? marked('in', name) : undefined;
}

/** The folders that keep inputs and answers in two folders of their own. */
function splitFoldersOf(files: readonly string[]): Set<string> {
  const folders = files.map(roleFolderOf);
  const having = (fits: (word: string) => boolean): string[] =>
    folders.filter(({ word }) => word && fits(word)).map(({ above }) => above);
  const withInputs = new Set(having(isInputWord));
  return new Set(having(isAnswerWord).filter((above) => withInputs.has(above)));
}

/** Requires: the paths are relative, with `/` between their parts. Tests keep the order of their inputs. */
export function pairTestFiles(files: readonly string[]): Pairing {
  const [all, splitFolders] = [new Set(files), splitFoldersOf(files)];
  const marked = files.flatMap((file) => mark(file, all, splitFolders) ?? []);
  const inputs = marked.filter(({ word }) => isInputWord(word));
  const spare = new Set(ANSWER_WORDS.flatMap((wanted) => marked.filter(({ word }) => word === wanted)));
  const answers = new Map<Marked, string>();
  for (const level of inputs[0]?.keys.keys() ?? []) {
    const byKey = new Map([...spare].reverse().map((answer) => [answer.keys[level], answer]));
    for (const input of inputs.filter((one) => !answers.has(one))) {
      const answer = byKey.get(input.keys[level]);
      if (!answer) continue;
      answers.set(input, answer.file);
      spare.delete(answer);
    }
  }

  // Among files named NAME.in, a lone `input.txt` is more likely a note than a test.
  const hasPlainInputs = files.some(isInputFile);
  const names = new Set<string>();
  const tests = inputs
    .filter((input) => answers.has(input) || isInputFile(input.file) || !hasPlainInputs)
    .map((input): TestFiles => {
      const short = input.file.replace(/\.(in|inp|txt|dat)$/i, '');
      const name = names.has(short) ? input.file : short;
      names.add(name);
      return { name, input: input.file, answer: answers.get(input) };
    });
  const spareAnswers = [...spare].map(({ file }) => file);
  const known = new Set([...tests.flatMap(({ input, answer }) => [input, answer]), ...spareAnswers]);
  return { tests, spareAnswers, others: files.filter((file) => !known.has(file)) };
}
