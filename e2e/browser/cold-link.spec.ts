import { DEMO_STORIES } from '@acs/simulator';
import { selected } from './support/graph.ts';
import { expect, test } from './support/test.ts';

test('a cold link to a session loads at most 250 kB of compressed JavaScript', async ({ page, demo }) => {
  const { items } = await demo.api(`/sessions?q=session:${DEMO_STORIES.poisonedInvoice.sessionId}`);
  await page.goto(`${demo.url}/sessions/${items[0].key}`);
  await expect(selected(page)).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Decision' })).toBeVisible();
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap((entry) => (entry.name.endsWith('.js') ? entry.encodedBodySize : [])),
  );
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
});
