/** Holds the written validator to `validateByShape`, with one start of Python for any number of shapes and inputs. */
import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import type { ShapeFile } from '../../../../../checker/packages/shape/shape-file.js';
import { validateByShape } from '../../../../../checker/packages/shape/shaped-inputs.js';
import { pythonValidator } from '../../../../../checker/packages/shape/validator/python.js';
import { drawInput } from '../../../../../generators/shape/draw.js';
import { Random } from '../../../../../problem/random.js';
import { ShapeError } from '../../../../../problem/shape/spec.js';
import { EXAMPLES, shapeOf, textOf } from '../../../../problem/shape/examples.js';

/** Forms whose Python differs from the plain case. */
const CORNERS: Record<string, string> = {
  keywords: 'class:1..9 read:1..9 len:1..class\nedges[class]:1..read\nñ:0..len µ:0..ñ\nrepeat µ { index2:1..index }',
  divisions: 'a:-3..3 b:-3..3\nrequire a / b != 1 and not (a % b > 0) and (a ^ b != 4 or b / 2 == -1)\nc:min(a/b,0)..9',
  signs: 'a:-3..3 b:0..3\nc:-a^2..(-a)^2 d:a-(b-9)..2^2^b+9 e:-(a+b)*2-20..abs(a-b)\nrequire (a < b) == (c < d)',
  ratios: 'x:-1.0..1.0 y:0.00..0.30\nz:-9.0..x/3+y*y\nrequire x / y < 5 and x % 0.3 <= 0.25 and y + 0.1 != 0.3',
  places: 'n:1..5\nw[n]:[ab]{1..2}\ni:0..6\nrequire len(w[i]) != 2 or w[1] < "b"\na[n]:0..9\nj:0..a[i]',
  polygon: 'n:3..9\na[n]:1..9\nrequire 2 * a < total(a) and a >= min(a)\nsum a - a[1] <= 12',
  negativeSum: 't:1..4\nrepeat t {\n a[3]:-5..5\n k:-1..1\n}\nsum a <= 6\nsum a * k * index <= 20',
  emptyWords: 'n:0..2\n"x" s:[a-c]{n} t:[a-c]{0..2} "y"\nu:[a-c]{0..1}\nv[2]:[a-c]{0..n}\ne[n]:1..2',
  lookalikes:
    'repeat until end {\n either {\n  x:0..9\n  s:[0-9+]{2}\n  "go" y:0.0..1.0\n  "GO" z:1..3\n  {\n   "GO"\n   blank\n  }\n }\n}\nsum x <= 12\nsubtask low 1: x < 5\nsubtask few 1: sum z <= 3',
  inner:
    'q:1..5\nrepeat q {\n either {\n  {\n   "T" n:1..5\n   tree n from 0 { u v }\n  }\n  {\n   "U"\n   repeat until "." { w:[a.é]{1..2} }\n  }\n }\n}',
  sparse: 'n:1..10^9 m:0..4\ngraph n m simple acyclic directed { u v }\ngraph 3 m connected { a b c:a..3 }',
  long: 'a:10^5000..10^5000+9 b:-1e4400..a',
  quotes:
    String.raw`s:['"\\{]{1..3} t:"');exit(42)#"|"\"|"%s"` + '\nrequire t != "%s" or len(s) > 1 # \f\u2028 exit(42)',
};
export const ALL_SHAPES = Object.entries({ ...EXAMPLES, ...CORNERS });

const DRIVER = `
import base64, json, sys
def fits(validator, data, subtask):
    try:
        validator['check'](data, subtask)
        return True
    except validator['Fault']:
        return False
results = []
for source, subtasks, inputs in json.load(sys.stdin):
    validator = {'__name__': 'validator'}
    exec(compile(source.encode(), 'shape.py', 'exec'), validator)
    results.append([[fits(validator, base64.b64decode(one), name) for name in [None] + subtasks] for one in inputs])
print(json.dumps(results))
`;

