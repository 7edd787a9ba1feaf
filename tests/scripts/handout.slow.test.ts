import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { solve } from '../../solutions/treblecross/grundy.js';
import { solutions } from '../../solutions/treblecross/index.js';
import { fileOpener, LAPTOP, PHONE, scrolling } from '../support/browser.js';
import { grundy } from '../support/cli.js';
import { range } from '../support/explore.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const test = testWith('chromium');
const out = folderWith();
const openFile = fileOpener();
let made: Promise<unknown> | undefined;

async function open(name: string, width?: number) {
  made ??= grundy(['handout', 'treblecross', 'sticks', '--out', out, '--time-limit', '0.15']);
  expect(await made).toMatchObject({ exitCode: 0 });
  return openFile(join(out, name), width);
}

const status = (page: Page) => page.getByRole('status').innerText();
const cell = (page: Page, row: number, place: number) => page.locator(`#cell-${row}-${place}`);
const symbols = async (page: Page) =>
  (await page.locator('.place button').allInnerTexts()).map((text) => text || '.').join('');
const marked = (page: Page) => page.locator('.replied button').evaluateAll((cells) => cells.map(({ id }) => id));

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
  expect(await page.locator('main').innerText()).toMatch(/editorial\s+In 0.15 s, [^]*but the problem allows 3 s/);
  await page.getByRole('link', { name: 'The statement' }).click();
  expect(await page.title()).toBe('Treblecross');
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
  expect(await press('Enter', 'ArrowRight', 'Enter')).toContain('The opponent takes');
  expect(await page.locator('#cell-2-5').innerText()).toBe('');
});

test('a row stays on one line, and one that is too long says that it scrolls', async () => {
  for (const [width, game, hides] of [
    [LAPTOP, '3', false],
    [PHONE, '0', false],
    [PHONE, '3', true],
  ] as const) {
    const page = await open('treblecross.html', width);
    await page.getByLabel('Starting position').selectOption(game);
    const tops = await page.locator('.place').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    expect(await scrolling(page, '#board .scrolls')).toEqual({ hides: [hides], says: [hides] });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  }
});

test('a reply beyond the edge of a phone is scrolled into view', async () => {
  const page = await open('treblecross.html', PHONE);
  // Of the winning replies, the opponent now takes the last.
  await page.evaluate('Math.random = () => 0.999');
  await page.getByLabel('Starting position').selectOption('3');
  const start = await symbols(page);
  const lastReply = (place: number) => solve([...start].with(place - 1, 'X').join('')).moves.at(-1) ?? 0;
  await cell(
    page,
    1,
    [6, 7, 8, 9, 10, 11, 12].find((place) => lastReply(place) > 16)!,
  ).click();
  const { x, width } = (await page.locator('.replied').boundingBox())!;
  expect(x).toBeGreaterThan(0);
  expect(x + width).toBeLessThan(PHONE);
  expect(width).toBeGreaterThan(36);
  await page.getByRole('button', { name: 'Start again' }).click();
  expect(await page.locator('#board .scrolls').evaluate((rows) => rows.scrollLeft)).toBe(0);
});

test("rows are numbered, and the opponent's last move is marked and told in words", async () => {
  const page = await open('sticks.html', PHONE);
  await page.getByLabel('Starting position').selectOption('2');
  expect(await page.locator('.row > span').allInnerTexts()).toEqual(['Row 1', 'Row 2', 'Row 3', 'Row 4']);
  for (let turn = 0; turn < 2; turn++) {
    await page.locator('.place button', { hasText: '|' }).first().dblclick();
    const told = /^The opponent takes sticks? (\d)(?: to (\d))? from row (\d)\. Your move\.$/.exec(await status(page))!;
    const [, first, last = first, row] = told;
    expect(await marked(page)).toEqual(range(+first, +last).map((stick) => `cell-${row}-${stick}`));
  }
  await page.getByRole('button', { name: 'Start again' }).click();
  expect(await marked(page)).toEqual([]);
});

