import { denied, spawn, toolCall } from '../harness/calls.ts';
import { expectAccessible } from './support/axe.ts';
import { queueRows } from './support/queue.ts';
import { expect, test } from './support/test.ts';

test('endurance: triage from the queue keeps closing notes and typed text, and asks about critical sessions', async ({
  page,
  server,
  guard,
}) => {
  guard.allowConsoleError(/status of 400/);
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  const note = page.getByLabel('Closing note');
  const radio = (name) => page.getByRole('radio', { name });
  const { sessions } = await server.importLines([
    toolCall({ session: 'ran', verdict: 'deny', ran: true }),
    denied('a'),
  ]);
  const triageOf = (id) => server.api(`/sessions/${sessions.find((each) => each.id.value === id)?.key}/triage`);
  async function press(...keys) {
    await expect(page.getByRole('checkbox', { name: 'Select session 2' })).toBeVisible();
    for (const key of keys) await keyboard.press(key);
  }
  async function save() {
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  }

  await page.goto(server.url);
  await press('*', 't');
  for (const name of ['Closed', 'benign']) await radio(name).check();
  await note.fill('A drill.');
  await keyboard.press('Escape');
  await page.getByRole('combobox').fill('tool:half');
  await page.reload();
  await expect(page.getByRole('combobox')).toHaveValue('tool:half');
  await press('*', 't');
  await expect(note).toHaveValue('A drill.');
  await expect(dialog).toContainText(/1 of these 2 sessions is critical.*Ran after deny/);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(radio('Leave them out')).toBeFocused();
  await radio('Leave them out').check();
  await page.getByLabel('Owner').fill('n'.repeat(201));
  await keyboard.press('Enter');
  await expect(page.getByLabel('Owner')).toHaveAccessibleDescription('Owner must be at most 200 characters.');
  await expectAccessible(page);
  await page.getByLabel('Owner').fill('');
  await save();
  await expect(page.getByText('1 session changed, 1 critical one left out.')).toBeVisible();
  expect(await triageOf('ran')).toMatchObject({ status: 'new' });

  await expect(page.getByText('Closed, benign')).toBeVisible();
  await press('j', 't');
  await expect(note).toHaveValue('A drill.');
  await radio('false positive').check();
  await save();
  await press('*', 't');
  for (const name of ['Closed', 'undetermined', 'Close them']) await radio(name).check();
  await expect(note).toHaveValue('');
  await save();
  expect(await triageOf('a')).toMatchObject({ classification: 'undetermined', closingNote: 'A drill.' });
  expect(await triageOf('ran')).toMatchObject({ status: 'closed' });

  await expect(page.getByText('Closed, undetermined')).toHaveCount(2);
  await press('*', 't');
  for (const name of ['Closed', 'benign', 'Close them']) await radio(name).check();
  await note.fill('Second.');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(radio('Keep their notes')).toBeFocused();
  await radio('Keep their notes').check();
  await save();
  expect([await triageOf('a'), await triageOf('ran')]).toMatchObject([
    { classification: 'benign', closingNote: 'A drill.' },
    { closingNote: 'Second.' },
  ]);

  await expect(page.getByText('Closed, benign')).toHaveCount(2);
  await press('*', 't');
  for (const name of ['Closed', 'benign']) await radio(name).check();
  await note.fill('Not sent.');
  await keyboard.press('Escape');
  sessions.push(...(await server.importLines([spawn('p1', 'ran'), denied('p2')])).sessions);
  await page.goto(`${server.url}/?q=session:p*`);
  await press('*', 't');
  await expect(dialog).toContainText('A closing note that you typed for other sessions is kept');
  await dialog.getByRole('button', { name: 'Assign to me' }).click();
  await save();
  expect(await triageOf('p2')).toMatchObject({ status: 'new', owner: 'Local user' });
  await expect(queueRows(page).filter({ hasText: 'Local user' })).toHaveCount(2);
  await press('*', 't');
  await radio('Closed').check();
  await expect(note).toHaveValue('Not sent.');
  await expect(dialog).toContainText(/1 of these 2 sessions is critical.*Ran after deny.*in subagent ran.*p1/);
  await keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await press('Escape', 't');
  for (const name of ['Closed', 'benign']) await radio(name).check();
  await note.fill('Not yet.');
  await radio('In progress').check();
  await save();
  await expect(queueRows(page).filter({ hasText: 'In progress' })).toBeVisible();
  await press('t');
  await expect(radio('In progress')).toBeChecked();
  for (const name of ['Closed', 'benign']) await radio(name).check();
  await save();
  expect(await triageOf('p2')).toMatchObject({ status: 'closed', closingNote: 'Not yet.' });
});

test('endurance: nothing of a case goes by one slip, and code that fails to load leaves the page working', async ({
  page,
  server,
  guard,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const [{ key }] = (await server.importLines([denied('s', 'r1'), denied('s', 'r2')])).sessions;
  await server.api('/cases', 'POST', { title: 'Mail', add: [key] });
  const stored = () => server.api('/cases/default/1');
  for (const { stepId } of (await server.api('/cases/default/1/timeline')).items)
    await server.api('/cases/default/1', 'PATCH', { pin: { sessionKey: key, stepId } });
  /** The second click comes once the page shows what the first one did. */
  async function doubleClick(target, shown) {
    await target.click();
    await expect(shown).toBeVisible();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }

  await page.goto(`${server.url}/cases/default/1`);
  await doubleClick(button('Close case'), button('Reopen case'));
  await doubleClick(button('Unpin').first(), button('Undo'));
  await button('Undo').click();
  await expect(button('Unpin')).toHaveCount(2);
  await doubleClick(button('Remove from the case'), page.getByRole('dialog'));
  await expect(page.getByRole('dialog')).toContainText('The case loses 2 pinned steps');
  await button('Cancel').press('Enter');
  expect(await stored()).toMatchObject({ status: 'closed', sessionCount: 1, pins: [{}, {}] });

  await page.getByLabel('Write a note on this case').fill('Pasted');
  await page.reload();
  await button('Add note').click();
  await button('Remove the note').click();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(
    /Opinion of Local user.*removed by Local user/,
  );
  await page.getByText('1 earlier version').click();
  await expect(button('Restore')).toBeVisible();
  await button('Erase earlier versions').click();
  await button('Erase').click();
  await expect(page.getByText('Erased by Local user')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Pasted');

  guard.allowConsoleError(/ERR_FAILED/);
  await button('Remove from the case').click();
  await button('Remove').click();
  await expect(page.getByText('None. Add one from its page')).toBeVisible();

  await page.goto(`${server.url}/sessions/${key}`);
  await page.route('**/assets/{triage-dialog,help-sheet}*', (route) => route.abort());
  for (const pressed of ['t', '?']) {
    await expect(page.getByRole('button', { name: /^Triage:/ })).toBeVisible();
    await page.keyboard.press(pressed);
    await expect(page.getByRole('alert')).toContainText('Could not load this part of the console');
    await button('Dismiss').press('Enter');
  }
  await button('Add to case').click();
  await expect(page.getByRole('dialog')).toContainText('Add 1 session to a case');
});
