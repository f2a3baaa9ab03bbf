import { otlpBatch, span } from '@acs/simulator';
import { describe, expect, it } from 'vitest';
import { captureSettingsSchema } from '../../../platform/config/capture.ts';
import { event, payment, readTrace } from '../../../testing/decision-traces.ts';
import { testConsole } from '../../../testing/test-console.ts';

const EXECUTED = '2026-05-05T09:01:03Z';
const attrs = (attributes) => ({ attributes });

describe('each clause', () => {
  it.each([
    ['a sound trace', {}, []],
    ['defaults spelt out are the same content', { e1: [{}, { links: [], classification: 'internal' }] }, []],
    [
      'contents that differ only in a secret inside a value',
      { e3: ['a', 'b'].map((secret) => attrs({ link: `https://h.example/?password=${secret}` })) },
      ['duplicate_event_id e3', 'field_not_allowlisted e3'],
    ],
    ['another content', { e4: [{}, attrs({ claim_code: 'x' })] }, ['duplicate_event_id e4']],
    [
      'contents that differ only in a withheld value',
      { e4: [attrs({ iban: 'a' }), attrs({ iban: 'b' })] },
      ['duplicate_event_id e4', 'field_not_allowlisted e4', 'sensitive_field e4'],
    ],
    [
      'a rewritten policy keeps its deny',
      { e5: [{}, attrs({ decision: 'deny' })] },
      ['duplicate_event_id e5', 'no_allowing_policy e8'],
    ],
    [
      'a rewritten approval covers nothing new',
      { e7: [{}, attrs({ resource_ref: 'x' })] },
      ['approval_scope_mismatch e8', 'duplicate_event_id e7'],
    ],
    ['an absent link', { e4: { links: [{ event_id: 'nope', role: 'derived_from' }] } }, ['missing_reference e4']],
    ['a fragment in capitals', { e1: attrs({ User_EMAIL: null }) }, ['field_not_allowlisted e1', 'sensitive_field e1']],
    ['a nested fragment', { e1: attrs({ case_ref: { phone: '1' } }) }, ['sensitive_field e1']],
    [
      'an empty mode and release',
      { e1: { capture_mode: '', release_id: '' } },
      ['invalid_capture_mode e1', 'missing_release e1'],
    ],
    [
      'a misspelt allow',
      { e5: attrs({ decision: 'Allow', policy_version: '' }) },
      ['invalid_policy_decision e5', 'missing_policy_version e5', 'no_allowing_policy e8'],
    ],
    ['review is no allow', { e5: attrs({ decision: 'review' }) }, ['no_allowing_policy e8']],
    [
      'an obligation alone needs an approval',
      { e7: null, e8: { parents: ['e6'], classification: 'internal' } },
      ['missing_approval e8'],
    ],
    [
      'neither obliged nor consequential',
      { e5: attrs({ obligations: [] }), e7: null, e8: { parents: ['e6'], classification: undefined } },
      [],
    ],
    ['an approval that states no decision', { e7: attrs({ decision: undefined }) }, []],
    ['an approval that descends from the action', { e7: { parents: ['e6', 'e8'] } }, ['missing_approval e8']],
    [
      'an approval with no source of scope',
      { e7: { parents: ['e5'] }, e8: { parents: ['e6', 'e7'] } },
      ['approval_scope_mismatch e8'],
    ],
    [
      'only the nearest proposal',
      { e6: [{}, { event_id: 'p', parents: ['e6'], ...attrs({ action_type: 'x' }) }], e7: { parents: ['p'] } },
      ['approval_scope_mismatch e8'],
    ],
    ['another bound resource', { e2: attrs({ resource_ref: 'x' }) }, ['resource_mismatch e8']],
    ['no bound resource', { e2: attrs({ resource_ref: undefined }) }, []],
    ['both ends included', { e3: { valid_from: EXECUTED, valid_until: EXECUTED } }, []],
    ['a nanosecond early', { e3: { valid_from: '2026-05-05T09:01:03.000000001Z' } }, ['expired_dependency e8']],
    ['far bounds', { e3: { valid_from: '1970-01-01', valid_until: '9999-12-31T23:59:59Z' } }, []],
    ['an unreadable bound', { e3: { valid_until: 'soon' } }, ['expired_dependency e8']],
    ['an untimed action', { e8: { occurred_at: undefined } }, ['expired_dependency e8']],
    [
      'its own interval, and a descendant’s',
      { e8: { valid_until: '2020-01-01' }, e9: { valid_until: '2020-01-01' } },
      [],
    ],
    ['a readback of another resource', { e9: attrs({ resource_ref: 'x' }) }, ['effect_unverified e8']],
    ['a readback that names none', { e9: attrs({ resource_ref: undefined }) }, []],
    ['no usage', { e10: null }, ['missing_usage session']],
    ...[-1, 1.5, '7', true, undefined].map((value) => [
      `usage of ${value}`,
      { e10: attrs({ output_tokens: value }) },
      ['invalid_usage e10'],
    ]),
  ])('%s', async (_, changes, expected) => {
    const events = payment(changes);
    const read = await readTrace(events);
    expect(read.found).toEqual(expected);
    expect((await readTrace(events.toReversed())).session).toEqual(read.session);
  });
});

it('takes a stated role over the types, keeps one it does not know, and marks the failing edge', async () => {
  const links = [
    { event_id: 'e1', role: 'executed_as' },
    { event_id: 'e2', role: 'spawns' },
  ];
  const { edges, session } = await readTrace(payment({ e7: attrs({ action_type: 'x' }), e8: { links } }));
  expect(edges.filter((edge) => / e8/.test(edge))).toEqual([
    'e1 executed_as e8',
    'e2 spawns e8',
    'e7 authorised_by e8 fails',
  ]);
  expect(edges).toEqual(expect.arrayContaining(['e1 depends_on e2', 'e5 evaluated_under e6']));
  expect(session.agent).toEqual({ name: 'payment-hold-agent', fromService: false });
});

it('applies both sets of rules where a span claims the id of an event', async () => {
  const spans = otlpBatch([
    span({ name: 'gen_ai.tool.call', session: 't', request: 'e8', attributes: { 'gen_ai.tool.name': 'pay' } }),
  ]);
  const { found } = await readTrace([spans, ...payment({ e7: attrs({ action_type: 'x' }) })]);
  expect(found).toEqual(['approval_scope_mismatch e8']);
});

it('follows the configured lists, and rebuilds the index when they change', async () => {
  const decisionTraces = { allowlist: ['region'], prohibitedFragments: ['Badge'] };
  const events = [event('a', 'note', [], { region: 'eu' }), event('b', 'note', [], { staff_badge: 'marker' })];
  const { found, report } = await readTrace(events, captureSettingsSchema.parse({ decisionTraces }));
  expect(found).toEqual(['field_not_allowlisted b', 'missing_usage session', 'sensitive_field b']);
  expect(JSON.stringify(report)).not.toContain('marker');

  const before = await testConsole();
  await before.importLines(events.slice(0, 1));
  const findings = async (server) => (await server.json('/api/v1/sessions')).items[0].findingCount;
  expect(await findings(before)).toBe(2);
  const after = await testConsole({ directory: before.directory, settings: { decisionTraces } });
  await after.services.indexer.settle();
  expect(await findings(after)).toBe(1);
});
