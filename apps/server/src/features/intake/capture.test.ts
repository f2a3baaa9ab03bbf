import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { readValue } from '@acs/formats';
import { CAPTURE_MODES } from '@acs/model';
import { demoTraffic, otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { unzip } from '../../../../../packages/pack/src/testing/zips.ts';
import { captureSettingsSchema } from '../../platform/config/capture.ts';
import { loadConfig } from '../../platform/config/config.ts';
import { call } from '../../testing/open-session.ts';
import { tempDirectory, testConsole } from '../../testing/test-console.ts';
import { asReaderOf } from '../sources/testing/pulling-console.ts';
import { analyzeInputs } from './analyze/analyze-inputs.ts';

const digesting = { capture: { rules: [{ field: 'pin', mode: 'digest' }] } };

async function importCall(api, attributes, query = '', session = 's') {
  const receipt = await api.importLines([otlpBatch([call({ session, attributes, at: 1000 })])], query);
  const base = `/api/v1/sessions/${receipt.sessions[0].key}`;
  const sha256 = (await api.json(`${base}/report`)).steps[0].witnesses[0].record;
  const path = `${base}/records/${sha256}`;
  const field = async (name) => (await api.json(`${path}/fields`)).items.find(({ key }) => key?.value === name);
  return { receipt, sha256, path, field };
}

test('a digest is equal for equal values in one tenant of one store, and nowhere else', async () => {
  const [one, other] = [await testConsole({ settings: digesting }), await testConsole({ settings: digesting })];
  const digest = async (api, pin, session, query) =>
    (await (await importCall(api, { pin }, query, session)).field('pin')).value.value;
  const first = await digest(one, '1234', 'a');
  expect(first).toMatch(/^[0-9a-f]{32}$/);
  expect(await digest(one, 1234, 'b')).toBe(first);
  expect(await digest(one, '1235', 'c')).not.toBe(first);
  expect(await digest(one, '1234', 'a', 'tenant=emea')).not.toBe(first);
  expect(await digest(other, '1234', 'a')).not.toBe(first);
});

test('after a change of policy a re-import adds nothing and rewrites nothing', async () => {
  const lines = [otlpBatch([call({ attributes: { pin: '1234' } })])];
  const before = await testConsole();
  const [{ key }] = (await before.importLines(lines)).sessions;
  const evidence = async ({ store }) => {
    for await (const block of store.readEvidence('all', key)) return block;
  };
  const stored = await evidence(before);
  const after = await testConsole({ directory: before.directory, settings: digesting });
  expect(await after.importLines(lines)).toMatchObject({ records: 0, duplicates: 1 });
  expect(await evidence(after)).toEqual(stored);
  expect(stored[0].body).toContain('"1234"');
});

const STORIES = Array.from(demoTraffic({ now: Date.UTC(2026, 5, 1), sessions: 0 }), (line) => Buffer.from(`${line}\n`));
const analyze = (settings) =>
  analyzeInputs([{ name: 'demo', bytes: Readable.from(STORIES) }], captureSettingsSchema.parse(settings));
const plain = await analyze({});

test.each(CAPTURE_MODES)('a rule of %s for every field changes nothing but data flow', async (mode) => {
  // Records have other hashes, and witnesses are ordered by hash.
  const essence = ({ input, sessions }) => ({
    input,
    sessions: sessions
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map(({ id, steps, edges, findings, conformance }) => ({
        id,
        steps: steps
          .map((step) => [
            step.requestId,
            step.kind,
            step.tool,
            step.verdict,
            step.execution,
            step.enforcement,
            step.posture,
          ])
          .sort(),
        policies: steps.map(({ policies, provenance, facts }) => JSON.stringify([policies, provenance, facts])).sort(),
        edges: edges.map(({ role, basis }) => role + basis).sort(),
        findings: findings.map(({ code, severity }) => code + severity).sort(),
        conformance: conformance.map(({ field }) => field).sort(),
      })),
  });
  const report = await analyze({ capture: { rules: [{ field: '*', mode }] } });
  expect(report).not.toEqual(plain);
  // A withheld value is never traced.
  const untraced = plain.sessions.map((session) => ({
    ...session,
    edges: session.edges.filter(({ role }) => role !== 'carries'),
    findings: session.findings.filter(({ code }) => code !== 'steered_destination'),
  }));
  expect(essence(report)).toEqual(essence({ ...plain, sessions: untraced }));
});

const sessionOf = async (lines, settings = {}) => {
  const bytes = Readable.from(lines.map((line) => Buffer.from(`${line}\n`)));
  return (await analyzeInputs([{ name: 'a', bytes }], captureSettingsSchema.parse(settings))).sessions[0];
};

test('a rule leaves the verdict in an `unmapped` that comes as JSON text', async () => {
  const unmapped = JSON.stringify({ acs: { session_id: 's', request_id: 'r', decision: 'defer' } });
  const line = JSON.stringify({ class_uid: 2004, time: 1797000000000, metadata: { correlation_uid: 's:r' }, unmapped });
  const { steps } = await sessionOf([line], { capture: { rules: [{ field: '*', mode: 'none' }] } });
  expect(steps.map(({ verdict }) => verdict)).toEqual(['defer']);
});

test.each([{ note: 'password="hunter2\u{E0041}"' }, { token: 'hunter2\u202E' }, { cookie: ['hunter2\u202E'] }])(
  'a hidden character that poses as a secret is still found: %#',
  async (attributes) => {
    const { findings } = await sessionOf([otlpBatch([call({ attributes })])]);
    expect(findings.map(({ code }) => code)).toContain('hidden_characters');
  },
);

test('content is in no view of a record until Reveal, which has a permission of its own', async () => {
  const api = await testConsole({ settings: { capture: { contentFields: ['ticket.text'] } } });
  const content = { 'gen_ai.tool.call.arguments': '{"to":"SAID","token":"hunter2"}', 'ticket.text': 'SAID' };
  const { path, sha256, field } = await importCall(api, content);

  expect(await field('ticket.text')).toMatchObject({ withheld: 'content', value: { value: '4' } });
  const { total, hidden } = await api.json(`${path}/fields`);
  expect(hidden).toBe(2);
  for (const view of ['', '/text', '/fields', ...Array.from({ length: total }, (_, n) => `/fields/${n}`)])
    expect(await (await api.request(path + view)).text()).not.toContain('SAID');
  const { headers } = await api.request(path);
  expect([headers.get('acs-hidden-values'), headers.get('content-disposition')]).toEqual([
    '2',
    `attachment; filename="${sha256}.partial.json"`,
  ]);

  const reply = await api.request(`${path}/reveal`, { method: 'POST' });
  const { text, fields } = await reply.json();
  expect(reply.headers.get('cache-control')).toBe('no-store');
  expect(hash('sha256', text)).toBe(sha256);
  expect(fields.map(({ value }) => value)).toContain('{"to":"SAID","token":"[withheld]"}');

  expect((await api.request(`${path}/reveal`)).status).toBe(404);
  const reader = asReaderOf('all', api.services);
  expect((await reader.request(`${path}/fields`)).status).toBe(200);
  expect((await reader.request(`${path}/reveal`, { method: 'POST' })).status).toBe(403);
});

test('a configured prohibited fragment adds to the defaults, and each is found however its key is spelt', async () => {
  const api = await testConsole({ settings: { decisionTraces: { prohibitedFragments: ['badge_id'] } } });
  const flat = ['customerName', 'Account-Number', 'badgeId'].map((key) => ({ [key]: 'SAID' }));
  const nested = [{ customer: { name: 'SAID' } }, { payees: [{ account: [{ number: 'SAID' }] }] }];
  for (const [id, attributes] of [...flat, ...nested].entries()) {
    const event = { trace_id: `t${id}`, event_id: 'e', event_type: 'request.accepted', occurred_at: '2026-06-01' };
    const { sessions } = await api.importLines([{ ...event, attributes }]);
    const base = `/api/v1/sessions/${sessions[0].key}`;
    const { records } = (await api.json(`${base}/report`)).findings.find(({ code }) => code === 'sensitive_field');
    expect((await api.json(`${base}/records/${records[0]}/reveal`, { method: 'POST' })).text).not.toContain('SAID');
  }
});

test('a secret that an earlier release stored is in no reply, search or pack until Reveal', async () => {
  const api = await testConsole();
  const attributes = {
    note: 'Cookie: sid=hunter2',
    OPENAI_KEY: 'hunter2',
    'ai.prompt': 'SAID',
    'acs.provenance.origin': ['tool_output'],
    'acs.provenance.source_id': ['https://h/?key=hunter2'],
  };
  const events = [
    { name: 'acs.decision', attributes: { 'acs.decision': 'deny', 'acs.reasoning': 'password: hunter2' } },
  ];
  const [{ content: body }] = readValue(JSON.parse(otlpBatch([call({ attributes, events })])));
  const sha256 = hash('sha256', body);
  const records = [{ sessionId: 's', line: 1, body, sha256, identity: '0'.repeat(32) }];
  await api.store.append({
    tenant: 'default',
    origin: { source: 'x', file: null, party: null },
    receivedAt: 1,
    records,
  });
  const base = `/api/v1/sessions/${(await api.importLines([otlpBatch([call({ request: 'later' })])])).sessions[0].key}`;

  const step = (await api.json(`${base}/report`)).steps.find(({ requestId }) => requestId === 'r').id;
  const record = `/records/${sha256}`;
  const views = ['/report', '/findings', `/steps/${step}`, `/steps/${step}/witnesses`, record, `${record}/fields`];
  const replies = await Promise.all(views.map(async (view) => (await api.request(base + view)).text()));
  const pack = await unzip(await (await api.request(`${base}/pack`)).arrayBuffer());
  expect([...replies, ...pack.values()].join()).not.toMatch(/hunter2|SAID/);
  expect(replies[2]).toContain('password: [hidden]');
  expect(JSON.parse(replies[5]).hidden).toBe(5);
  const found = async (q) => (await api.json(`/api/v1/sessions?${new URLSearchParams({ q })}`)).total;
  expect([await found('source:*hunter2'), await found('source:*key=*')]).toEqual([0, 1]);
  expect((await api.json(`${base}${record}/reveal`, { method: 'POST' })).text).toBe(body);
});

test.each([
  [
    'capture: { rules: [{ field: a, mode: none }, { field: acs.decision, mode: none }] }',
    'rules.1.field: acs.decision is ACS',
  ],
  ['capture: { rules: [{ field: "gen_ai.usage.*", mode: digest }] }', 'rules.0.field: gen_ai.usage.* is ACS'],
  ['capture: { rules: [{ field: Output_Tokens, mode: digest }] }', 'rules.0.field: Output_Tokens is ACS'],
  ['capture: { contentFields: [unmapped.acs.reasoning] }', 'contentFields.0: unmapped.acs.reasoning is ACS'],
  ['capture: { rules: [{ field: "", mode: none }] }', 'rules.0.field: a field is'],
  ['capture: { rules: [{ field: a, mode: keep }] }', 'rules.0.mode'],
  ['decisionTraces: { prohibitedFragments: [""] }', 'prohibitedFragments.0'],
  ['evidenceLinks: [{ scheme: vault, template: "https://{id}.test/" }]', 'evidenceLinks.0.template: a template starts'],
])('the configuration %s is refused by name', async (yaml, message) => {
  const file = join(tempDirectory(), 'console.yaml');
  writeFileSync(file, yaml);
  await expect(loadConfig(file)).rejects.toThrow(message);
});
