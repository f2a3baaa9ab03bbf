import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSqliteStore } from '@acs/store';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { collection } from './collection.ts';

const at = (id, tenant = 'a') => ({ tenant, id });
const ids = (items) => items.map(({ id }) => id);

/** A collection of numbers. With `expiring`, each is the time at which it expires. */
async function numbers({ expiring = false, marks = undefined } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'acs-work-'));
  const store = await openSqliteStore(data);
  onTestFinished(() => store.close().then(() => rmSync(data, { recursive: true })));
  const clock = { now: 0 };
  const kind = { name: 'number', schema: z.number(), marks, expiresAt: expiring ? (value) => value : undefined };
  return { store, clock, work: collection(store, kind, () => clock.now) };
}

it('writes a value as it is, with its marks, and checks what it reads', async () => {
  const { store, work } = await numbers({ marks: (value, key) => [{ key, field: 'case', value: `${value}` }] });
  const version = await work.put(at('k'), 7, null);
  expect(await store.getWork({ ...at('k'), kind: 'number' })).toMatchObject({ value: 7, version });
  expect(await store.getMarks('all', ['k'])).toEqual([{ key: 'k', field: 'case', value: '7' }]);
  expect(await work.put(at('k'), 8, null)).toBeNull();
  await store.putWork({ ...at('k'), kind: 'number' }, 'seven', version);
  await expect(work.get(at('k'))).rejects.toThrow('expected number');
  await work.overwrite(at('k'), 9, version);
  expect(await work.get(at('k'))).toMatchObject({ value: 9 });
});

it('loses none of the updates that race, and writes nothing for one that changes nothing', async () => {
  const { work } = await numbers();
  const add = (more) =>
    work.update(
      at('k'),
      () => 100,
      (value) => value + more,
    );
  expect(await add(0)).toBe(100);
  expect(await work.get(at('k'))).toBeNull();
  await Promise.all([1, 2, 3, 4].map(add));
  expect(await work.get(at('k'))).toMatchObject({ value: 110 });
});

it('deletes the version that is named, or else whichever is there', async () => {
  const { work } = await numbers();
  const first = await work.put(at('k'), 1, null);
  const second = await work.put(at('k'), 2, first);
  expect(await work.delete(at('k'), first)).toBe(false);
  expect(await Promise.all([work.delete(at('k')), work.put(at('k'), 3, second)])).toEqual([true, expect.any(Number)]);
  expect(await work.get(at('k'))).toBeNull();
  expect(await work.delete(at('k'))).toBe(false);
});

it('lists more than a page, within the tenants', async () => {
  const { work } = await numbers();
  const all = Array.from({ length: 501 }, (_, n) => `${n}`).sort();
  for (const id of all) await work.put(at(id), 1, null);
  await work.put(at('other', 'b'), 1, null);
  expect(ids(await work.list(['a']))).toEqual(all);
});

it('treats what has expired as absent, and pages on past it', async () => {
  const { work, clock } = await numbers({ expiring: true });
  for (const [id, value] of Object.entries({ p: 10, q: 10, r: 11 })) await work.put(at(id), value, null);
  clock.now = 10;
  expect(await work.get(at('p'))).toBeNull();
  expect(ids(await work.list('all'))).toEqual(['r']);
  expect(await work.page('all', { limit: 2 })).toEqual({ items: [], next: at('q') });
  expect(await work.page('all', { past: at('q'), limit: 2 })).toMatchObject({ items: [at('r')], next: null });
  expect(await work.put(at('r'), 20, null)).toBeNull();
  await work.put(at('p'), 20, null);
  await work.update(
    at('q'),
    () => 30,
    (value) => value + 1,
  );
  expect((await work.list('all')).map(({ value }) => value)).toEqual([20, 31, 11]);
});

it('sweeps away what has expired, but not what is renewed meanwhile', async () => {
  const { store, work, clock } = await numbers({ expiring: true });
  await work.put(at('gone'), 10, null);
  const version = await work.put(at('renewed'), 10, null);
  clock.now = 10;
  await Promise.all([work.sweep('all'), work.put(at('renewed'), 20, version)]);
  expect(ids(await store.listWork('all', 'number', { limit: 9 }))).toEqual(['renewed']);
});
