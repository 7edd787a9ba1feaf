import { h, type ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** Marks a page as one that a later run may replace. */
export const GENERATOR_TAG = '<meta name="generator" content="grundy-judge">';

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2330; background: #fff; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { line-height: 1.2; }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 1rem .3rem 0; text-align: left; border-bottom: 1px solid #d9dde5; overflow-wrap: anywhere; }
pre { background: #f4f5f8; padding: .75rem; white-space: pre-wrap; overflow-wrap: anywhere; }
figure { margin: 1rem 0; }
svg { max-width: 100%; height: auto; }
summary { cursor: pointer; }
`;

/** A whole page that needs no other file. Text in `body` is escaped. */
export function page(title: string, body: ComponentChildren): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    GENERATOR_TAG,
    renderToString(h('title', null, title)),
    `<style>${STYLE}</style>`,
    renderToString(h('body', null, body)),
    '</html>\n',
  ].join('\n');
}
