import { expectAccessible } from './support/axe.ts';
import { card, selected } from './support/graph.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';
import { allow, handleTicket, RECIPIENT, service } from './support/vercel-agent.ts';

test('a real agent runs a tool that has no hook, and the console shows it', async ({ page, server }) => {
  const [agent, guardian] = [service('ticket-agent', server.url), service('acs-guardian', server.url)];
  await handleTicket(agent, (tool) => allow(guardian, 'acs-7', tool));
  await guardian.flush();
  await agent.flush();
  await expect.poll(async () => (await server.api('/sessions')).items).toMatchObject([{ id: 'acs-7', stepCount: 6 }]);

  await page.goto(server.url);
  await expect(queueRows(page)).toHaveText([/^HighRan without.*send_email/]);
  await queueRows(page).click();
  await expect(selected(page)).toContainText(/send_email.*Ran without/i);
  await expect(card(page, /read_ticket/)).not.toContainText(/without/i);
  await expectAccessible(page);

  expect(await page.content()).not.toContain(RECIPIENT);
  await page.getByRole('button', { name: 'Reveal arguments and result' }).click();
  await expect(page.getByRole('dialog')).toContainText(`ai.toolCall.argsto${RECIPIENT}ai.toolCall.result`);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Attributes' }).click();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector).toContainText(/ai\.toolCall\.argshidden/);
  expect(await page.content()).not.toContain(RECIPIENT);
  await inspector.getByRole('button', { name: 'Reveal', exact: true }).click();
  await expect(inspector).toContainText(`{"to":"${RECIPIENT}"}`);

  await card(page, /read_ticket/).click();
  await page.getByRole('tab', { name: 'Witnesses' }).click();
  await expect(page.getByRole('table', { name: 'Accounts' }).locator('thead th')).toHaveText([/Guardian/, /Framework/]);
});

test('endurance: an open trace and a note on it follow to the conversation that its root names', async ({
  page,
  server,
}) => {
  const agent = service('ticket-agent', server.url);
  const attributes = { 'session.id': 'chat-7' };
  const root = await agent.tracer.startActiveSpan('POST /chat', { attributes }, async (span) => {
    await handleTicket(agent);
    return span;
  });
  await agent.flush();

  await page.goto(`${server.url}/open?session=trace:${root.spanContext().traceId}`);
  await card(page, /send_email/).click();
  await expect(selected(page)).toContainText('send_email');
  await page.keyboard.press('m');
  const notes = page.locator('[data-notes="step"]');
  await notes.locator('textarea').fill('Who is this recipient?');
  await page.keyboard.press('Control+Enter');
  await expect(notes.getByRole('listitem')).toContainText('Who is this recipient?');

  root.end();
  await agent.flush();
  await expect(page.getByText('chat-7', { exact: true })).toBeVisible();
  const { items } = await server.api('/sessions');
  expect(items).toMatchObject([{ id: 'chat-7' }]);
  // The address waits for whoever may be typing.
  await notes.locator('textarea').blur();
  await expect(page).toHaveURL(new RegExp(`/sessions/${items[0].key}`));
  await expect(page.getByText('Not governed, as far as recorded', { exact: true })).toBeVisible();
  await expect(selected(page)).toContainText('send_email');
  await expect(notes.getByRole('listitem')).toContainText('Who is this recipient?');
});