const PIECES = [' ', '\n', '\n\n', '\r\n', '\t', '0', '-', '+', '.', '_', 'a', 'é', '\u0663', '\xa0', '\0', '\ufeff'];

function damagedToken(token: string, others: string[], random: Random) {
  const step = BigInt(random.pick([-1, 1]));
  const moved = token.replace(/^-?\d+$|\d+$/, (digits) => String(BigInt(digits) + step));
  const spelt = [`0${token}`, `+${token}`, `-${token}`, `${token}0`, `${token}.0`, token.toLowerCase(), token.slice(1)];
  return random.pick([
    moved,
    moved,
    moved,
    random.pick(others),
    random.pick(others),
    random.pick([...spelt, '-0', '0']),
  ]);
}

function damaged(text: string, random: Random) {
  const lines = text.split('\n');
  const [at, other] = [random.below(lines.length), random.pick(lines)];
  const kind = random.below(10);
  if (kind === 0) {
    const place = random.int(0, text.length);
    return text.slice(0, place) + random.pick(['', ...PIECES]) + text.slice(place + random.below(2));
  }
  if (kind === 1) lines.splice(at, random.below(2), ...random.pick([[], [''], [other]]));
  else if (kind === 2) lines[at] = random.pick([other, other.split(' ').reverse().join(' ')]);
  else {
    const tokens = lines[at]!.split(' ');
    const place = random.below(tokens.length);
    tokens[place] = damagedToken(tokens[place]!, text.split(/\s/), random);
    lines[at] = tokens.join(' ');
  }
  return lines.join('\n');
}

export function inputsOf(file: ShapeFile, draws: number, random: Random) {
  const inputs = new Set(['', '\n']);
  for (let draw = 0; draw < draws; draw++) {
    const { shape } = random.pick(file.subtasks);
    try {
      const settings = { size: random.pick([2, 3, 5, 9, 20]), maxValue: random.pick([undefined, 3]) };
      const text = textOf(shape.write(drawInput(shape, random, settings)));
      inputs.add(text);
      for (let copy = 0; copy < 6; copy++) inputs.add(damaged(copy < 4 ? text : damaged(text, random), random));
    } catch (error) {
      if (!(error instanceof ShapeError)) throw error;
    }
  }
  return [...inputs].map((text) => Buffer.from(text));
}

/** Compares the verdicts for the whole file and for each subtask. Returns ours, for the whole file. */
export function expectAgreement(cases: { file: ShapeFile; inputs: Buffer[] }[], python = 'python3') {
  const request = cases.map(({ file, inputs }) => [
    pythonValidator(file),
    file.subtasks.map(({ name }) => name),
    inputs.map((input) => input.toString('base64')),
  ]);
  const reply = execFileSync(python, ['-c', DRIVER], { input: JSON.stringify(request), maxBuffer: 2 ** 28 });
  const theirs = JSON.parse(reply.toString()) as boolean[][][];
  return cases.map(({ file, inputs }, which) =>
    inputs.map((input, place) => {
      const ours = validateByShape(file, input);
      const fits = file.subtasks.map(({ name }) => ours.kind === 'valid' && ours.subtasks.includes(name));
      expect(theirs[which]![place], `${file.text}\n${JSON.stringify(input.toString())}`).toEqual([
        ours.kind === 'valid',
        ...fits,
      ]);
      return ours.kind;
    }),
  );
}

export function expectAgreementOnDraws(draws: number, seed: number, python?: string) {
  const cases = ALL_SHAPES.map(([name, text]) => {
    const file = shapeOf(text);
    return { file, inputs: inputsOf(file, draws, new Random(seed, name)) };
  });
  for (const [place, kinds] of expectAgreement(cases, python).entries())
    expect(kinds, ALL_SHAPES[place]![0]).toEqual(expect.arrayContaining(['valid', 'invalid']));
}
