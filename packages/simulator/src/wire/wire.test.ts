import { describe, expect, it } from 'vitest';
import { decisionEvent, failureEvent, ocsfDecision, ocsfStep, otlpBatch, span } from '../index.ts';
import { spansOf } from '../testing/wire.ts';

const pair = { session: 's', request: 'r' };
const decided = (options) => JSON.parse(ocsfDecision({ ...pair, ...options }));

describe('spans', () => {
  it('keeps nanoseconds exact, types each value and leaves out what is absent', () => {
    const attributes = { count: 3, share: 0.5, flag: false, absent: undefined };
    const [wire] = spansOf([otlpBatch([span({ name: 'n', at: 1797000000001, durationMs: 0.000001, attributes })])]);
    expect([wire.startTimeUnixNano, wire.endTimeUnixNano]).toEqual(['1797000000001000000', '1797000000001000001']);
    expect(wire.attributes).toEqual([
      { key: 'count', value: { intValue: '3' } },
      { key: 'share', value: { doubleValue: 0.5 } },
      { key: 'flag', value: { boolValue: false } },
    ]);
  });

  it('keeps each service under its own resource', () => {
    const batch = otlpBatch(['a', 'b', 'a'].map((service, at) => span({ service, name: 'n', at })));
    expect(spansOf([batch]).map(({ service, start }) => `${service}${start}`)).toEqual(['a0', 'a2', 'b1']);
  });

  it('pads the policy arrays to one length', () => {
    const { attributes } = decisionEvent({ verdict: 'deny', policies: [{ id: 'a', version: '1' }, { rule: 'x' }] });
    expect(attributes).toMatchObject({
      'acs.policy.ids': ['a', ''],
      'acs.policy.versions': ['1', ''],
      'acs.policy.rule_ids': ['', 'x'],
    });
  });

  it('names who reports a failure', () => {
    const { attributes } = failureEvent({ class: 'timeout', posture: 'fail_open' }, 'guardian');
    expect(attributes['acs.failure.reported_by']).toBe('guardian');
  });
});

describe('OCSF', () => {
  it.each([
    ['allow', 1, 1, 1, false],
    ['deny', 4, 2, 2, true],
    ['modify', 2, 4, 99, false],
    ['ask', 3, 99, 99, true],
    ['defer', 3, 99, 99, true],
  ])('follows the ACS tables for %s', (verdict, severity_id, action_id, disposition_id, is_alert) => {
    expect(decided({ verdict, allowClass: 2004 })).toMatchObject({
      class_uid: 2004,
      severity_id,
      action_id,
      disposition_id,
      is_alert,
      metadata: { correlation_uid: 's:r', profiles: ['security_control'] },
    });
  });

  it.each([
    ['modify', 'fail_open', true],
    ['modify', 'fail_closed', false],
    ['allow', 'fail_open', false],
  ])('flags a late %s under %s', (verdict, posture, is_alert) => {
    expect(decided({ verdict, late: { class: 'timeout', posture } })).toMatchObject({
      is_alert,
      finding_info: { types: [`late_decision_${posture}`] },
    });
  });

  it('sends an allow as class 6002 unless told otherwise', () => {
    expect(decided({ verdict: 'allow' })).toMatchObject({ class_uid: 6002, unmapped: { acs: { decision: 'allow' } } });
  });

  it('refuses a step kind that has no class', () => {
    expect(() => ocsfStep({ ...pair, kind: 'modelCall' })).toThrow('no OCSF class');
  });
});
