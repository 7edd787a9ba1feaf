/** @jsxRuntime automatic @jsxImportSource preact */
/** A statement or an editorial, as part of a page. */
import type { VNode } from 'preact';
import type { Text } from '../../../checker/judging/package/texts.js';
import { inlineFigures, withFigures } from '../statement-figures.js';
import { markdownToHtml } from './markdown.js';

export interface ShownText extends Pick<Text, 'finished'> {
  /** With its figures in it. */
  readonly html: string;
}

/** A sample's input and output. They get one box, so that they are printed on one sheet. */
const SAMPLE = /<p>Input:<\/p>\s*<pre><code>[^<]*<\/code><\/pre>\s*<p>Output:<\/p>\s*<pre><code>[^<]*<\/code><\/pre>/g;

export function shown(
  { markdown, folder, packageRoot, finished, notes }: Text,
  note: (text: string) => void,
): ShownText {
  const illustrated = withFigures(markdown, folder, 'html', packageRoot);
  [...notes, ...illustrated.notes].forEach(note);
  const html = markdownToHtml(illustrated.markdown).replace(SAMPLE, '<div class="sample">$&</div>');
  return { html: inlineFigures(html, illustrated.figures), finished };
}

/** Keeps a package's own page from running scripts and from loading anything. */
export const NO_REQUESTS = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`;

function Finished({ kind, content }: NonNullable<Text['finished']>): VNode {
  if (kind === 'html')
    return (
      <iframe title="The text" sandbox="" srcdoc={NO_REQUESTS + content.toString()} style="width: 100%; height: 80vh" />
    );
  return (
    <p>
      <a download="text.pdf" href={`data:application/pdf;base64,${content.toString('base64')}`}>
        Save the PDF
      </a>
    </p>
  );
}

/** A finished file stands where the text would, before the limits. */
export function Writing({ html, finished }: ShownText): VNode {
  const end = finished && html.includes('<h2>') ? html.indexOf('<h2>') : html.length;
  return (
    <>
      <div dangerouslySetInnerHTML={{ __html: html.slice(0, end) }} />
      {finished && <Finished {...finished} />}
      {end < html.length && <div dangerouslySetInnerHTML={{ __html: html.slice(end) }} />}
    </>
  );
}
