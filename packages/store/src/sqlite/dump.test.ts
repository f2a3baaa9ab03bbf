import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ORIGIN, record } from '../testing/fixtures.ts';
import { appendEvidence } from './append-evidence.ts';
import { connect } from './connection.ts';
import { dumpSqliteStore } from './dump.ts';
import { MIGRATIONS } from './migrations.ts';

it('reads a store of the first format, and leaves its file as it was', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'acs-dump-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const db = connect(directory, MIGRATIONS.slice(0, 1));
  const stored = record('s', 'x');
  await appendEvidence(db, { tenant: 'a', origin: ORIGIN, receivedAt: 1, records: [stored] });
  db.close();
  const file = join(directory, 'store.sqlite');
  const before = readFileSync(file);

  const dump = dumpSqliteStore(directory);
  const blocks = Array.from(dump.sessions(), ({ blocks }) => [...blocks]).flat();
  expect(blocks).toMatchObject([{ records: [{ body: stored.body }] }]);
  expect([...dump.work()]).toEqual([]);
  dump.close();
  expect(readFileSync(file).equals(before)).toBe(true);
});
