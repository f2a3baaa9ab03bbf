import { readFileSync } from 'node:fs';
import { isListedField } from '@acs/model';
import { QUERY_FIELDS, writeTerm } from '@acs/query';
import { decisionEvent, deepChain, demoTraffic, failureEvent, otlpBatch, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { describe, expect, it } from 'vitest';
import { unzip, verifyBytes } from '../../../../packages/pack/src/testing/zips.ts';
import { analystConsole, BENIGN } from '../testing/analyst.ts';
import { testConsole } from '../testing/test-console.ts';
import { call } from '../testing/traffic.ts';

const keyOf = (id) => sessionKey('default', id);
const pathOf = (id) => `/api/v1/sessions/${keyOf(id)}`;
const step = (request, rest) => span({ name: 'gen_ai.tool.call', session: 's', request, ...rest });

async function bytesOf(reply) {
  const response = await reply;
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

describe('from import to export', () => {
  it('endurance: a parent chain 10,000 deep is packed whole', async () => {
    const { importLines, request } = await testConsole();
    await importLines(deepChain('deep', 10_000));
    const { description } = await verifyBytes(await bytesOf(request(`${pathOf('deep')}/pack`)));
    expect(description.totals).toMatchObject({ records: 10_000, steps: 10_000 });
  });

  it('parent cycles are flagged, drawn and packed', async () => {
    const { importLines, request, json } = await testConsole();
    const ids = (digit) => ({ traceId: 'f'.repeat(32), spanId: digit.repeat(16) });
    const child = (own, parent) => step(own, { ...ids(own), parent: ids(parent) });
    await importLines([otlpBatch([child('a', 'a'), child('b', 'c'), child('c', 'b')])]);
    const { steps, conformance } = await json(`${pathOf('s')}/report`);
    expect(steps).toHaveLength(3);
    expect(conformance.filter(({ field }) => /parent/i.test(field))).toHaveLength(3);
    const rows = String(await bytesOf(request(`${pathOf('s')}/rows`)));
    for (const { id } of steps) expect(rows).toContain(id);
    expect((await verifyBytes(await bytesOf(request(`${pathOf('s')}/pack`)))).description.totals.steps).toBe(3);
  });

  it('no view changes a record whose clocks disagree', async () => {
    const { importLines, request, json, store } = await testConsole();
    const at = Date.UTC(2026, 2, 8, 7);
    const events = [decisionEvent({ verdict: 'deny' })];
    await importLines([otlpBatch([step('r', { at: at - 5000, events }), step('r', { at, service: 'mail-agent' })])]);
    const evidence = async () => {
      const records = [];
      for await (const block of store.readEvidence('all', keyOf('s'))) records.push(...block);
      return records;
    };
    const before = await evidence();
    const [{ id }] = (await json(`${pathOf('s')}/report`)).steps;
    const ofStep = ['', '/witnesses', '/accounts'].map((view) => `/steps/${id}${view}`);
    for (const view of ['', '/rows', '/list', '/image', '/findings', '/receipts', ...ofStep])
      await bytesOf(request(pathOf('s') + view));
    const packed = String((await unzip(await bytesOf(request(`${pathOf('s')}/pack`)))).get('records.jsonl'));
    expect(await evidence()).toEqual(before);
    for (const time of [at, at - 5000]) expect(packed).toContain(`"startTimeUnixNano":"${time}000000"`);
  });

  it('integers past 2^53 stay apart in search, as numbers and as strings', async () => {
    const { importLines, json } = await testConsole();
    const asNumber = (id, digits) => call(id, 'X', 'deny').replace('{"stringValue":"X"}', `{"intValue":${digits}}`);
    const [odd, even] = ['9007199254740993', '9007199254740992'];
    await importLines([asNumber('number', odd), call('string', odd, 'deny'), asNumber('neighbour', even)]);
    const { items } = await json(`/api/v1/sessions?q=request:${odd}`);
    expect(items.map(({ id }) => id).sort()).toEqual(['number', 'string']);
  });

  it('half a surrogate pair and NUL in the reasoning cost neither the deny nor its batch', async () => {
    const { importLines, json } = await testConsole();
    const events = [{ name: 'acs.decision', attributes: { 'acs.decision': 'deny', 'acs.reasoning': '\ud83d\0' } }];
    expect(await importLines([otlpBatch([step('a', { events }), step('b')])])).toMatchObject({ records: 2 });
    expect((await json(`${pathOf('s')}/report`)).steps).toContainEqual(expect.objectContaining({ verdict: 'deny' }));
  });

  it.each([
    ['deny ', 'deny'],
    ['DENY', 'deny'],
    ['', 'unrecognized'],
  ])('the verdict %j reads as %s, with a finding and a conformance problem', async (written, verdict) => {
    const { importLines, json } = await testConsole();
    await importLines([call('s', 'r', written)]);
    const { steps, findings, conformance } = await json(`${pathOf('s')}/report`);
    expect({ steps, findings }).toMatchObject({ steps: [{ verdict }], findings: [{ code: 'policy_verdict' }] });
    expect(conformance.map(({ field }) => field)).toContain('acs.decision');
  });

  it("a session's row in the queue does not grow with its steps", async () => {
    const { importLines, request } = await testConsole();
    const sizeAfter = async (steps) => {
      const denies = Array.from({ length: steps }, (_, n) =>
        call('s', `r${n}`, 'deny', { 'gen_ai.tool.name': `t${n}` }),
      );
      await importLines(denies);
      return (await bytesOf(request('/api/v1/sessions'))).length;
    };
    const small = await sizeAfter(1);
    expect(await sizeAfter(1000)).toBeLessThan(small + 50);
  });

  it("one trace in Tempo's form and in OTLP's is one set of steps", async () => {
    const { request, json } = await testConsole();
    const stepsAfter = async (form) => {
      const body = readFileSync(new URL(`../fixtures/cases/formats/${form}/export.json`, import.meta.url));
      const { sessions } = await (await request('/api/v1/imports', { method: 'POST', body })).json();
      const { steps, edges } = await json(`/api/v1/sessions/${sessions[0].key}/report`);
      return { steps: steps.map(({ id, verdict }) => [id, verdict]), edges };
    };
    const first = await stepsAfter('tempo');
    expect(await stepsAfter('indented')).toEqual(first);
    expect((await json('/api/v1/sessions')).total).toBe(1);
  });

  it('the export holds what the queue shows, under every field', async () => {
    const { importLines, request, json, store } = await testConsole();
    await importLines(demoTraffic({ now: 1_750_000_000_000, sessions: 0 }));
    let narrowing = 0;
    for (const [field, { values }] of Object.entries(QUERY_FIELDS)) {
      const [facet] = isListedField(field) ? await store.countValues('all', { fields: [field], limit: 1 }) : [];
      const absent = field === 'value' ? `host-${'0'.repeat(24)}` : 'none';
      const term = writeTerm(field, facet?.values[0]?.value ?? values?.[0] ?? absent);
      for (const q of [term, `-${term}`]) {
        const query = new URLSearchParams({ q, limit: '1000' });
        const { items } = await json(`/api/v1/sessions?${query}`);
        const rows = String(await bytesOf(request(`/api/v1/export?${query}&format=jsonl`))).split('\n');
        expect(rows.slice(0, -1).map((row) => JSON.parse(row).key)).toEqual(items.map(({ key }) => key));
        if (q === term && items.length > 0) narrowing++;
      }
    }
    expect(narrowing).toBeGreaterThan(15);
  });

  it("yesterday's failure shows on a closed case, and the pack made before still verifies", async () => {
    const { importLines, request, send, see, triage, get } = await analystConsole();
    const at = Date.now();
    await importLines([otlpBatch([step('r', { at, events: [decisionEvent({ verdict: 'allow' })] })])]);
    await send('POST', '/cases', { title: 'Mail', add: [keyOf('s')] });
    await triage([await see('s')], BENIGN);
    await send('PATCH', '/cases/default/1', { status: 'closed', seen: [await see('s')] });
    const pack = () => bytesOf(request('/api/v1/cases/default/1/pack'));
    const earlier = await pack();

    const events = [failureEvent({ class: 'timeout', posture: 'proceed' }, 'observed_agent')];
    await importLines([otlpBatch([step('old', { at: at - 86_400_000, service: 'mail-agent', events })])]);
    expect(await get('/cases/default/1')).toMatchObject({ lateSessions: 1, sessions: [{ lateRecords: 1 }] });
    expect((await verifyBytes(earlier)).description.totals.records).toBe(1);
    expect((await verifyBytes(await pack())).description.totals.records).toBe(2);
  });
});
