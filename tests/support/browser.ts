import { pathToFileURL } from 'node:url';
import { chromium, firefox, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import which from 'which';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const LAPTOP = 1280;
export const PHONE = 390;

/** `GRUNDY_BROWSER=firefox-esr` runs the tests in Firefox, which is driven over WebDriver BiDi. */
export const BROWSER = process.env.GRUNDY_BROWSER ?? 'chromium';

const launch = () =>
  BROWSER.startsWith('firefox')
    ? firefox.launch({ channel: 'moz-firefox', executablePath: which.sync(BROWSER) })
    : chromium.launch({ executablePath: which.sync(BROWSER), args: QUIET });

/** Makes pages in one browser for the whole test file. Each has cookies of its own, and may throw no error. */
export function pageMaker() {
  let started: Promise<Browser> | undefined;
  const pages: Page[] = [];
  const errors: Error[] = [];
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => (await started)?.close());
  return async (width = LAPTOP, options: BrowserContextOptions = {}) => {
    started ??= launch();
    const page = await (await started).newPage({ viewport: { width, height: 800 }, ...options });
    pages.push(page);
    page.on('pageerror', (error) => errors.push(error));
    return page;
  };
}

/** Opens files, which may load nothing else. */
export function fileOpener() {
  const newPage = pageMaker();
  return async (path: string, width = LAPTOP) => {
    const page = await newPage(width, { offline: true });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    expect(requests).toHaveLength(1);
    return page;
  };
}

/** The selected elements that hide something to the side, and those that say so. */
export const scrolling = (page: Page, selector = 'table, .scrolls') =>
  page.locator(selector).evaluateAll(async (elements) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return {
      hides: elements.map((element) => element.scrollWidth > element.clientWidth),
      says: elements.map((element) => {
        const { visibility, height, content } = getComputedStyle(element, '::before');
        return visibility === 'visible' && parseFloat(height) > 0 && content.includes('Scroll');
      }),
    };
  });
