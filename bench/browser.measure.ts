import { longSession } from '@acs/simulator';
import { type Browser, chromium, type Page } from '@playwright/test';
import { it, onTestFinished } from 'vitest';
import { CHROMIUM, VIEWPORT } from '../e2e/harness/chromium.ts';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import { startJaeger } from '../e2e/harness/jaeger.ts';
import { importInto, measuredConsole } from './console.ts';
import { figure, median, repeat, timed } from './figures.ts';

const LOADS = 5;
const CARD = '[data-card]';
const TRACE = '1'.repeat(32);

/** In one trace, so that Jaeger shows the session on one page too. */
const linesOf = (steps: number): string[] =>
  [...longSession(`s${steps}`, steps)].map((line) => line.replace(/"traceId":"\w+"/g, `"traceId":"${TRACE}"`));

/** A new context has no cache. */
async function inNewPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.setDefaultTimeout(120_000);
  return work(page).finally(() => page.close());
}

async function open(page: Page, url: string, selector: string): Promise<void> {
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
}

const firstPaint = (browser: Browser, url: string, selector: string): Promise<number> =>
  inNewPage(browser, (page) => timed(() => open(page, url, selector)));

const scriptKB = (browser: Browser, url: string, selector: string): Promise<number> =>
  inNewPage(browser, async (page) => {
    await open(page, url, selector);
    const files = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
    return files.filter(({ name }) => name.endsWith('.js')).reduce((sum, file) => sum + file.encodedBodySize / 1000, 0);
  });

async function scrollAndSelect(page: Page, url: string): Promise<void> {
  await open(page, `${url}?folds=none`, CARD);
  await page.waitForTimeout(2000);
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    return durations;
  });
  await page.mouse.move(700, 500);
  const mounted = await repeat(40, async (round) => {
    await (round % 4 === 3 ? page.keyboard.press('k') : page.mouse.wheel(0, -1200));
    await page.waitForTimeout(150);
    return page.locator(CARD).count();
  });
  figure(
    '100,000 steps unfolded: longest task scrolling and selecting (0: under 50)',
    Math.max(0, ...(await tasks.jsonValue())),
    'ms',
    100,
  );
  figure('  most cards mounted', Math.max(...mounted), 'cards', 299);
}

it('a cold browser', async () => {
  const browser = await chromium.launch(CHROMIUM);
  onTestFinished(() => browser.close());
  const data = folder();
  for (const steps of [100, 10_000, 100_000]) await importInto(data, fileOfLines(linesOf(steps)));

  const jaeger = await startJaeger('memory');
  await jaeger.load(linesOf(10_000));
  const theirs = median(await repeat(LOADS, () => firstPaint(browser, `${jaeger.url}/trace/${TRACE}`, '.span-row')));
  figure('Jaeger, cold browser to the first row of 10,000 spans', theirs, 'ms');

  const lister = await measuredConsole(data);
  const { items } = await lister.api('/sessions');
  const path = (steps: number): string => `/sessions/${items.find(({ stepCount }) => stepCount === steps)?.key}`;
  /** The first load after a start reads the session from disk; the next finds it in the server's memory. */
  async function ours(steps: number): Promise<[number, number]> {
    const loads = await repeat(LOADS, async () => {
      const server = await measuredConsole(data);
      const pair = await repeat(2, () => firstPaint(browser, server.url + path(steps), CARD));
      await server.kill();
      return pair;
    });
    return [median(loads.map(([first = 0]) => first)), median(loads.map(([, next = 0]) => next))];
  }
  const times = [await ours(100), await ours(10_000), await ours(100_000)];
  for (const [index, state] of ['newly started server', 'session opened before'].entries()) {
    const [small = 0, medium = 0, large = 0] = times.map((pair) => pair[index]);
    figure(`Cold browser to the first card, ${state}: 100 steps`, small, 'ms');
    figure('  10,000 steps', medium, 'ms');
    figure('  100,000 steps', large, 'ms');
    figure('  10,000 against Jaeger', medium / theirs, 'times', 0.5);
    figure('  100,000 against 100', large / small, 'times', 3);
  }

  await inNewPage(browser, (page) => scrollAndSelect(page, lister.url + path(100_000)));
  figure(
    'First-load JavaScript, compressed: the queue',
    await scriptKB(browser, lister.url, 'a[href^="/sessions/"]'),
    'kB',
    250,
  );
  figure('  a link to a session', await scriptKB(browser, lister.url + path(100), CARD), 'kB', 250);
});
