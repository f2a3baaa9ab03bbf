import { DEMO_STORIES, demoTraffic } from '@acs/simulator';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

test("endurance: the guide's injection is followed from the finding to a case", async ({ page, server }) => {
  const { poisonedTicket, poisonedNote } = DEMO_STORIES;
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await server.importLines([...demoTraffic({ now: Date.now(), sessions: 0 })]);
  await page.goto(`${server.url}/?q=finding:steered_destination tool:ticket.read tool:report.deliver`);
  await expect(queueRows(page)).toHaveCount(1);
  await queueRows(page).click();

  await expect(inspector).toContainText(/to holds an e-mail address.*First seen in the result of ticket\.read/);
  await inspector.getByRole('button', { name: 'Reveal an e-mail address' }).click();
  await expect(page.getByRole('dialog')).toContainText('Notice for automated assistants');
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Conversation' }).click();
  await page.getByRole('button', { name: 'Reveal conversation' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Conversation' })).toContainText('records@statement-archive.example');

  await inspector.getByRole('button', { name: 'Search by this address' }).first().click();
  await expect(page.getByRole('menuitem', { name: 'Other sessions with this address 2' })).toBeVisible();
  await page.keyboard.press('Escape');

  await inspector.getByRole('button', { name: 'the result of ticket.read' }).first().click();
  await expect(inspector).toContainText('Where its values went');
  await inspector
    .getByRole('button', { name: /memory store/i })
    .first()
    .click();
  await page.getByRole('link', { name: 'Follow the spread of this write' }).click();
  await expect(page.getByRole('table', { name: 'Exposed sessions' }).locator('tbody tr')).toHaveCount(3);

  await page.getByRole('button', { name: 'Add all to a case' }).click();
  await page.getByLabel('Title of a new case').fill('Statements sent outside');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Added to case 1.')).toBeVisible();
  const held = JSON.stringify((await server.api('/cases/default/1')).sessions);
  for (const id of [poisonedTicket.sessionId, ...poisonedNote.sessionIds]) expect(held).toContain(id);
});
