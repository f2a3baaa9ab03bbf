import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { compress } from '../codec.ts';
import { idToken } from '../id-tokens.ts';
import { sessionKey } from '../session-key.ts';
import { describeStoreContract } from '../testing/contract.ts';
import { describeDamage } from '../testing/damage-contract.ts';
import { analyses, append, evidenceOf, indexed, matches, record, term } from '../testing/fixtures.ts';
import { harmBlock } from '../testing/harm-block.ts';
import { connect } from './connection.ts';
import { MIGRATIONS } from './migrations.ts';
import { openSqliteStore } from './sqlite-store.ts';

function folder() {
  const directory = mkdtempSync(join(tmpdir(), 'acs-store-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

async function open(directory = folder()) {
  const store = await openSqliteStore(directory);
  onTestFinished(() => store.close());
  return store;
}

describeStoreContract(open);

describeDamage(async () => {
  const directory = folder();
  const store = await open(directory);
  return {
    store,
    harm(sha256, change) {
      harmBlock(directory, sha256, change);
      return store;
    },
  };
});

describe('the SQLite file', () => {
  const key = sessionKey('a', 's');

  async function filled() {
    const directory = folder();
    const store = await openSqliteStore(directory);
    await append(store, 'a', [record('s', 'deny')]);
    const identityKey = await store.identityKey();
    await store.close();
    return { directory, identityKey, file: join(directory, 'store.sqlite') };
  }

  it('keeps evidence, dirty marks and its key across a restart, for its owner alone', async () => {
    const { directory, identityKey, file } = await filled();
    const store = await open(directory);
    expect(await store.identityKey()).toEqual(identityKey);
    expect(await (await open()).identityKey()).not.toEqual(identityKey);
    expect(await evidenceOf(store, 'all', key)).toHaveLength(1);
    expect(await store.dirtySessions({ dueAt: 0, limit: 5 })).toMatchObject([{ id: 's' }]);
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  it('takes later migrations once, and all or none of them', async () => {
    const { directory } = await filled();
    const next = [...MIGRATIONS, 'CREATE TABLE later (x)'];
    expect(() => connect(directory, [...next, 'not sql'])).toThrow(/syntax/);
    expect(await evidenceOf(await open(directory), 'all', key)).toHaveLength(1);
    connect(directory, next).close();
    const db = connect(directory, next);
    expect(db.get('SELECT (SELECT count(*) FROM later) AS later, count(*) AS records FROM evidence_records')).toEqual({
      later: 0,
      records: 1,
    });
    db.close();
  });

  it('is refused untouched when a newer release wrote it', async () => {
    const { directory, file } = await filled();
    connect(directory, [...MIGRATIONS, 'CREATE TABLE later (x)']).close();
    const before = readFileSync(file);
    await expect(openSqliteStore(directory)).rejects.toMatchObject({ fault: 'too_new' });
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('waits for a lock without stopping the thread, and gives up after 30 seconds', async () => {
    const { directory, file } = await filled();
    const store = await open(directory);
    const other = new Database(file);
    onTestFinished(() => other.close());
    other.exec('BEGIN IMMEDIATE');
    const waiting = append(store, 'a', [record('s', 'allow')]);
    await setImmediate();
    other.exec('COMMIT');
    expect(await waiting).toBe(1);

    other.exec('BEGIN IMMEDIATE');
    const refused = append(store, 'a', [record('s', 'ask')]);
    const scrubbed = store.scrub(0);
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 30_000);
    onTestFinished(() => clock.mockRestore());
    await expect(refused).rejects.toMatchObject({ fault: 'unavailable', message: expect.stringContaining('locked') });
    expect(await scrubbed).toBe('busy');
  });

  it('is made although another process is making it too', async () => {
    const directory = folder();
    const other = new Database(join(directory, 'store.sqlite'));
    other.exec('BEGIN IMMEDIATE');
    // The other one finishes only once this one has met its lock.
    const { exec } = Database.prototype;
    const spy = vi.spyOn(Database.prototype, 'exec').mockImplementationOnce(function (sql) {
      other.close();
      return exec.call(this, sql);
    });
    onTestFinished(() => spy.mockRestore());
    expect(await append(await open(directory), 'a', [record('s', 'deny')])).toBe(1);
  });

  it('is refused by name when it is no database', async () => {
    const directory = folder();
    writeFileSync(join(directory, 'store.sqlite'), 'text '.repeat(500));
    await expect(openSqliteStore(directory)).rejects.toThrow(/store.sqlite is damaged/);
  });

  it.each([1, 2])('notices that block %i of two was deleted', async (pk) => {
    const { directory, file } = await filled();
    const store = await open(directory);
    await append(store, 'a', [record('s', 'allow')]);
    const db = new Database(file);
    db.prepare('DELETE FROM evidence_blocks WHERE pk = ?').run(pk);
    db.close();
    await expect(evidenceOf(store, 'all', key)).rejects.toThrow(/block of evidence is missing/);
  });

  it('repairs a lost last block whose number another session has taken', async () => {
    const { directory } = await filled();
    const store = await open(directory);
    const [lost, other] = [record('s', 'allow'), record('t', 'ask')];
    await append(store, 'a', [lost]);
    harmBlock(directory, lost.sha256, null);
    await append(store, 'a', [other]);
    await append(store, 'a', [lost]);
    expect(await evidenceOf(store, 'all', key)).toMatchObject([{}, { body: lost.body }]);
    expect(await evidenceOf(store, 'all', sessionKey('a', 't'))).toMatchObject([{ body: other.body }]);
  });

  it("keeps nothing of a removed session's ids once it is rewritten", async () => {
    const directory = folder();
    const store = await open(directory);
    const request = (value) => ({ field: 'request', value });
    const kept = Array.from({ length: 50 }, (_, n) => [`kept ${n}`, { terms: [request(`id ${n}`)] }]);
    await indexed(store, 'a', analyses({ s: { terms: [request('secret')] }, ...Object.fromEntries(kept) }));
    // The index leaves out the start that a token shares with the one before it.
    const isInFile = () => readFileSync(join(directory, 'store.sqlite')).includes(idToken(request('secret')).slice(4));
    await store.scrub(Infinity);
    expect(isInFile()).toBe(true);

    await store.removeSessions({ tenant: 'a', keys: [key], at: 5000, maxAgeMs: 1 });
    expect(await store.scrub(Infinity)).toBe('whole');
    expect(isInFile()).toBe(false);
    expect(await matches(store, term('request', 'id 7'))).toEqual(['kept 7']);
  });

  it('refuses an edit of evidence, and notices one that was forced', async () => {
    const { directory, file } = await filled();
    const db = new Database(file);
    const edit = () => db.prepare('UPDATE evidence_blocks SET bodies = ?').run(compress(record('s', 'allow').body));
    expect(edit).toThrow(/append-only/);
    db.exec('DROP TRIGGER evidence_blocks_fixed');
    edit();
    db.close();
    await expect(evidenceOf(await open(directory), 'all', key)).rejects.toThrow(/no longer matches its SHA-256/);
  });
});
