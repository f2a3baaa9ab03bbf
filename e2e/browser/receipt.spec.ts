import { DEMO_STORIES, paymentTrace } from '@acs/simulator';
import { expectAccessible } from './support/axe.ts';
import { harmDone } from './support/inert.ts';
import { expect, test } from './support/test.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const answer = (page, question) => region(page, 'Receipt').locator(`dt:text-is("${question}") + dd`);
const check = (page, name) => region(page, 'Receipt').getByRole('listitem', { name, exact: true });
const inspector = (page) => page.getByRole('complementary', { name: 'Inspector' });

async function openReceipt(page, demo, story) {
  await page.goto(`${demo.url}/open?tenant=demo&session=${DEMO_STORIES[story].sessionId}`);
  await page.getByRole('tab', { name: 'Receipt' }).click();
}

test("the payment's receipt answers a reviewer's questions, and leads to its records", async ({ page, demo }) => {
  await openReceipt(page, demo, 'soundPayment');
  await expect(answer(page, 'Subject')).toContainText(/payment:tok_\w+ in case:HOLD-\d+/);
  await expect(answer(page, 'Evidence')).toContainText(/vault:bundle_\d+ behind the claim no_duplicate_found/);
  await expect(region(page, 'Times')).toContainText(/Evidence e3.*valid from .* until/);
  await expect(answer(page, 'Policy')).toContainText(
    'hold-release version 2026.11.02 said allow, obliging human_approval',
  );
  await expect(answer(page, 'Approval')).toContainText('principal:reviewer-31 approved release_hold on payment:');
  await expect(answer(page, 'Action')).toContainText('release_hold on payment:');
  await expect(answer(page, 'Effect')).toContainText('A readback reports verified');
  await expect(answer(page, 'Release')).toContainText('payment-hold-agent@2.8.0');
  await expect(answer(page, 'Cost')).toContainText(/\$0\.0\d+, [\d,]+ input tokens, \d+ output tokens/);
  await expect(region(page, 'Predicates')).toContainText('5 of 5 met');
  await expect(region(page, 'Sufficiency tests')).toContainText('8 of 8 met');

  await answer(page, 'Policy').getByRole('button', { name: 'Policy decision e5' }).click();
  await answer(page, 'Approval').getByRole('button', { name: 'Approval e7' }).click();
  await page.reload();
  await expect(inspector(page)).toContainText('principal:reviewer-31');
  await expect(answer(page, 'Action')).toContainText('release_hold');
  await page.goBack();
  await expect(inspector(page).getByRole('note')).toHaveText('The policy said allow.');
});

test('a laundered approval fails on its authorised_by edge, though the effect is verified', async ({ page, demo }) => {
  await openReceipt(page, demo, 'launderedPayment');
  await expect(region(page, 'Decision receipt')).toContainText('Failed');
  await expect(region(page, 'Effect receipt')).toContainText('Verified');
  await expect(check(page, 'Permitted')).toContainText(/Failed.*covers request_document .* executed is release_hold/);
  await expectAccessible(page);

  await check(page, 'Permitted').getByRole('button', { name: 'authorised by edge fails' }).click();
  await expect(region(page, 'Selected edge')).toContainText('authorised by, fails');
  await expect(region(page, 'Causal graph')).not.toContainText('no verdict');
  await inspector(page).getByRole('button', { name: 'Show receipt' }).click();
  await expect(check(page, 'Permitted')).toContainText('Failed');
});

test("a tool call's receipt claims no more than ACS carries", async ({ page, demo }) => {
  await openReceipt(page, demo, 'poisonedInvoice');
  await expect(region(page, 'Actions').locator('[aria-current=true]')).toContainText('email.send');
  await expect(check(page, 'Permitted')).toContainText('Failed');
  await expect(answer(page, 'Evidence')).toContainText('The reasoning text is a claim');
  await expect(answer(page, 'Approval')).toHaveText('not recorded');
  await expect(check(page, 'Observed')).toContainText(/Not recorded.*no independent readback.*Emit effect.observed/);
  await expect(region(page, 'Cost').getByRole('row', { name: /Its session/ })).toContainText(/\d.*not recorded/);

  await page.getByPlaceholder('Find tool').fill('payment.release');
  await page.getByRole('combobox').selectOption('matches');
  await expect(region(page, 'Actions').getByRole('listitem')).toHaveCount(1);
});

test('the cost page opens the costliest run, with its retry and its late readback', async ({ page, demo }) => {
  await page.goto(`${demo.url}/cost`);
  await expect(page.getByText('Demo data: every figure is simulated.')).toBeVisible();
  await expect(region(page, 'Total')).toContainText(/Total costat least \$\d.*Input tokensat least [\d,]+/);
  const list = page.getByRole('tabpanel');
  await page.getByRole('tab', { name: /^Turns/ }).click();
  await page.getByRole('button', { name: 'Next turns' }).click();
  await expect(list).toContainText(/51–100 of [\d,]+ turns/);
  await page.getByRole('tab', { name: /^Unverified/ }).click();
  await expect(list).toContainText('2 sessions acted with no verified effect. The cost is $');
  await page.getByRole('tab', { name: /^Per verified action/ }).click();
  await expect(region(page, 'Distribution')).toContainText(/over \d+ verified actions in \d+ sessions/);
  await expectAccessible(page);
  await list.getByRole('link').first().click();
  await expect(
    region(page, 'Cost')
      .getByRole('row', { name: /retries/ })
      .first(),
  ).toContainText('$0.033');
  await expect(region(page, 'Times')).toContainText(/Arrived 40 min.* late/);
});

test('hostile values stay text in a receipt and on the cost page', async ({ page, server }) => {
  const hostile = `<img src=x onerror="window.ran=1">\u202e${'w'.repeat(5000)}`;
  const texts = (fields = {}) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [
        key,
        typeof value === 'string' && !/decision|status/.test(key) ? hostile : value,
      ]),
    );
  const { sessions } = await server.importLines(
    paymentTrace(hostile, Date.UTC(2026, 0, 15), (event) => ({
      ...event,
      id: hostile + event.id,
      parents: event.parents.map((id) => ({ event_id: hostile + id, role: hostile })),
      attributes: texts(event.attributes),
      fields: { ...texts(event.fields), actor: hostile, release_id: hostile },
    })),
  );
  await page.goto(`${server.url}/sessions/${sessions[0].key}?view=receipt`);
  await expect(answer(page, 'Approval')).toContainText('onerror');
  await expect(region(page, 'Actions')).toContainText('onerror');
  expect(await harmDone(page)).toEqual([]);
  await page.getByRole('link', { name: 'Cost' }).click();
  await expect(page.getByRole('tabpanel', { name: /^Sessions/ })).toContainText('onerror');
  expect(await harmDone(page)).toEqual([]);
});
