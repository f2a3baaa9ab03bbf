import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openSqliteStore } from '@acs/store';
import { expect, it } from 'vitest';
import { fileOf, folder, run, serve } from './harness/command.ts';
import { expectIndexEqualsRebuild, schemaOf, versionOf } from './harness/store.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');

function unpack(name) {
  const data = folder();
  for (const file of readdirSync(join(FIXTURES, name)))
    writeFileSync(join(data, file.replace(/\.gz$/, '')), gunzipSync(readFileSync(join(FIXTURES, name, file))));
  return { data, ...JSON.parse(readFileSync(join(data, 'contents.json'), 'utf8')) };
}

it('there is a store of the present format version, with the present schema', async () => {
  const data = folder();
  await (await openSqliteStore(data)).close();
  const name = `store-${versionOf(data)}`;
  const advice = 'a change of schema needs a new migration, and then `node fault-tests/make-store.mjs`';
  expect(readdirSync(FIXTURES), advice).toContain(name);
  expect(schemaOf(unpack(name).data), advice).toEqual(schemaOf(data));
});

it.each(readdirSync(FIXTURES))('%s opens whole', async (name) => {
  const { data, records, work, publicKey, checkpoint } = unpack(name);
  const kept = ['--key', fileOf(publicKey), '--checkpoint', fileOf(checkpoint)];
  expect((await run(['log', 'verify', '--data', data, ...kept])).output).toContain('The access log is intact.');

  const keys = new Set(records.map(({ key }) => key));
  const store = await openSqliteStore(data);
  const found = [];
  for (const key of keys)
    for await (const block of store.readEvidence('all', key))
      for (const { body, line } of block) found.push({ key, sha256: hash('sha256', body), line });
  const documents = await Promise.all(work.map((address) => store.getWork(address)));
  await store.close();
  const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
  expect(sorted(found)).toEqual(sorted(records));
  expect(documents).toEqual(work);

  await expectIndexEqualsRebuild(data);
  const { json } = await serve(data);
  expect((await json('/sessions')).total).toBe(keys.size);
  expect((await json('/sessions?q=status:closed')).items).toMatchObject([
    { triage: { classification: 'false_positive' } },
  ]);
  const held = await json('/cases/default/1');
  expect(held).toMatchObject({ title: 'Simulated incident', hold: true });
  const [{ sessionKey, stepId }] = held.pins;
  const { steps } = await json(`/sessions/${sessionKey}/report`);
  expect(steps.map(({ id }) => id)).toContain(stepId);
  expect(await json(`/sessions/${sessionKey}/triage`)).toMatchObject({ status: 'in_progress', owner: 'On call' });
  expect((await json(`/notes?key=${sessionKey}&step=${stepId}`)).items).toMatchObject([
    { stepId, versions: [{ text: 'It starts here.' }] },
  ]);
  expect((await json('/notes?tenant=default&number=1')).items).toHaveLength(1);
  expect((await json('/views')).saved).toMatchObject([{ name: 'Denies', count: expect.any(Number) }]);
});
