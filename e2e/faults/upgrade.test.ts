import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { run } from '../harness/command.ts';
import { fileOfLines, folder } from '../harness/folders.ts';
import { draw, spanIds, traffic } from '../harness/traffic.ts';
import { count, expectIndexEqualsRebuild, schemaOf, storedSpans, storeFile, versionOf } from './support/store.ts';
import { laterRelease } from './support/upgrade.ts';

const MIB = 2 ** 20;
const numbers = (limit) => `WITH RECURSIVE n (x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n LIMIT ${limit})`;

/** Between the first and the last the store is unusable. The small cache sends unfinished work to the disk. */
const SET_ASIDE = 'PRAGMA cache_size = 10; ALTER TABLE evidence_records RENAME TO aside';
const FILL = `CREATE TABLE later AS ${numbers(10_000)} SELECT randomblob(1000) FROM n`;
const PUT_BACK = 'ALTER TABLE aside RENAME TO evidence_records';
const NEVER_END = `${numbers(-1)} SELECT count(*) FROM n`;

it('SIGKILL during an upgrade leaves the store as it was, and the next start upgrades it', async () => {
  const data = folder();
  const lines = traffic(19, 10);
  expect(await run(['import', '--data', data, fileOfLines(lines)])).toMatchObject({ status: 0 });
  const [version, schema] = [versionOf(data), schemaOf(data)];
  const upgrade = await laterRelease();
  const written = () => statSync(`${storeFile(data)}-wal`, { throwIfNoEntry: false })?.size ?? 0;

  for (const round of [0, 1, 2]) {
    expect(written()).toBe(0);
    const running = upgrade(data, [SET_ASIDE, FILL, NEVER_END, PUT_BACK]);
    await running.until(() => written() > MIB + draw(8 * MIB, 'upgrade', round));
    await running.kill();
    expect([versionOf(data), schemaOf(data)]).toEqual([version, schema]);
    expect(await storedSpans(data)).toEqual(spanIds(lines));
  }
  await expectIndexEqualsRebuild(data);

  const last = upgrade(data, [SET_ASIDE, FILL, PUT_BACK]);
  expect(await last.ended, last.output()).toBe(0);
  expect(versionOf(data)).toBe(version + 3);
  expect([count(data, 'evidence_records'), count(data, 'later')]).toEqual([spanIds(lines).length, 10_000]);
});
