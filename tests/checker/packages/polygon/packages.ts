/** Small Polygon packages. Their problem: print twice the number that is read. The programs follow testlib's conventions. */
import { folderWith } from '../../../support/files.js';
import type { Files } from '../icpc/packages.js';

export const CHECKER = `import sys
given, wanted = (open(path).read().split() for path in sys.argv[2:4])
if given == wanted: sys.exit(0)
print('wrong answer expected', *wanted, file=sys.stderr)
sys.exit(1)
`;

/** Right, except on the numbers in `wrongOn`. */
export const solution = (...wrongOn: number[]) =>
  `n = int(input())\nprint(2 * n + (n in ${JSON.stringify(wrongOn)}))\n`;

export const code = (
  tag: string,
  path: string,
  attributes = '',
  type = path.endsWith('.py') ? 'python.3' : 'cpp.g++17',
) =>
  `<${tag} ${attributes}><source path="${path}" type="${type}"/><binary path="${path}.exe" type="exe.win32"/></${tag}>`;

export const tagged = (tags: Record<string, string>) =>
  Object.entries(tags)
    .map(([name, tag]) => code('solution', `solutions/${name}`, `tag="${tag}"`))
    .join('');

export const group = (name: string, policy: string, ...dependencies: string[]) =>
  `<group name="${name}" points-policy="${policy}"><dependencies>${dependencies.map((one) => `<dependency group="${one}"/>`).join('')}</dependencies></group>`;

export interface Parts {
  /** The attributes of each test. Test k is the number k, and has its files unless it has a command. */
  tests?: string[];
  groups?: string;
  judging?: string;
  testsets?: string;
  resources?: string;
  executables?: string;
  assets?: string;
  solutions?: string;
  top?: string;
  files?: Files;
}

export function polygonFiles(parts: Parts = {}): Files {
  const { tests = ['sample="true"', '', ''], groups = '', judging = '', testsets = '', resources = '' } = parts;
  const { executables = '', assets = '', solutions = '', top = '', files } = parts;
  const stored = tests.flatMap((attributes, index) =>
    attributes.includes('cmd=')
      ? []
      : ['', '.a'].map((ending, factor) => [
          `tests/${String(index + 1).padStart(2, '0')}${ending}`,
          `${(factor + 1) * (index + 1)}\n`,
        ]),
  );
  return {
    'problem.xml': `<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="3" short-name="twice-n">
  <names><name language="english" value="Twice &amp; more"/></names>${top}
  <judging ${judging}>${testsets}
    <testset name="tests">
      <time-limit>2500</time-limit><memory-limit>268435456</memory-limit><test-count>${tests.length}</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>${tests.map((attributes) => `<test ${attributes}/>`).join('')}</tests>
      <groups>${groups}</groups>
    </testset>
  </judging>
  <files><resources>${resources}</resources><executables>${executables}</executables></files>
  <assets>${assets}<solutions>${tagged({ 'main.py': 'main' })}${solutions}</solutions></assets>
</problem>
`,
    'solutions/main.py': solution(),
    ...Object.fromEntries(stored),
    ...files,
  };
}

export const polygonWith = (parts?: Parts) => folderWith(polygonFiles(parts));
