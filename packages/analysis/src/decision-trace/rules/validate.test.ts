import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../../model/src/testing/fuzz.ts';
import { receiptBriefs, receiptOf } from '../../index.ts';
import { attributes, decisionEvent, read } from '../../testing/records.ts';
import { reaching, standing } from '../reach.ts';
import { traceOf } from '../trace.ts';

const record = ({ id, type, parents = [], at = 0, by, ...fields }) => ({
  ...decisionEvent(id, type, fields),
  time: at === null ? null : BigInt(at + 1),
  fields: attributes({ principal_ref: by }),
  references: parents.map((eventId) => ({ eventId, role: null, field: 'parents' })),
});

/** The rules as they read, with a walk for every question. */
function byWalking(events) {
  const byId = new Map(events.map((each) => [each.id, each]));
  const parentsOf = (each) => each.parents.flatMap((id) => byId.get(id) ?? []);
  const above = new Map(
    events.map((each) => {
      const seen = new Set(parentsOf(each));
      for (const next of seen) for (const parent of parentsOf(next)) seen.add(parent);
      return [each, seen];
    }),
  );
  const proposalsOf = (approval) => {
    for (let level = [approval], hops = 0; hops < events.length; hops++) {
      level = [...new Set(level.flatMap(parentsOf))];
      const proposals = level.filter(({ type }) => type === 'action.proposed');
      if (proposals.length > 0) return proposals;
    }
    return [{}];
  };
  return events.flatMap((action) => {
    if (action.type !== 'action.executed') return [];
    const before = (type) => [...above.get(action)].filter((each) => each.type === type);
    const [allows, denies] = ['allow', 'deny'].map((word) =>
      before('policy.decided').filter(({ decision }) => decision === word),
    );
    const approvals = before('approval.granted').filter(
      (each) => each.decision !== 'deny' && !above.get(each).has(action),
    );
    const covers = (approval) =>
      proposalsOf(approval).some((proposal) => {
        const [type, resource] = ['action_type', 'resource_ref'].map((key) => approval[key] ?? proposal[key]);
        return (type ?? resource) !== undefined && type === action.action_type && resource === action.resource_ref;
      });
    const bound = before('identity.bound').flatMap(({ resource_ref }) => resource_ref ?? []);
    const verifies = (each) =>
      each.type === 'effect.observed' &&
      each.effect_status === 'verified' &&
      above.get(each).has(action) &&
      [undefined, action.resource_ref].includes(each.resource_ref);
    const differs = (other) =>
      ['action_type', 'resource_ref'].some((key) => other[key] !== undefined && other[key] !== action[key]);
    const inOrder = (first, second) => first.at === null || second.at === null || first.at <= second.at;
    return Object.entries({
      unpermitted_action:
        (allows.length > 0 && allows.every(differs)) || (approvals.length === 0 && proposalsOf(action).every(differs)),
      self_approval: approvals.length > 0 && action.by !== undefined && approvals.every(({ by }) => by === action.by),
      order_contradicted:
        [...approvals, ...before('policy.decided')].some((cause) => !inOrder(cause, action)) ||
        events.some((each) => verifies(each) && !inOrder(action, each)),
      no_allowing_policy:
        allows.length === 0 || denies.some((deny) => !allows.some((allow) => above.get(allow).has(deny))),
      missing_approval: approvals.length === 0 && before('policy.decided').some(({ obligations }) => obligations),
      approval_scope_mismatch: approvals.length > 0 && !approvals.some(covers),
      resource_mismatch: bound.length > 0 && !bound.includes(action.resource_ref),
      effect_unverified: !events.some(verifies),
    }).flatMap(([code, raised]) => (raised ? [`${code} ${action.id}`] : []));
  });
}

const CODES = /policy$|approval|resource|effect|unpermitted|order/;
const TYPES = [
  'policy.decided',
  'action.proposed',
  'approval.granted',
  'action.executed',
  'identity.bound',
  'effect.observed',
];

