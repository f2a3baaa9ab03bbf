import { denied } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

test('a finding is muted in two clicks, stays in its session, and comes back when the mute ends', async ({
  page,
  server,
}) => {
  const [session] = (await server.importLines(['a', 'b'].map((id) => denied(id)))).sessions;
  await page.goto(`${server.url}/sessions/${session?.key}`);
  const findings = page.getByRole('complementary', { name: 'Findings' });
  await findings.getByRole('button', { name: 'Mute…' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('2 findings in 2 sessions now');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mute', exact: true }).click();
  await expect(findings).toContainText(/1, 1 muted.*Muted.*Deny.*Known to be harmless/);
  await expect(page.locator('[data-card]')).toContainText('Muted');
  await page.getByRole('tab', { name: 'Table' }).click();
  await expect(page.getByRole('row', { name: /email\.send/ })).toContainText('Muted');

  await page.getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('tab', { name: 'Mutes' }).click();
  await page.getByRole('link', { name: '2 findings in 2 sessions' }).click();
  await expect(queueRows(page).filter({ hasText: '1 muted' })).toHaveCount(2);
  await page.goBack();
  await page.getByRole('button', { name: 'End mute' }).click();
  await page.getByRole('button', { name: 'End the mute' }).click();
  await expect(page.getByRole('list', { name: 'Ended mutes' })).toContainText('by Local user');
  await page.goto(`${server.url}/?q=severity:>=low`);
  await expect(queueRows(page)).toHaveCount(2);
});
