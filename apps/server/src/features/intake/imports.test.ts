import { gzipSync } from 'node:zlib';
import { sessionKey } from '@acs/store';
import { expect, it } from 'vitest';
import { sessionPageSchema } from '../../platform/schemas/summary.ts';
import { testConsole } from '../../testing/test-console.ts';
import { call, result } from '../../testing/traffic.ts';
import { sessionReportSchema } from '../session/schemas/report.ts';

const reportPath = (id, tenant = 'default') => `/api/v1/sessions/${sessionKey(tenant, id)}/report`;
const codes = (report) => report.findings.map(({ code }) => code);

it('says which line was rejected and keeps the other 99', async () => {
  const { importLines, json } = await testConsole();
  const lines = Array.from({ length: 100 }, (_, n) =>
    n === 36 ? '{"resourceSpans": oops' : call('s', `r${n}`, 'allow'),
  );
  expect(await importLines(lines, 'name=a.jsonl')).toMatchObject({
    records: 99,
    rejected: [{ file: 'a.jsonl', line: 37, reason: expect.not.stringContaining('oops') }],
    sessions: [{ id: { value: 's' }, key: sessionKey('default', 's') }],
  });
  const page = await json('/api/v1/sessions');
  expect(sessionPageSchema.parse(page)).toEqual(page);
  expect(page).toMatchObject({ total: 1, nextCursor: null, items: [{ id: 's', stepCount: 99 }] });
});

it('changes nothing when a file comes twice, whatever its content type or compression', async () => {
  const { importLines, json } = await testConsole();
  const lines = [call('s', 'r1', 'deny'), result('s', 'r2', 'r1')];
  await importLines(lines);
  const state = async () => [await json('/api/v1/sessions'), await json(reportPath('s'))];
  const before = await state();
  for (const type of ['application/json', 'application/x-www-form-urlencoded', 'application/gzip']) {
    const again = await json('/api/v1/imports', {
      method: 'POST',
      headers: { 'content-type': type },
      body: gzipSync(lines.join('\n')),
    });
    expect(again).toMatchObject({ records: 0, duplicates: 2, rejected: [] });
  }
  expect(await state()).toEqual(before);
  expect(sessionReportSchema.parse(before[1])).toEqual(before[1]);
});

it('updates a session with later evidence, and clears the findings that it resolves', async () => {
  const { importLines, json } = await testConsole();
  await importLines([result('s', 'r2', 'r1')]);
  const before = await json(reportPath('s'));
  expect(codes(before)).toEqual(['orphan_result']);
  await importLines([call('s', 'r1', 'allow')]);
  const after = await json(reportPath('s'));
  expect(codes(after)).toEqual([]);
  expect(after.steps[1].id).toBe(before.steps[0].id);
  expect((await json('/api/v1/sessions')).items).toMatchObject([{ severity: null, stepCount: 2 }]);
});

it.each([
  ['', /empty/i],
  ['null', /./],
  ['a\nb\nc', /JSON/],
  ['{"traceId":"ab","spanId":"cd","name":"GET /"}', /No ACS record in it/],
])('gives a file that yields nothing (%j) exactly one rejection', async (text, reason) => {
  const { importLines } = await testConsole();
  expect((await importLines([text])).rejected).toEqual([
    expect.objectContaining({ reason: expect.stringMatching(reason) }),
  ]);
});

it('counts the rejections that it does not list', async () => {
  const { importLines } = await testConsole();
  const receipt = await importLines([call('s', 'r', 'deny'), ...Array(10_005).fill('7')]);
  expect([receipt.records, receipt.rejected.length, receipt.rejectedUnlisted]).toEqual([1, 10_000, 5]);
  const nothing = await importLines(['7', '8', '9']);
  expect([nothing.records, nothing.rejected.length, nothing.rejectedUnlisted]).toEqual([0, 1, 2]);
});

it('stores no secret, yet keeps records apart that differ only in one', async () => {
  const { importLines, store } = await testConsole();
  const lines = ['marker-one', 'marker-two'].map((password) => call('s', 'r', 'deny', { 'db.password': password }));
  expect(await importLines([...lines, lines[0]])).toMatchObject({ records: 2, duplicates: 1 });
  const bodies = [];
  for await (const block of store.readEvidence('all', sessionKey('default', 's')))
    bodies.push(...block.map(({ body }) => body));
  expect(bodies).toEqual(Array(2).fill(expect.stringContaining('db.password')));
  expect(bodies.join()).not.toContain('marker-');
});

it("does not let the agent's copy make the Guardian's record a duplicate", async () => {
  const { importLines, json } = await testConsole();
  await importLines([call('s', 'r', 'deny')], 'party=agent');
  expect(await importLines([call('s', 'r', 'deny')], 'party=guardian')).toMatchObject({ records: 1 });
  const [step] = (await json(reportPath('s'))).steps;
  expect(step.witnesses.map(({ party }) => party).sort()).toEqual(['agent', 'guardian']);
});

it('takes the tenant from the request and never from the trace, and keeps the demo tenant to itself', async () => {
  const { importLines, json } = await testConsole();
  const line = call('s', 'r', 'deny', { 'acs.tenant_id': 'other' });
  await importLines([line], 'tenant=emea');
  expect(await importLines([line], 'tenant=demo')).toMatchObject({ error: { code: 'bad_request' } });
  expect((await json('/api/v1/sessions')).items).toMatchObject([{ tenant: 'emea' }]);
});

it('takes an upload that is cut off for a fault of the caller', async () => {
  const { request } = await testConsole();
  // What Node's HTTP server raises on the body.
  const aborted = Object.assign(new Error('aborted'), { code: 'ECONNRESET' });
  const body = new ReadableStream({ pull: (controller) => controller.error(aborted) });
  expect((await request('/api/v1/imports', { method: 'POST', body, duplex: 'half' })).status).toBe(400);
});
