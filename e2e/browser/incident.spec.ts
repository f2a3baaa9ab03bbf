import { DEMO_STORIES, demoTraffic } from '@acs/simulator';
import { expectAccessible } from './support/axe.ts';
import { signInAs, signOut, test } from './support/identity-provider.ts';
import { downloadPack, filesIn, runHere } from './support/pack.ts';
import { queueRows } from './support/queue.ts';
import { expect } from './support/test.ts';

test('an analyst takes an incident from the queue, and an auditor leaves with a verified pack', async ({
  page,
  sso,
}) => {
  test.slow();
  const { sessionId, findings } = DEMO_STORIES.poisonedInvoice;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await sso.importLines([...demoTraffic({ now: Date.now(), sessions: 0 })]);

  await page.goto(`${sso.url}/?q=session:${sessionId}`);
  await signInAs(page, 'analyst');
  await expect(queueRows(page)).toHaveCount(1);
  await queueRows(page).click();
  await expect(page.locator('[data-card][aria-current=true]')).toBeVisible();
  await expect(button(/^Triage:/)).toBeVisible();
  await expect(button('Export')).toHaveCount(0);

  await page.keyboard.press('m');
  await page.locator('[data-notes="step"] textarea').fill('The mail left despite the deny.');
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('[data-notes="step"]')).toContainText('Test Analyst');
  await button('Add to case').click();
  await page.getByLabel('Title of a new case').fill('Poisoned invoice');
  await button('Open case').click();
  await button(/^Triage:/).click();
  await page.getByRole('radio', { name: 'Closed' }).check();
  await page.getByRole('radio', { name: 'true positive' }).check();
  await page.getByLabel('Closing note').fill('Confirmed at the mail gateway.');
  await button('Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Case 1' }).click();
  await signOut(page);

  await signInAs(page, 'auditor');
  await expect(button('Sign out')).toBeVisible();
  await page.goto(`${sso.url}/cases/default/1`);
  await button('Export').press('Enter');
  await expect(page.getByLabel('Include content')).toBeDisabled();
  const verify = await downloadPack(page);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button('Export')).toBeFocused();

  expect(await runHere(verify)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The signer is confirmed'),
  });
  const zip = verify[1];
  const files = await filesIn(zip);
  const told = [
    'Poisoned invoice',
    'Closed, true positive',
    'Confirmed at the mail',
    'left despite the deny',
    'Test Analyst',
  ];
  for (const text of told) expect(files['report.html']).toContain(text);
  expect(JSON.parse(files['pack.json'])).toMatchObject({
    exportedBy: { id: 'oidc:auditor' },
    content: 'withheld',
    totals: { sessions: 2 },
  });
  expect(files['custody.jsonl']).toMatch(/"oidc:analyst".*"change"/);
  const [session] = JSON.parse((await runHere(['analyze', zip, '--format', 'json'])).stdout).sessions;
  expect(new Set(session.findings.map(({ code }) => code))).toEqual(new Set(findings));
});
