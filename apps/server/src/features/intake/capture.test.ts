import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { CAPTURE_MODES } from '@acs/model';
import { demoTraffic, otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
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

test.each(CAPTURE_MODES)('a rule of %s for every field changes no verdict, join or finding', async (mode) => {
  // Records have other hashes, and witnesses are ordered by hash.
  const essence = ({ input, sessions }) => ({
    input,
    sessions: sessions.map(({ id, steps, edges, findings, conformance }) => ({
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
  expect(essence(report)).toEqual(essence(plain));
});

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
