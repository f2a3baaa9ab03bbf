import { readValue } from '@acs/formats';
import { quote } from '@acs/model';
import { otlpBatch, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { describe, expect, it } from 'vitest';
import { testConsole } from '../../../../testing/test-console.ts';
import { call } from '../../../../testing/traffic.ts';
import { ocsfOf } from './ocsf.ts';
import { findingAlert, hostileAlert, ORIGIN, OTHER_ALERTS } from './testing/alerts.ts';
import { detectionFinding } from './testing/ocsf-schema.ts';

const sent = (alert) => JSON.parse(JSON.stringify(ocsfOf(alert, ORIGIN, 'msg_1')));

/** The alert for the first finding of the one session in these lines. */
async function alertFor(api, tenant, lines) {
  const { sessions } = await api.importLines(lines, `tenant=${tenant}`);
  const { sessionId, id = sessionId, steps, findings } = await api.json(`/api/v1/sessions/${sessions[0].key}/report`);
  const { requestId } = steps.find((step) => step.id === findings[0].stepId);
  const step = { requestId, kind: quote('toolCallRequest'), tool: null, startMs: null };
  return findingAlert({ tenant, sessionId: id, sessionKey: sessionKey(tenant, id), finding: findings[0], step });
}

describe('an event', () => {
  it("has the form of OCSF's Detection Finding, whatever it tells of", () => {
    const findings = [
      ...['create', 'update', 'close'].map((activity) => findingAlert({ activity })),
      ...['high', 'medium', 'low'].map((severity) => findingAlert({ finding: { severity } })),
      findingAlert({ step: null, agent: null, finding: { stepId: null } }),
      hostileAlert('\ud800'.repeat(2000)),
    ];
    for (const alert of [...findings, ...OTHER_ALERTS]) {
      expect(detectionFinding.safeParse(sent(alert)).error).toBeUndefined();
      expect(JSON.stringify(sent(alert))).not.toMatch(/(?<!\\)\\ud800/);
    }
  });

  it('names the code, the step and the tenant', () => {
    expect(sent(findingAlert({ tags: ['owasp.asi01'] }))).toMatchObject({
      severity_id: 5,
      finding_info: {
        uid: 'f1',
        analytic: { uid: 'executed_after_deny' },
        src_url: `${ORIGIN}/open?tenant=emea&session=s-1&request=r-1`,
      },
      metadata: { uid: 'msg_1', correlation_uid: 's-1:r-1', tenant_uid: 'emea', labels: ['owasp.asi01'] },
    });
  });

  it("names no key inside a tool's arguments", async () => {
    const attributes = { 'acs.tool.arguments.PRIVATE': 'pay\u202e' };
    const alert = await alertFor(await testConsole(), 'emea', [call('s', 'r', 'allow', attributes)]);
    expect(JSON.stringify(alert.finding)).toContain('PRIVATE');
    expect(JSON.stringify(sent(alert))).not.toContain('PRIVATE');
  });
});

describe('its link', () => {
  it('opens the very step in the right tenant, whatever the ids are', async () => {
    const api = await testConsole();
    const nameless = otlpBatch([span({ name: 'gen_ai.tool.call', session: 'bare', attributes: { note: '\u202e' } })]);
    const odd = ['a&tenant=b#c |>%2F', 'x'.repeat(20_000), 'ends.', '\ud800'];
    const lines = [call('urn:s:1', 'r:1', 'deny'), nameless, ...odd.map((id) => call(id, id, 'deny'))];
    for (const line of [...lines, call('plain', odd[1], 'deny'), call(`${odd[1]}y`, 'plain', 'deny')]) {
      await api.importLines([line], 'tenant=other');
      const alert = await alertFor(api, 'emea', [line]);
      const { search } = new URL(sent(alert).finding_info.src_url);
      expect(search).toMatch(/^\?[\w=&%.-]{1,200}[A-Za-z\d]$/);
      const { matches } = await api.json(`/api/v1/resolve${search}`);
      expect(matches.map(({ session, stepId }) => [session.key, stepId])).toEqual([
        [alert.sessionKey, alert.finding.stepId],
      ]);
    }
  });
});

describe('an event that comes back', () => {
  const uuid = (digit) => `${digit.repeat(8)}-1111-4111-8111-111111111111`;
  const own = sent(findingAlert({ sessionId: uuid('a'), requestId: uuid('b'), agent: quote('acs.decision') }));
  const anyValue = (json) => {
    if (Array.isArray(json)) return { arrayValue: { values: json.map(anyValue) } };
    if (typeof json !== 'object') return typeof json === 'number' ? { intValue: json } : { stringValue: json };
    return { kvlistValue: { values: Object.entries(json).map(([key, each]) => ({ key, value: anyValue(each) })) } };
  };
  const logs = (record) => ({ resourceLogs: [{ scopeLogs: [{ logRecords: [record] }] }] });
  const LAYOUTS = {
    'as it is': (event) => event,
    'with its metadata as text': (event) => ({ ...event, metadata: JSON.stringify(event.metadata) }),
    'as sent to Splunk': (event) => ({ time: 1, sourcetype: 'acs-console:finding', event }),
    "in Splunk's export": (event) => ({ preview: false, result: { _raw: JSON.stringify(event) } }),
    'in a search reply': (event) => ({ hits: { hits: [{ _index: 'soc', _source: event }] } }),
    'in an indexed log': (event) => ({ body: { text: JSON.stringify(event) } }),
    'as the text of an OTLP log': (event) => logs({ body: anyValue(JSON.stringify(event)) }),
    'as the map of an OTLP log': (event) => logs({ body: anyValue(event) }),
  };
  const SKIPPED = [{ type: 'skipped', reason: "the console's own findings" }];

  it.each(Object.entries(LAYOUTS))('is skipped %s, but not with a verdict in it', (_, layout) => {
    const plain = sent(findingAlert({ sessionId: uuid('a'), requestId: uuid('b') }));
    for (const event of [plain, own, sent(findingAlert()), ...OTHER_ALERTS.map(sent)])
      expect(readValue(layout(event))).toEqual(SKIPPED);
    const evidence = [
      { action_id: 2 },
      { unmapped: { acs: { decision: 'deny' } } },
      { class_uid: 1007 },
      { finding_info: { ...plain.finding_info, types: ['late_decision'] } },
    ];
    for (const more of evidence)
      expect(readValue(layout({ ...plain, ...more }))).toMatchObject([{ type: 'record', sessionId: uuid('a') }]);
  });
});
