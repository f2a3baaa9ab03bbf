import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { denied } from '../harness/calls.ts';
import { command, run } from '../harness/command.ts';
import { fileOf } from '../harness/folders.ts';
import { configured, serve } from '../harness/server.ts';
import { expect, test } from './support/test.ts';

function edit(data: string, sql: string): void {
  new Database(join(data, 'store.sqlite')).exec(sql).close();
}

test('endurance: a backup taken during ingest restores to a whole console', async ({ server }) => {
  const out = test.info().outputPath('backup');
  const [first] = (await server.importLines([denied('first')])).sessions;
  await server.api('/cases', 'POST', { title: 'Kept', add: [first?.key] });

  let isDone = false;
  const backup = command('backup', '--data', server.data, '--out', out).finally(() => {
    isDone = true;
  });
  for (let n = 0; !isDone; n++)
    await server.importLines(Array.from({ length: 20 }, (_, r) => denied(`s${n}`, `r${r}`)));
  await backup;
  await expect(command('backup', '--data', server.data, '--out', out)).rejects.toThrow('overwrites nothing');

  const names = await readdir(out);
  expect(names.sort()).toEqual(['access-log.checkpoint', 'access-log.sqlite', 'signing-key.pem', 'store.sqlite']);
  for (const name of ['', ...names]) expect((await stat(join(out, name))).mode & 0o077).toBe(0);
  expect(await readFile(join(out, 'signing-key.pem'))).toEqual(await readFile(join(server.data, 'signing-key.pem')));

  const restored = await serve({ data: out });
  expect((await restored.importLines([denied('first')])).records).toBe(0);
  const { items } = await restored.api('/sessions?q=session:s*&limit=1000');
  expect(items.length).toBeGreaterThan(0);
  for (const item of items) expect(item).toMatchObject({ recordCount: 20, analysisError: null });
  expect(await restored.api('/cases/default/1')).toMatchObject({ title: 'Kept', sessionCount: 1 });
  expect(await restored.api('/access-log/verification')).toMatchObject({ problemCount: 0 });

  expect(await command('retention', '--data', out, '--resume')).toMatch(/restored from a backup.*may go on/);
  expect(await restored.api('/retention')).toMatchObject({ waiting: null });
  const { items: entries } = await restored.api('/access-log?action=change');
  expect(entries).toContainEqual(expect.objectContaining({ operation: 'acs-console retention --resume' }));
});

test('endurance: retention removes beside a running server, waits after a restore, and the pages say so', async ({
  server,
  startConsole,
  page,
  guard,
}) => {
  guard.allowConsoleError(/404|503/);
  const config = configured({ retention: { maxAge: '30d' } });
  const [gone] = (await server.importLines([denied('gone')])).sessions;
  edit(server.data, 'UPDATE sessions SET received_at = 0');
  await server.importLines(Array.from({ length: 12 }, (_, n) => denied(`later${n}`)));
  edit(server.data, 'UPDATE sessions SET received_at = min(received_at, 1)');
  const out = test.info().outputPath('backup');
  await command('backup', '--data', server.data, '--out', out);
  const retention = (...flags: string[]) => run(['retention', '--data', server.data, ...flags]);
  expect(await retention()).toMatchObject({ status: 2, stderr: expect.stringContaining('Retention is off') });
  expect((await retention(...config, '--dry-run')).stdout).toMatch(/^would remove\tdefault\t.*\tgone\n/);
  expect(await retention(...config)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Retention removed 13 sessions with 13 records.'),
    stderr: '',
  });
  expect(await command('import', fileOf(denied('gone')), '--data', server.data)).toMatch(
    /0 records accepted.*less what retention has removed\n$/s,
  );

  for (const path of [`/sessions/${gone?.key}`, '/open?session=gone']) {
    await page.goto(server.url + path);
    await expect(page.getByRole('heading', { name: 'This session was removed' })).toBeVisible();
    await expect(page.getByText(/Retention removed 1 record on .* UTC/)).toBeVisible();
  }

  const restored = await startConsole({ data: out, flags: config });
  expect(await run(['retention', '--data', out, ...config])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/waits for an admin.*restored from a backup.*--resume/),
  });
  edit(out, 'DROP TRIGGER evidence_blocks_fixed; UPDATE evidence_blocks SET sha256s = zeroblob(32)');
  await page.goto(`${restored.url}/sessions/${gone?.key}`);
  await expect(page.getByRole('heading', { name: "This step's evidence is damaged" })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Damaged record' })).toContainText('Import the original again');
  const notice = page.getByRole('region', { name: 'Retention' });
  await expect(notice).toContainText('Retention is waiting. This store was restored from a backup of');
  await notice.getByRole('button', { name: 'Resume retention' }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).press('Enter');
  await expect(page.getByText('Retention is waiting')).toBeHidden();
  expect(await command('retention', '--data', out, ...config)).toContain('Retention removed 13 sessions');
});
