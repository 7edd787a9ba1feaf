import { expect, test } from 'vitest';
import { CATALOGUE } from '../../scripts/catalogue.js';
import { markdownToHtml } from '../../scripts/views/html/markdown.js';
import { markdownForTerminal } from '../../scripts/views/terminal/markdown.js';
import { ownText } from '../support/files.js';

test.each(CATALOGUE)('the maths of $id is rendered, on a page and in the terminal', ({ id }) => {
  for (const text of [`problem/${id}/statement.md`, `solutions/${id}/editorial.md`].map(ownText)) {
    expect(markdownToHtml(text)).not.toMatch(/\$|temml-error|#b22222/);
    expect(markdownForTerminal(text)).not.toMatch(/[$\\]/);
  }
});
