/** @jsxRuntime automatic @jsxImportSource preact */
/** What every page of a contest has around it. */
import type { ComponentChildren, JSX } from 'preact';
import type { Contest } from '../../../../checker/class/contest/contest.js';
import { COACH } from '../../../../checker/class/contest/roster.js';
import { printable } from '../../terminal/printable.js';
import { page } from '../page.js';
import { phaseText } from './clock.js';
import { STYLE } from './style.js';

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

export function Clock({ contest }: { contest: Contest }): JSX.Element {
  return (
    <Live id="clock">
      <p class="clock">{phaseText(contest, true)}</p>
    </Live>
  );
}

function Menu({ viewer }: { viewer?: string }): JSX.Element {
  return (
    <nav>
      {viewer === COACH && <a href="/coach">Coach</a>}
      <a href="/">{viewer === undefined ? 'Sign in' : 'Problems'}</a>
      <a href="/scoreboard">Scoreboard</a>
      {viewer !== undefined && (
        <form id="sign-out" method="post" action="/sign-out">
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
  /** False for a page that cannot be fetched again. It has no clock, which would go wrong. */
  readonly isLive?: boolean;
  readonly isWide?: boolean;
}

export function framedPage(
  { contest, viewer, title, isLive = true, isWide }: Framing,
  body: ComponentChildren,
): string {
  return barePage(
    title,
    <>
      <header>
        <Menu viewer={viewer} />
      </header>
      {isLive && <Clock contest={contest} />}
      <main class={isWide ? 'wide' : undefined} data-page={JSON.stringify([viewer, title])}>
        {body}
      </main>
    </>,
  );
}
