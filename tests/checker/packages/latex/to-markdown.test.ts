import { expect, test } from 'vitest';
import { latexToMarkdown } from '../../../../checker/packages/latex/to-markdown.js';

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
  ['S\\o ren, \\L ukasz \\ldots and \\texttt{\\textbackslash n}', 'Søren, Łukasz … and `\\n`'],
  ['\\texttt{a\\^{}b} \\~{}c', '`a^b` \\~c'],
  ['\\newcommand{\\abs} [1] {|#1|} $\\abs{x}$', '$|x|$'],
  ['\\def\\twice #1{#1#1} \\twice{a}', 'aa'],
  ['\\newcommand{\\f}[2]{#1x\\le#2} $\\f{\\pi}{n}$', '$\\pi x\\le n$'],
  ['\\newcommand{\\f}[1]{\\#1 is #1} \\f{a}', '\\#1 is a'],
  ['\\includegraphics [scale=2] {a.png}', '![a.png](<a.png>){scale=2}'],
  ['a\\newline[1, 2]\\\\[3, 4]\\\\[2mm] b', 'a\\\n\\[1, 2\\]\\\n\\[3, 4\\]\\\nb'],
  ['\\begin{quote}[1, 2]\\end{quote}', '> \\[1, 2\\]'],
  ['a\\\\ - b\\\\ 1. c\\\\ -1.5', 'a\\\n\\- b\\\n1\\. c\\\n-1.5'],
  ['\\begin{tabular}{l}a \\\\ [2mm] b \\\\* c\\end{tabular}', '| a |\n| --- |\n| b |\n| c |'],
])('%j as Markdown', (latex, markdown) => {
  expect(latexToMarkdown(latex)).toEqual({ markdown, unknown: [] });
});

test('an unknown command is named, and its text is kept', () => {
  expect(latexToMarkdown('\\shiny{word}')).toEqual({ markdown: 'word', unknown: ['\\shiny'] });
});

test.each([
  ['a \\iffalse secret\\fi b', 'a b'],
  ['a\n\\iffalse\nsecret\n\nmore\n\\fi\nb', 'a b'],
  ['a \\iffalse secret\\fi\n\nb', 'a\n\nb'],
  ['\\iffalse secret\\else a\\fi', 'a'],
  ['\\iftrue a\\else secret\\fi', 'a'],
  ['\\iffalse \\iftrue secret\\else secret\\fi \\ifnum1=1 secret\\else secret\\fi secret\\fi a', 'a'],
  ['\\iffalse $p \\iff q$ \\ifthenelse{p}{q}{r} \\fill secret % \\fi\nsecret\\fi a', 'a'],
  ['\\iffalse } $ \\begin{itemize} \\newcommand{\\x}{secret}\\fi a', 'a'],
  ['\\if0\nsecret\n\\fi a', 'a'],
  ['% \\iffalse\na \\verb|\\iffalse| b', 'a `\\iffalse` b'],
  ['\\begin{verbatim}\n\\iffalse\n\\end{verbatim} a', '```\n\\iffalse\n```\n\na'],
  ['$1 \\le\\iffalse secret\\fi n$', '$1 \\le n$'],
  ['\\newif\\ifhints \\ifhints secret\\fi \\hintstrue \\ifhints a\\fi', 'a'],
  ['\\let\\ifhints\\iffalse \\ifhints secret\\fi a', 'a'],
  ['\\newcommand{\\hide}{\\iffalse} \\hide secret\\fi a', 'a'],
  ['\\newcommand{\\hide}[1]{\\iffalse #1\\fi} \\hide{secret}a', 'a'],
  ['a\\phantom{secret}\\hphantom{secret}\\vphantom{secret}\\index{secret}', 'a'],
  ['\\begin{document}a\\end{document} secret', 'a'],
  ['a\n\\endinput\nsecret', 'a'],
])('what TeX hides in %j is left out', (latex, markdown) => {
  expect(latexToMarkdown(latex)).toEqual({ markdown, unknown: [] });
});

test('a condition whose value is not known is named', () => {
  expect(latexToMarkdown('\\iftrue\\ifodd1 a\\else b\\fi\\else secret\\fi')).toEqual({
    markdown: expect.not.stringContaining('secret'),
    unknown: ['\\ifodd', '\\else', '\\fi'],
  });
});