test('a taken stick cannot be chosen, and Escape or the button cancels a choice', async () => {
  const page = await open('sticks.html');
  await cell(page, 1, 1).dblclick();
  const before = [await status(page), await symbols(page)];
  const chosen = page.getByRole('button', { pressed: true });
  expect(await cell(page, 1, 1).isDisabled()).toBe(true);
  await cell(page, 1, 1).click({ force: true });
  await page.keyboard.press('Enter');
  expect(await chosen.count()).toBe(0);
  for (const cancel of [
    () => page.keyboard.press('Escape'),
    () => page.getByRole('button', { name: 'Cancel' }).click(),
  ]) {
    await page.locator('.place button', { hasText: '|' }).first().click();
    expect(await chosen.count()).toBe(1);
    await cancel();
    expect([await status(page), await symbols(page), await chosen.count()]).toEqual([...before, 0]);
  }
});

test('a double click is one move', async () => {
  const crosses = await open('treblecross.html');
  await cell(crosses, 1, 1).dblclick();
  expect((await symbols(crosses)).match(/X/g)).toHaveLength(2);
  expect(await status(crosses)).toMatch(/^The opponent writes an X in cell \d\. Your move\.$/);

  const sticks = await open('sticks.html');
  await cell(sticks, 2, 1).click();
  await cell(sticks, 2, 2).dblclick();
  expect((await symbols(sticks)).match(/\./g)).toHaveLength(2 + (await marked(sticks)).length);
  expect(await status(sticks)).toMatch(/^The opponent takes/);

  await sticks.getByRole('button', { name: 'Start again' }).click();
  await cell(sticks, 2, 1).click();
  await cell(sticks, 2, 5).dblclick();
  expect(await status(sticks)).toMatch(/^That is not legal/);
});

test('after Back, the controls agree with the board', async () => {
  const page = await open('treblecross.html');
  await page.getByLabel('Starting position').selectOption('3');
  await page.getByRole('switch').check();
  await page.getByRole('link', { name: 'All problems' }).click();
  await page.goBack();
  // The browser restores controls after the page has loaded.
  await page.evaluate('new Promise(requestAnimationFrame)');
  const game = Number(await page.getByLabel('Starting position').inputValue());
  expect(await symbols(page)).toBe(solutions.board!.starts[game]);
  expect(await page.getByRole('switch').isChecked()).toBe(await page.locator('.working').isVisible());
});

test('the message after a loss tells of one reply, and names a move that would have won', async () => {
  const { moves } = solve(solutions.board!.starts[1]!);
  const slip = range(1, 15).find((place) => !moves.includes(place))!;
  const page = await open('treblecross.html');
  await page.getByLabel('Starting position').selectOption('1');
  await cell(page, 1, slip).click();
  while ((await status(page)).endsWith('Your move.'))
    await page.locator('.place [aria-disabled=false]').first().click();
  const [last] = await marked(page);
  expect(await status(page)).toContain(
    `The opponent writes an X in cell ${last!.split('-')[2]}. The opponent wins. You could still have won at your move number 1. ` +
      `You chose the move that writes an X in cell ${slip}. The move that writes an X in cell ${moves[0]} would have won: it leaves run`,
  );
});

test('on the largest board of Sticks, the prompt and the result stay on a low screen', async () => {
  const page = await open('sticks.html', PHONE);
  await page.setViewportSize({ width: PHONE, height: 400 });
  expect(await page.locator('#board').innerText()).toContain('A move takes two clicks');
  await page.getByLabel('Starting position').selectOption('2');
  while (!/wins?[.!]/.test(await status(page))) {
    await page.locator('.place [aria-disabled=false]').first().click();
    const { y, height } = (await page.getByRole('status').boundingBox())!;
    expect([y >= 0, y + height <= 401], await status(page)).toEqual([true, true]);
  }
});

test('on a phone, the Limits table shows every subtask', async () => {
  for (const name of ['sticks.html', 'treblecross.html'])
    expect((await scrolling(await open(name, PHONE), 'table')).hides, name).toEqual([false]);
});

test("an editorial's chart has the problem's own time limit, and no input beyond its limits", async () => {
  const folder = folderWith();
  await grundy(['handout', 'treblecross', '--out', folder]);
  const page = await openFile(join(folder, 'treblecross-editorial.html'));
  expect(await page.locator('.headline').innerText()).toMatch(/^In 3 s, .* grundy solves at least 20,000 cells/);
}, 180_000);
