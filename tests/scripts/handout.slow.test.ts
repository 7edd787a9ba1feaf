import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';
import { afterAll, expect } from 'vitest';
import which from 'which';
import { solve } from '../../solutions/treblecross/grundy.js';
import { grundy } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const test = testWith('chromium');
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const out = folderWith();
let started: Promise<Browser> | undefined;

async function open(name: string, width = 1200) {
  started ??= grundy(['handout', 'treblecross', 'sticks', '--out', out, '--time-limit', '0.15']).then((made) => {
    expect(made).toMatchObject({ exitCode: 0 });
    return chromium.launch({ executablePath: which.sync('chromium'), args: QUIET });
  });
  const page = await (await started).newPage({ viewport: { width, height: 800 }, offline: true });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(out, name)).href);
  expect(requests).toHaveLength(1);
  return page;
}

afterAll(async () => (await started)?.close());

test('the index leads to statements with maths, and to editorials with the chart', async () => {
  const page = await open('index.html');
  await page.getByRole('link', { name: 'Treblecross' }).click();
  expect(await page.locator('math').count()).toBeGreaterThan(0);
  expect(await page.locator('main').innerText()).not.toContain('$');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#board').isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });
  await page.goBack();
  await page.getByRole('link', { name: 'Editorial' }).first().click();
  expect(await page.locator('figure svg circle').count()).toBeGreaterThan(10);
});

test('no page is wider than a phone', async () => {
  for (const name of ['index.html', 'treblecross.html', 'treblecross-editorial.html', 'sticks.html']) {
    const page = await open(name, 360);
    expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(360);
  }
});

test('Treblecross can be won by mouse, and the switch shows the runs', async () => {
  const page = await open('treblecross.html');
  await page.getByLabel('Starting position').selectOption('2');
  await page.getByRole('switch').check();
  expect(await page.locator('.working').innerText()).toContain('runs 3, 3 and 1, values 1 ^ 1 ^ 1 = 1');
  expect(await page.locator('.run').count()).toBe(7);
  const cells = page.locator('.place button');
  while (/Your move/.test(await page.getByRole('status').innerText())) {
    const board = (await cells.allInnerTexts()).map((text) => text || '.').join('');
    await cells.nth(solve(board).moves[0]! - 1).click();
  }
  expect(await page.getByRole('status').innerText()).toBe('You win!');
});

test('Sticks can be played by keyboard, and refuses an illegal move', async () => {
  const page = await open('sticks.html');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.getByRole('status').innerText();
  };
  await page.locator('#cell-1-1').focus();
  expect(await press('ArrowDown', 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter')).toContain(
    'takes 1 to 3 sticks',
  );
  expect(await press('Enter', 'ArrowRight', 'Enter')).toContain('The opponent played');
  expect(await page.locator('#cell-2-5').innerText()).toBe('');
});
