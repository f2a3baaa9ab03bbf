import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ORIGIN, record } from '../testing/fixtures.ts';
import { BYPASS, deliver, ofRuntime, planned, settle } from '../testing/portions-contract.ts';
import { appendEvidence } from './append-evidence.ts';
import { connect } from './connection.ts';
import { dumpSqliteStore } from './dump.ts';
import { MIGRATIONS } from './migrations.ts';
import { openSqliteStore } from './sqlite-store.ts';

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

it('carries what is left of a holder that lost records, with the loss and their identities', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'acs-dump-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const store = await openSqliteStore(directory);
  const [gone, kept] = [record('s', 'x'), record('s', 'y')];
  await deliver(store, 10, [gone, kept]);
  await settle(store);
  await store.removeSessions(await planned(store, [['s', 's', [gone]]], ofRuntime('s', [BYPASS])));
  await store.close();

  const dump = dumpSqliteStore(directory);
  expect(Array.from(dump.sessions(), (session) => ({ ...session, blocks: [...session.blocks] }))).toMatchObject([
    {
      blocks: [{ records: [{ body: kept.body, identity: kept.identity }] }],
      removed: [gone.identity],
      tombstone: { records: 1, runtime: { findings: [BYPASS] } },
    },
  ]);
  dump.close();
});