const traces = (length, resources, ahead) =>
  fc
    .array(
      fc.record({
        type: fc.constantFrom(...TYPES),
        back: fc.array(fc.integer({ min: -ahead, max: 6 }), { maxLength: 3 }),
        decision: fc.constantFrom('allow', 'deny', undefined),
        obligations: fc.constantFrom('human_approval', undefined),
        action_type: fc.constantFrom('pay', 'pay', 'ask', undefined),
        resource_ref: fc.option(fc.nat(resources).map(String), { nil: undefined }),
        by: fc.constantFrom('agent', 'agent', 'reviewer', undefined),
        skew: fc.constantFrom(0, 0, 0, 0, 0, 0, 4, -4, null),
        effect_status: fc.constantFrom('verified', 'unknown'),
      }),
      { minLength: length, maxLength: length },
    )
    .map((events) =>
      events.map(({ back, skew, ...each }, at) => ({
        ...each,
        at: skew === null ? null : 5 + at + skew,
        id: `e${at}`,
        parents: back.map((n) => `e${at - 1 - n}`),
      })),
    );

it.each([
  ['small traces with cycles', traces(14, 1, 3), 200],
  ['small acyclic traces', traces(20, 1, 0), 100],
  ['traces with more than 32 denies and scopes', traces(700, 45, 0), 2],
])('agrees with a walk for every action on %s', (_, arbitrary, numRuns) => {
  const agrees = (events) => {
    const { session, name } = read(events.map(record));
    const found = session.findings
      .filter(({ code }) => CODES.test(code))
      .map(({ code, stepId }) => `${code} ${name(stepId)}`);
    expect(found.sort()).toEqual(byWalking(events).sort());
  };
  fc.assert(fc.property(arbitrary, agrees), { ...runs(numRuns), endOnFailure: true });
});

/** Each action has a deny, an allow, an approval and a readback of its own. */
const actions = (count, parentsOf) =>
  Array.from({ length: count }, (_, n) => {
    const command = { action_type: 'pay', resource_ref: `r${n}` };
    return [
      { id: `i${n}`, type: 'identity.bound', parents: parentsOf(n), ...command },
      { id: `d${n}`, type: 'policy.decided', parents: [`i${n}`], decision: 'deny' },
      { id: `p${n}`, type: 'policy.decided', parents: [`d${n}`], decision: 'allow' },
      { id: `a${n}`, type: 'approval.granted', parents: [`p${n}`], ...command },
      { id: `x${n}`, type: 'action.executed', parents: [`a${n}`], ...command },
      { id: `v${n}`, type: 'effect.observed', parents: [`x${n}`], effect_status: 'verified', ...command },
    ].map(record);
  }).flat();

describe.each([
  ['a chain', (n) => (n > 0 ? [`v${n - 1}`] : [])],
  ['a fan', (n) => (n > 0 ? ['v0'] : [])],
  ['a dense graph', (n) => Array.from({ length: Math.min(n, 12) }, (_, back) => `v${n - 1 - back}`)],
])('endurance: %s of 2,000 actions', (_, parentsOf) => {
  it('is validated in passes that visit each event a few times, with receipts of bounded size', () => {
    const { session } = read(actions(2000, parentsOf));
    expect(session.findings.filter(({ code }) => CODES.test(code))).toEqual([]);

    const { up, actions: executed, scopes, nodes } = traceOf(session);
    let visits = 0;
    const groups = up.groups.map((group) => ({
      ...group,
      get sources() {
        visits++;
        return group.sources;
      },
    }));
    const wants = new Map(scopes.offers.map(({ keys, nodes: [approval] }) => [approval.children[0], [...keys][0]]));
    expect(reaching({ ...up, groups }, scopes.offers, wants).size).toBe(executed.length);
    const says = (word) => (node) => node.events[0].values.decision === word;
    standing({ ...up, groups }, says('deny'), says('allow'));
    expect(visits).toBeLessThan(5 * nodes.length);

    expect(receiptBriefs(session)).toHaveLength(2000);
    expect(JSON.stringify(receiptOf(session, executed.at(-1).step)).length).toBeLessThan(15_000);
  });
});
