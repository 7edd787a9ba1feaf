import { expect, test } from 'vitest';
import { latexToMarkdown } from '../../../checker/latex/to-markdown.js';

test.each([
  ['\\problemname{A}\n\\section*{Input}\nOne line.', '## Input\n\nOne line.'],
  ['\\begin{Output}\nIt.\n\\end{Output}', '## Output\n\nIt.'],
  ['\\emph{a} {\\bf b} \\texttt{x\\_y}', '*a* **b** `x_y`'],
  ["``G\\\"odel'' --- 5\\% % hidden", '“Gödel” — 5%'],
  ['a*b <c>', 'a\\*b \\<c\\>'],
  ['$a_i < 2$ and \\(b\\)', '$a_i < 2$ and $b$'],
  ['\\[ x \\]', '$$\nx\n$$'],
  ['\\newcommand{\\most}{100} Up to $\\most$.', 'Up to $100$.'],
  ['\\begin{enumerate}\\item a \\item b\\end{enumerate}', '1. a\n2. b'],
  ['\\begin{tabular}{|l|l|}\\hline a & b \\\\ 1 & 2\\end{tabular}', '| a | b |\n| --- | --- |\n| 1 | 2 |'],
  ['\\begin{verbatim}\n% _\n\\end{verbatim}', '```\n% _\n```'],
  [
    '\\illustration{0.3}{cave.jpg}{A cave}',
    '<div style="float: right; width: 30%">\n\n![cave.jpg](<cave.jpg>){width=100%}\n\nA cave\n\n</div>',
  ],
])('%j as Markdown', (latex, markdown) => {
  expect(latexToMarkdown(latex)).toEqual({ markdown, unknown: [] });
});

test('an unknown command is named, and its text is kept', () => {
  expect(latexToMarkdown('\\shiny{word}')).toEqual({ markdown: 'word', unknown: ['\\shiny'] });
});
