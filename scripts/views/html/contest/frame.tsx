/** @jsxRuntime automatic @jsxImportSource preact */
/** What every page of a contest has around it. */
import type { ComponentChildren, JSX } from 'preact';
import type { Contest } from '../../../../checker/contest/contest.js';
import { COACH } from '../../../../checker/contest/roster.js';
import { printable } from '../../terminal/printable.js';
import { page } from '../page.js';
import { phaseText } from './clock.js';

const STYLE = `
body { margin-top: 1rem; }
body:has(.wide) { max-width: 72rem; }
header nav { display: flex; flex-wrap: wrap; gap: .4rem 1rem; align-items: center; padding-bottom: .6rem; border-bottom: 1px solid #d9dde5; }
header nav form { margin-left: auto; overflow-wrap: anywhere; }
button, input, select { font: inherit; max-width: 100%; box-sizing: border-box; }
button { padding: .3rem .9rem; cursor: pointer; }
input:not([type="checkbox"], [type="file"]), select { padding: .3rem; }
textarea { display: block; width: 100%; box-sizing: border-box; font: 14px/1.4 ui-monospace, monospace; white-space: pre; }
.controls { margin: .8rem 0; }
.clock { color: #4a5263; margin: .5rem 0; }
.notice { padding: .6rem .8rem; overflow-wrap: anywhere; }
.verdict { padding: .1rem .4rem; }
.scores td.notes { white-space: normal; overflow-wrap: anywhere; min-width: 10em; }
#offline { position: sticky; top: 0; z-index: 2; }
body:has(.projector) { max-width: none; margin: 0; padding: 0 2vw; font-size: clamp(16px, 1.9vw, 44px); }
.projector header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 2em; }
.projector h1 { margin: .3em 0; font-size: 1.4em; }
@media (min-width: 800px) {
  .projector table { display: table; width: 100%; margin-top: 0; overflow: visible; }
  .projector th { position: sticky; top: 0; background: #fff; }
}
.projector td { padding-block: .12em; }
`;

export const problemPath = (id: string): string => `/problems/${encodeURIComponent(id)}`;

/** A part that the page's script fetches again and again. */
export function Live({ id, children }: { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <div id={id} data-live>
      {children}
    </div>
  );
}

export function Alert({ message }: { message?: string }): JSX.Element | null {
  if (message === undefined) return null;
  return (
    <p class="notice failed" role="alert">
      {printable(message)}
    </p>
  );
}

export function Clock({ contest, isLive = true }: { contest: Contest; isLive?: boolean }): JSX.Element {
  const text = <p class="clock">{phaseText(contest, isLive)}</p>;
  return isLive ? <Live id="clock">{text}</Live> : text;
}

function Menu({ viewer }: { viewer?: string }): JSX.Element {
  return (
    <nav>
      {viewer === COACH && <a href="/coach">Coach</a>}
      <a href="/">{viewer === undefined ? 'Sign in' : 'Problems'}</a>
      <a href="/scoreboard">Scoreboard</a>
      {viewer !== undefined && (
        <form method="post" action="/sign-out">
          {printable(viewer)} <button>Sign out</button>
        </form>
      )}
    </nav>
  );
}

export function barePage(title: string, body: ComponentChildren): string {
  return page(
    printable(title),
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      <p id="offline" class="notice partial" role="status" hidden>
        The judge does not answer, so this page may be out of date. Trying again…
      </p>
      {body}
      <script type="module" src="/live.js" />
    </>,
  );
}

interface Framing {
  readonly contest: Contest;
  readonly viewer?: string;
  readonly title: string;
  /** The page updates itself. */
  readonly isLive?: boolean;
  readonly isWide?: boolean;
}

export function framedPage(
  { contest, viewer, title, isLive = false, isWide }: Framing,
  body: ComponentChildren,
): string {
  return barePage(
    title,
    <>
      <header>
        <Menu viewer={viewer} />
        <Clock contest={contest} isLive={isLive} />
      </header>
      <main class={isWide ? 'wide' : undefined}>{body}</main>
    </>,
  );
}
