import { expect, it } from 'vitest';
import { analyzeSession, readWitness } from './index.ts';
import { call, result, verdict } from './testing/records.ts';

// Sizes at which recursion overflows the stack and a quadratic pass runs into the guard against hangs.
const analyze = (count, make) =>
  analyzeSession(
    's',
    Array.from({ length: count }, (_, index) => readWitness(make(index), { sha256: `${index}`, party: null })),
  );

it('orders a parent chain 10,000 deep whose clocks run backwards', () => {
  const { steps, conformance } = analyze(10_000, (n) =>
    call(`r${n}`, [], { at: -n, spanId: `${n}`, parentSpanId: `${n - 1}` }),
  );
  expect([steps[0].requestId, steps.at(-1).requestId, conformance.length]).toEqual(['r0', 'r9999', 9999]);
});

it('flags all of a cycle of 10,000', () => {
  const { conformance } = analyze(10_000, (n) =>
    call(`r${n}`, [], { at: 0, spanId: `${n}`, parentSpanId: `${(n + 1) % 10_000}` }),
  );
  expect(conformance).toHaveLength(10_000);
});

it('keeps every link of 60 steps that each link to all before', () => {
  const links = (n) =>
    Array.from({ length: n }, (_, target) => ({ traceId: 't', spanId: `${target}`, attributes: [] }));
  expect(analyze(60, (n) => call(`r${n}`, [], { spanId: `${n}`, links: links(n) })).edges).toHaveLength((60 * 59) / 2);
});

it('weighs 50,000 results without a ref against one deny', () => {
  const { findings } = analyze(50_001, (n) => (n === 0 ? call('r0', [verdict('deny')]) : result(`r${n}`, undefined)));
  expect(findings.filter(({ code }) => code === 'possible_execution_after_deny')).toHaveLength(50_000);
});

it('finds the one deny among 50,000 witnesses of a step', () => {
  const decision = (n) =>
    verdict(n === 31_337 ? 'deny' : 'allow', { 'acs.chain_hash': `${n}`, 'acs.policy.ids': [`p${n}`] });
  const { steps } = analyze(50_000, (n) => call('r1', [decision(n)]));
  expect([steps.length, steps[0].verdict, steps[0].witnesses.length]).toEqual([1, 'deny', 50_000]);
});
