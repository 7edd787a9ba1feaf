import { ownFile } from '../../checker/own-files.js';
import { Refusal } from '../../checker/refusal.js';
import { counted } from '../../problem/text.js';
import { template, titleFrom, type Files } from '../cli/templates.js';
import { FORMAT_VERSION, GAME_FILE } from './own-game.js';

const MAX_OCTAL_DIGITS = 24;
const REMAINS = [
  'that is the whole heap',
  'the rest, at least one stone, stays as one heap',
  'the rest is split into two non-empty heaps',
];

/** Takes ".77" too, as the literature writes it. */
export function parseOctalCode(text: string): string {
  const digits = /^0?\.([0-7]*[1-7])0*$/.exec(text)?.[1];
  if (digits === undefined)
    throw new Refusal(`--octal takes a code such as 0.77, with digits 0 to 7 and not all 0, got "${text}"`);
  if (digits.length > MAX_OCTAL_DIGITS)
    throw new Refusal(`--octal takes at most ${MAX_OCTAL_DIGITS} digits, got ${digits.length}`);
  return `0.${digits}`;
}

function movesInWords(code: string): string {
  const ways = [...code.slice(2)].flatMap((digit, index) => {
    const remains = REMAINS.filter((_, heapsLeft) => Number(digit) & (1 << heapsLeft));
    return remains.length === 0 ? [] : [`- Take ${counted(index + 1, 'stone')}, where ${remains.join('; or ')}.`];
  });
  return ways.join('\n');
}

/** For the editor only: the judge finds the library by itself. */
function editorSettings(): object {
  const compilerOptions = {
    target: 'ES2023',
    module: 'Preserve',
    strict: true,
    noEmit: true,
    types: [],
    skipLibCheck: true,
  };
  return { compilerOptions: { ...compilerOptions, paths: { 'grundy-judge': [ownFile('scripts/library.ts')] } } };
}

/** The files of a new game, by their paths in its folder. An octal game differs from the plain template in three files. */
export function scaffold(folderName: string, octalCode?: string): Files {
  const id =
    folderName
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'game';
  const fill = (text: string): string => {
    const named = text.replace('my-game', id).replace('My Game', titleFrom(folderName, 'game'));
    return octalCode === undefined
      ? named
      : named.replace(/(?<=CODE = '|octal game )0\.77/, octalCode).replace(/^MOVES$/m, movesInWords(octalCode));
  };
  const sources = Object.entries({ ...template('subtraction'), ...(octalCode !== undefined && template('octal')) });
  const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    ...Object.fromEntries(sources.map(([path, text]) => [path, fill(text)])),
    [GAME_FILE]: asJson({ formatVersion: FORMAT_VERSION }),
    'tsconfig.json': asJson(editorSettings()),
  };
}
