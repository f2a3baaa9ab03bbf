import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { denied } from '../harness/calls.ts';
import { command, run } from '../harness/command.ts';
import { fileOf } from '../harness/folders.ts';
import { configured, serve } from '../harness/server.ts';
import { expect, test } from './support/test.ts';

test('a backup taken during ingest restores to a whole console', async ({ server }) => {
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
});

test('retention removes beside a running server, and the pages say so', async ({ server, page, guard }) => {
  guard.allowConsoleError(/404/);
  const config = configured({ retention: { maxAge: '1ms' } });
  const [gone] = (await server.importLines([denied('gone')])).sessions;
  await server.importLines(Array.from({ length: 12 }, (_, n) => denied(`later${n}`)));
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
});
