import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { run, start } from '../harness/command.ts';
import { fileOfLines, folder } from '../harness/folders.ts';
import { until } from '../harness/process.ts';
import { serve } from '../harness/server.ts';
import { spanIds, traffic } from '../harness/traffic.ts';
import { expectIndexEqualsRebuild, storedSpans, storeFile, withDatabase } from './support/store.ts';

const LINES = traffic(7, 3, 20, 10);
const importInto = (data, lines) => run(['import', '--data', data, fileOfLines(lines)]);
const contents = (data) => readdirSync(data).map((name) => [name, readFileSync(join(data, name), 'base64')]);

async function filled(lines = LINES) {
  const data = folder();
  expect(await importInto(data, lines)).toMatchObject({ status: 0 });
  return data;
}

function lock(data) {
  const db = new Database(storeFile(data), { timeout: 300_000 });
  onTestFinished(() => void db.close());
  db.exec('BEGIN IMMEDIATE');
  return () => db.exec('COMMIT');
}

describe('a locked store', () => {
  it('holds up writers only, which go on when it is free', async () => {
    const data = await filled(LINES.slice(0, 2));
    const server = await serve({ data });
    const unlock = lock(data);
    let isAnswered = false;
    const sent = server.send(LINES[2]).finally(() => {
      isAnswered = true;
    });
    // A server that stood still would answer these only after it had refused the write.
    for (let turn = 0; turn < 5; turn++)
      for (const path of ['/healthz', '/readyz', '/api/v1/sessions']) expect((await server.get(path)).status).toBe(200);
    expect(isAnswered).toBe(false);
    unlock();
    expect((await sent).status).toBe(200);
    expect(await storedSpans(data)).toEqual(spanIds(LINES.slice(0, 3)));
  });

  it('endurance: is shared by two imports and a server that all write at once', async () => {
    const data = folder();
    const [sent, ...files] = [8, 9, 10].map((seed) => traffic(seed, 60));
    const imports = files.map((lines) => start(['import', '--data', data, fileOfLines(lines)]));
    const server = await serve({ data });
    for (const line of sent) expect((await server.send(line)).status).toBe(200);
    for (const { ended, output } of imports) expect(await ended, output()).toBe(0);
    await server.stop();
    expect(await storedSpans(data)).toEqual(spanIds([sent, ...files].flat()));
    await expectIndexEqualsRebuild(data);
  });
});

describe('a damaged store', () => {
  it.each([
    ['overwritten at its start', (file) => writeFileSync(file, 'x'.repeat(100), { flag: 'r+' })],
    ['cut short', (file) => truncateSync(file, 10_000)],
    ['cut to nothing', (file) => truncateSync(file, 0)],
  ])('%s is refused by name, and left as it is', async (_, damage) => {
    const data = await filled();
    damage(storeFile(data));
    const before = contents(data);
    const server = start(['serve', '--port', '0', '--data', data]);
    await until(() => server.hasEnded() || server.output().includes('Console is at'));
    expect(server.output()).toMatch(/store\.sqlite is (damaged|empty).*Restore it from a backup/);
    expect(await server.ended).toBe(2);
    expect(contents(data)).toEqual(before);
  });

  it('with one bad block fails that session aloud and no other, until its original is imported again', async () => {
    const data = await filled([LINES[0], LINES[2]]);
    const id = withDatabase(data, (db) => {
      db.exec(`DROP TRIGGER evidence_blocks_fixed; UPDATE evidence_blocks SET bodies = x'ffff' WHERE session = 1`);
      return db.prepare('SELECT id FROM sessions WHERE pk = 1').pluck().get();
    });
    const { status, output } = await importInto(data, LINES.slice(1));
    expect(output).toContain(`Session "${id}" is stored but could not be analysed. A stored record is damaged`);
    expect(status).toBe(2);
    expect(await run(['backup', '--data', data, '--out', join(folder(), 'copy')])).toMatchObject({
      status: 2,
      output: expect.stringContaining(`Session "${id}" of tenant default`),
    });

    const server = await serve({ data });
    const errors = async () => (await server.api('/sessions')).items.map(({ analysisError }) => analysisError);
    expect(await errors()).toEqual([expect.stringContaining('damaged'), null, null]);
    expect(await importInto(data, LINES)).toMatchObject({ status: 0, output: expect.stringContaining('Repaired') });
    expect(await errors()).toEqual([null, null, null]);
  });
});

it('a store from a newer release is refused untouched by every command', async () => {
  const data = await filled();
  withDatabase(data, (db) => db.pragma('user_version = 999'));
  const before = contents(data);
  const commands = [
    ['serve', '--port', '0'],
    ['import', fileOfLines(LINES)],
    ['export', '--session', 'any', '--out', join(folder(), 'pack.zip')],
    ['backup', '--out', join(folder(), 'copy')],
    ['log', 'verify'],
  ];
  for (const args of commands) {
    const refusal = { status: 2, output: expect.stringContaining('format version 999') };
    expect(await run([...args, '--data', data]), args[0]).toMatchObject(refusal);
    expect(contents(data)).toEqual(before);
  }
});
