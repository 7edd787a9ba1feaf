/** The LaTeX and the Markdown that the package format requires, from the source to each view. */
import { expect, test } from 'vitest';
import { fromMarkdown } from '../../../../checker/packages/latex/markdown-statement.js';
import { latexToMarkdown } from '../../../../checker/packages/latex/to-markdown.js';
import { markdownToHtml } from '../../../../scripts/views/html/markdown.js';
import { markdownToLatex } from '../../../../scripts/views/latex.js';
import { markdownForTerminal } from '../../../../scripts/views/terminal/markdown.js';
import { plainMaths } from '../../../../scripts/views/terminal/maths.js';

const { raw } = String;
const htmlOf = (markdown: string) => markdownToHtml(markdown).replaceAll('\n', '');
function fromLatex(latex: string) {
  const { markdown, unknown } = latexToMarkdown(latex);
  expect(unknown).toEqual([]);
  return markdown;
}

test.each([
  [raw`\sout{100} 99`, '<s>100</s> 99', '[struck out: 100] 99'],
  [raw`a\underline{b}c`, 'a<u>b</u>c', 'a_b_c'],
  [raw`\t{a\underline{--}c}`, '<code>a<u>--</u>c</code>', 'a_--_c'],
  [raw`\textsc{Nim}`, '<span style="font-variant: small-caps">Nim</span>', 'Nim'],
  [raw`\tiny a \normalsize b \Huge c`, '50%">a</span> b <span style="font-size: 249%">c', 'a b c'],
  [raw`\bf a \rm b`, '<strong>a</strong> b', 'a b'],
  [raw`\textbf{Note:}a\emph{b}\textbf{c}`, '<strong>Note:</strong>a<em>b</em><strong>c</strong>', 'Note:abc'],
  ['{\\it a\n\nb}', '<em>a</em></p><div style="font-style: italic"><p>b</p></div>', 'a\n\nb'],
  ["`a' <<b>> c~d", '‘a’ «b» c\u00a0d', '‘a’ «b» c\u00a0d'],
  [raw`$\times$5`, '</math>5', '×5'],
  [raw`\url{https://a.org/b_c%20d} e`, '<a href="https://a.org/b_c%20d">', 'https://a.org/b_c d e'],
  [raw`Go!\href{https://a.org}{here}`, 'Go!<a href="https://a.org">here</a>', 'Go!here (https://a.org)'],
  [raw`\epigraph{Two}{A saying}`, 'right"><blockquote><p><em>Two</em></p><p>— A saying', '| Two\n|\n| — A saying'],
  [raw`\begin{center}a\end{center}`, '<div style="text-align: center"><p>a</p></div>', 'a'],
  [
    raw`\begin{itemize}\item \begin{center}a\end{center}\item b\end{itemize}`,
    'center"><p>a</p></div></li>',
    '- a\n- b',
  ],
  [raw`\includegraphics[width=.5\textwidth]{a.png}`, 'style="width: 50%"></p>', '[figure: a.png]'],
  [raw`\def \htmlPixelsInCm {45}\includegraphics[width=2cm]{a.png}`, 'width: 90px', '[figure: a.png]'],
  [raw`\includegraphics[scale=0.5]{a.png}`, 'zoom: 0.5', '[figure: a.png]'],
  [raw`\begin{wrapfigure}{l}{.3\textwidth}a\end{wrapfigure}`, 'float: left; width: 30%', 'a'],
  ['\\begin{lstlisting}[language=C]\na % b\n\\end{lstlisting}', '<code>a % b</code>', /^─+\na % b\n─+$/],
  [raw`a\footnote{b}(c)`, 'class="footnote-item"><p>b', /^a\[1\]\(c\)\n\n─+\n\[1\] b$/],
  [raw`a\footnotemark b\footnotetext{c}`, 'class="footnote-item"><p>c', /^a\[1\] b\n\n─+\n\[1\] c$/],
  [
    raw`\begin{tabular}{|l|*{2}{r|}}\multirow{2}{*}{G} & \multicolumn{2}{c}{L} \\ \cline{2-3} & n & m \\ \hline\end{tabular}`,
    '<tbody><tr><th rowspan="2">G</th><th style="text-align:right" colspan="2">L</th></tr><tr><td style="text-align:right">n</td>',
    'G | L |\n  | n | m',
  ],
])('the LaTeX %s', (latex, html, text) => {
  const markdown = fromLatex(latex);
  expect(htmlOf(markdown)).toContain(html);
  expect(markdownForTerminal(markdown).trimEnd()).toEqual(text instanceof RegExp ? expect.stringMatching(text) : text);
});

