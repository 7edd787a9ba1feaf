/** One style sheet for every page. It is put into each, so that a page needs no other file. */
export const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2330; background: #fff; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2, h3 { line-height: 1.2; overflow-wrap: anywhere; }
a { color: #0b5cad; }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .9rem .3rem .3rem; text-align: left; border-bottom: 1px solid #d9dde5; }
pre { background: #f4f5f8; padding: .75rem; white-space: pre-wrap; overflow-wrap: anywhere; }
code { overflow-wrap: anywhere; }
th code, td code { overflow-wrap: normal; }
math[display="block"] { overflow-x: auto; padding: .3rem 0; }
figure { margin: 1rem 0; }
svg { max-width: 100%; height: auto; }
summary { cursor: pointer; }

.scores td { white-space: nowrap; }
.sheet th, .sheet td { padding: .1rem .4rem; text-align: right; white-space: nowrap; }
.passed { background: #d6f0dd; }
.partial { background: #fdf0c8; }
.failed { background: #fadcd9; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 0 1rem; }
.columns pre { max-height: 20rem; overflow-y: auto; }

.controls { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
.controls select, .controls button { font: inherit; padding: .2rem .6rem; }
.row { display: flex; flex-wrap: wrap; }
.place { display: grid; justify-items: center; grid-template-rows: 1.2rem auto 1.6rem; }
.place small { color: #5b6475; font-size: .7rem; }
.place button { width: 2.4rem; height: 2.4rem; margin: 1px; padding: 0; font: bold 1.3rem system-ui; color: inherit; background: #fff; border: 1px solid #8a93a5; border-radius: 4px; cursor: pointer; }
.place.run button { background: #d6f0dd; }
.place b { color: #11693a; }
.place button[aria-pressed="true"] { background: #fdd663; }
.place button:focus-visible { outline: 3px solid #0b5cad; position: relative; }

@media print {
  body { font-size: 11pt; max-width: none; margin: 0; }
  nav, .screen-only { display: none; }
  table { display: table; }
  h2, h3 { break-after: avoid; }
  pre, table, figure { break-inside: avoid; }
}
`;
