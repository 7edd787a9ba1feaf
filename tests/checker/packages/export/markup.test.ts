import { expect, test } from 'vitest';
import { markdownToHtml } from '../../../../scripts/views/html/markdown.js';
import { charactersBeyondLatex, markdownToLatex } from '../../../../scripts/views/latex.js';

test.each([
  ['## A & B', '\\section*{A \\& B}'],
  ['_a_ **b** 5% #1 \\$ a_b {c}', '\\emph{a} \\textbf{b} 5\\% \\#1 \\$ a\\_b \\{c\\}'],
  ['`--x \\ ^`', '\\texttt{-{}-x \\textbackslash{} \\textasciicircum{}}'],
  ['"`X`" ≤ Gödel', "``\\texttt{X}'' \\(\\le\\) Gödel"],
  ['$a_i < 2^{k}$', '$a_i < 2^{k}$'],
  ['$$a ⊕b$$', '\\[ a \\oplus b \\]'],
  ['- [a]', '\\begin{itemize}\n\\item {[}a]\n\n\\end{itemize}'],
  ['3. a', '\\begin{enumerate}\n\\item[3.] a\n\n\\end{enumerate}'],
  ['```\n% _\n```', '\\begin{verbatim}\n% _\n\\end{verbatim}'],
  [
    '| a | b |\n| - | -: |\n| 1 | 2 |',
    '\\begin{center}\n\\begin{tabular}{lr}\n\\hline\na & b \\\\\n\\hline\n1 & 2 \\\\\n\\hline\n\\end{tabular}\n\\end{center}',
  ],
])('%j in LaTeX', (markdown, latex) => {
  expect(markdownToLatex(markdown)).toBe(`${latex}\n`);
});

test('characters that LaTeX cannot set are named', () => {
  expect(charactersBeyondLatex(markdownToLatex('Łódź … 石 石'))).toEqual(['石']);
});

test('in HTML, maths is MathML and markup stays text', () => {
  const html = markdownToHtml('$2^k$ <script>alert(1)</script>');
  expect(html).toMatch(/<math.*<msup><mn>2<\/mn><mi>k<\/mi><\/msup>/);
  expect(html).toContain('&lt;script&gt;');
});
