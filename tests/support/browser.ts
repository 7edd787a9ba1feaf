import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import which from 'which';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const LAPTOP = 1280;
export const PHONE = 390;

/** Opens files in one Chromium for the whole test file. A page may load nothing else, and may throw no error. */
export function fileOpener() {
  let started: Promise<Browser> | undefined;
  const pages: Page[] = [];
  const errors: Error[] = [];
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => (await started)?.close());
  return async (path: string, width = LAPTOP) => {
    started ??= chromium.launch({ executablePath: which.sync('chromium'), args: QUIET });
    const page = await (await started).newPage({ viewport: { width, height: 800 }, offline: true });
    pages.push(page);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => errors.push(error));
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
