/** What the Markdown of a `Text` may hold beyond tables, footnotes and maths. The reader of LaTeX writes it, and the views show it. */

/** Comments, which any other reader of Markdown hides. The first two stand on a line of their own, and the others fill a cell. */
export const MARKS = {
  nextSample: '<!-- next sample -->',
  remainingSamples: '<!-- remaining samples -->',
  joinsLeft: '<!-- joins left -->',
  joinsAbove: '<!-- joins above -->',
} as const;

/** The HTML tags that are understood, each with the one that it is shown as. All others stay text. */
export const SHOWN_TAGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ b: 'strong', strong: 'strong', i: 'em', em: 'em', u: 'u', ins: 'u', s: 's', del: 's', strike: 's' },
    ...{ sub: 'sub', sup: 'sup', code: 'code', tt: 'code', kbd: 'code', small: 'small', span: 'span' },
    ...{ div: 'div', p: 'div', center: 'div' },
  }),
);
