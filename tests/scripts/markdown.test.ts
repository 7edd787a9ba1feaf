import { expect, test } from 'vitest';
import { markdownForTerminal } from '../../scripts/views/terminal/markdown.js';

const RULE = '─'.repeat(20);

test.each([
  ['code keeps its dollars', '```\n$a$ and $b$\n```\n\nRun `$x$`.', `${RULE}\n$a$ and $b$\n${RULE}\n\nRun "$x$".\n`],
  ['prices are not maths', 'It costs $5 or $6.', 'It costs $5 or $6.\n'],
  [
    'a table lines up after its maths is rendered',
    '| Limit | Points |\n|-|-|\n| $n \\le 5$ | 30 |\n| $n \\cdot m \\le 9$ | 70 |',
    'Limit     | Points\nn ≤ 5     | 30\nn · m ≤ 9 | 70\n',
  ],
  ['markup goes', '## Rules\n\n**Take** _one_ `X` or `.`', 'Rules\n-----\n\nTake one X or "."\n'],
  ['lists keep their numbers and depth', '3. a\n   - b\n4. c', '3. a\n   - b\n4. c\n'],
  ['links and figures are named', '[here](a.html) ![a board](b.png)', 'here (a.html) [figure: a board]\n'],
  ['an entity cannot drive the terminal', 'a&#x202e;b', 'a\\u202eb\n'],
])('%s', (_, markdown, shown) => {
  expect(markdownForTerminal(markdown)).toBe(shown);
});

test('a section is left out with its subsections, and a heading in code is no heading', () => {
  const markdown = 'a\n\n```\n## Input\n```\n\n## Input\n\nb\n\n### More\n\nc\n\n## Notes\n\nd';
  expect(markdownForTerminal(markdown, ['Input'])).toBe(`a\n\n${RULE}\n## Input\n${RULE}\n\nNotes\n-----\n\nd\n`);
});