test.each([
  ['a[^x]\n\n[^x]: Never.', '<p>Never. <a', 'a\\footnote{Never.}\n'],
  ['a[^1]\n\n[^1]: b[^1]', '[1]</a>', 'a\\footnote{b (b)}\n'],
  ['| a[^1] |\n|-|\n\n[^1]: b', '[1]</a>', '\\addtocounter{footnote}{-1}\n\\stepcounter{footnote}\\footnotetext{b}'],
  ['| 1<br>2 |\n|-|', '1<br>2', '\\shortstack[l]{1\\\\{}2}'],
  ['2^[n]', '2^[n]', '2\\textasciicircum{}{[}n]'],
  ['~~100~~', '<s>100</s>', '\\sout{100}'],
  ['x<sub>1</sub><br><B>y</B>', 'x<sub>1</sub><br><strong>y</strong>', 'x\\textsubscript{1}\\newline\n\\textbf{y}'],
  [
    '<center>\n\na\n\n</center>',
    '<div style="text-align: center"><p>a</p></div>',
    '\\begin{center}\na\n\n\\end{center}',
  ],
  ['a <!-- b --> c\n\n<!--\n\nd\n-->', '<p>a  c</p>', 'a  c\n'],
  ['<img src="a.png" width=40%>', 'style="width: 40%"', '\\includegraphics[width=0.4\\textwidth]{a.png}'],
  ['So $$a$$ holds', 'display="block"', 'So \\[ a \\] holds'],
  ['$$a$$, then\n\n# b', '<h1>b</h1>', '\\[ a \\], then\n\n\\section*{b}'],
  ['> $$\n> a\n> $$', '<mi>a</mi></math>', '\\[ a \\]'],
  [raw`$$\begin{align}a&\lt b\end{align}$$`, '<mtable', raw`\begin{aligned}a&< b\end{aligned}`],
  [raw`$\newcommand{\most}{99}$ Up to $\most$`, '<mn>99</mn>', 'Up to $99$'],
  ['a {{nextsample}} b', '<p>a</p><p>b</p>', '\\providecommand{\\nextsample}{}\na\n\n\\nextsample\n\nb'],
  ['`{{nextsample}}`\n\n```\n<!-- a -->\n<img src="b">\n```', '{{nextsample}}', '<!-- a -->\n<img src="b">'],
])('the Markdown %j', (source, html, latex) => {
  const { markdown, notes } = fromMarkdown('problem.md', source);
  expect(notes).toEqual([]);
  expect(htmlOf(markdown)).toContain(html);
  expect(markdownToLatex(markdown)).toContain(latex);
});

test.each([
  ['print <s> or <b>', '<p>print &lt;s&gt; or &lt;b&gt;</p>'],
  ['*a <b>c* d</b>', '<p><em>a &lt;b&gt;c</em> d&lt;/b&gt;</p>'],
  ['<b onclick="a()">c</b>', '<p>&lt;b onclick=&quot;a()&quot;&gt;c&lt;/b&gt;</p>'],
  ['<span style="position: fixed; background: url(a)">b</span>', '<p><span>b</span></p>'],
  ['</div>\n\n<div>', '<p>&lt;/div&gt;</p><p>&lt;div&gt;</p>'],
])('in %j, only a known pair of tags with known styles reaches the page', (markdown, html) => {
  expect(htmlOf(markdown)).toBe(html);
});

test('other HTML gets a remark', () => {
  expect(fromMarkdown('problem.md', '<table><tr></tr></table>').notes).toEqual([
    expect.stringContaining('shown as text: <tr> and <table>'),
  ]);
});

test('two texts on one page do not share the names of their footnotes', () => {
  const [one, other] = ['a', 'b'].map((word) => /href="#(.*?)"/.exec(htmlOf(`${word}[^1]\n\n[^1]: c`))![1]);
  expect(one).not.toBe(other);
});

test('what is exported as LaTeX reads back with the same meaning', () => {
  const markdown = '~~a~~[^1]\n\n<!-- next sample -->\n\n[^1]: b';
  expect(fromLatex(markdownToLatex(markdown))).toBe(markdown.replace('~~a~~', '<s>a</s>'));
});

test.each(
  raw`\mbox{a b};\scr A;\unicode{x41};\require{cancel}\cancel a;\eqalign{a&b\cr c&d};\cases{a&b\cr c&d};\pmatrix{a&b};\displaylines{a\cr b};\bbox[red]{a};\begin{eqnarray*}a&=&b\end{eqnarray*};\begin{align}a&b\nonumber\end{align};\root 3\of x;\buildrel a\over =;\mspace{1mu}a;\Rule{1em}{1em}{0em};\class{a}{b};\href{https://a.org}{b};\texttip{a}{b};\enclose{circle}{a};a\hfill b;\skew1\hat a;\t{a};\textdegree`.split(
    ';',
  ),
)("MathJax's %s is typeset", (formula) => {
  expect(htmlOf(`$${formula}$`)).toMatch(/^<p><math(?!.*(#b22222|href))/);
});

test.each([
  [raw`\frac{n(n+1)}{2} + \frac12x`, '(n(n+1))/2 + (1/2)x'],
  [raw`\binom{n}{k} = {n \choose k}`, 'C(n, k) = C(n, k)'],
  [raw`2^{2n} + \sqrt{2n} + a_{i}b`, '2^(2n) + √(2n) + a_i b'],
  [raw`10{,}000 \not= \overline{ab} \pmod 7`, '10,000 ≠ overline(ab) (mod 7)'],
  [raw`\binom{n}{2} \bmod (10^9+7)`, 'C(n, 2) mod (10^9+7)'],
  [raw`\lvert a_i\rvert + \lfloor x \rfloor\hphantom{y}`, '|a_i| + ⌊x⌋'],
  [raw`O(n\log n), \alpha \notin \{1\}`, 'O(n log n), α ∉ {1}'],
  [raw`\begin{array}{cc} 1 & 2 \\ 3 & 4 \end{array}`, '1 2\n3 4'],
])('%s in a terminal', (formula, text) => {
  expect(plainMaths(formula)).toBe(text);
});
