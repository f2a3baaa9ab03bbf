import { DEFAULT_TIME, ocsfDecision, ocsfStep } from '@acs/simulator';
import type { Page } from '@playwright/test';
import { spawn, toolCall } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { selected } from './support/graph.ts';
import { expect, test } from './support/test.ts';

const long = (name: string): string => `${name}-${'accounts-payable-reconciliation-'.repeat(4)}${name}`;
const [TOP, MIDDLE, LEAF] = ['top', 'middle', 'leaf'].map(long);
const SUMMARY = /\/api\/v1\/sessions\/[\w-]+$/;

/** The top session reads a mail. Two levels down, a call that cites it is denied, and runs. */
const FAMILY = [
  ocsfStep({
    ...{ session: TOP, request: 'read', kind: 'knowledgeRetrieval', at: DEFAULT_TIME },
    provenance: [{ id: 'p', origin: 'retrieved', source: 'mail/1' }],
  }),
  spawn(TOP, MIDDLE, DEFAULT_TIME + 10),
  spawn(MIDDLE, LEAF, DEFAULT_TIME + 20),
  toolCall({ session: LEAF, verdict: 'deny', ran: true, at: DEFAULT_TIME + 30 }),
  ocsfDecision({ session: LEAF, request: 'call', verdict: 'deny', cites: ['p'], at: DEFAULT_TIME + 30 }),
];

const pane = (page: Page, name: string) => page.getByRole('complementary', { name, exact: true });
const header = (page: Page) => page.locator('header', { has: page.getByRole('heading', { level: 1 }) });

/** The controls and names of the header that leave the window, lie on another, or are too narrow to read. */
const misfits = (page: Page): Promise<string[]> =>
  header(page).evaluate((element) => {
    const parts = [...element.querySelectorAll('a, button, [data-untrusted]')].filter((part) => part.checkVisibility());
    const collide = (a: DOMRect, b: DOMRect): boolean =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return parts.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const others = parts.filter((other) => !other.contains(part) && !part.contains(other));
      const isSqueezed = part.matches('[data-untrusted]') && box.width < 40;
      const isCovered = others.some((other) => collide(box, other.getBoundingClientRect()));
      return box.right > innerWidth || isSqueezed || isCovered ? [part.ariaLabel ?? part.textContent] : [];
    });
  });

test('endurance: a session answers for its subagents, in a header that fits, and says what it could not load', async ({
  page,
  server,
  guard,
}) => {
  const { sessions } = await server.importLines(FAMILY);
  const urlOf = (id: string) => `${server.url}/sessions/${sessions.find((each) => each.id.value === id).key}`;
  const inLeaf = /in subagent\s*leaf-/;
  await page.goto(urlOf(TOP));
  await expect(header(page)).toContainText(/Critical.*5 steps, with 2 subagent sessions.*Worst finding in subagent/is);
  await expect(selected(page)).toContainText('email.send');
  await expect(pane(page, 'Inspector')).toContainText(inLeaf);
  await expect(pane(page, 'Inspector')).toContainText(/cites · recorded.* in the main session/);
  await expect(pane(page, 'Findings')).toContainText(/cannot show.*in subagent\s*leaf-/is);

  await page.keyboard.press('m');
  await page.getByLabel('Write a note on this step').fill('It ran.');
  await page.getByRole('button', { name: 'Add note' }).first().click();
  await pane(page, 'Inspector').getByRole('button', { name: 'Show causes' }).click();
  await page
    .locator('[data-path=recorded]')
    .getByRole('button', { name: /retrieval/i })
    .click();
  await expect(page.getByRole('region', { name: 'Notes elsewhere' })).toContainText(/in subagent\s*leaf-.*It ran\./s);
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Receipt' }).click();
  await expect(page.getByRole('region', { name: 'Cost' })).toContainText(/All together.*in subagent\s*leaf-/s);

  await page.goto(urlOf(MIDDLE));
  await expect(page.getByRole('link', { name: /^Parent session/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Triage: New' })).toBeVisible();
  for (const width of [1280, 1100, 900]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await misfits(page), `at ${width} px`).toEqual([]);
    expect((await header(page).boundingBox()).height).toBeLessThan(125);
  }

  guard.allowConsoleError(/403/);
  const refusal = { status: 403, json: { error: { code: 'forbidden', message: 'Not now.' } } };
  await page.route(new RegExp(`${SUMMARY.source}|/gaps$|/removal$`), (route) => route.fulfill(refusal));
  await page.reload();
  await expect(pane(page, 'Findings')).toContainText(/Ran after deny.*Could not load the rest of this list/s);
  await expect(page.getByRole('alert')).toContainText([/the session's summary/, /retention/, /this list/, /gaps/]);
  // Each part of the page that needs the summary asks for it again as it appears. This one comes last.
  await expect(pane(page, 'Inspector')).toContainText('Verdict and outcome');
  const retry = page.getByRole('alert').filter({ hasText: "the session's summary" }).getByRole('button');
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(header(page)).toContainText('Worst finding');
});
