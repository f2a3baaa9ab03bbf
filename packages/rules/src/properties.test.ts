import { matchesStep, searchedSteps } from '@acs/model';
import { parseStepQuery } from '@acs/query';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AGENT, call, GUARDIAN, verdict } from '../../analysis/src/testing/records.ts';
import { runs } from '../../model/src/testing/fuzz.ts';
import { candidatesOf } from './index.ts';
import { apply, from } from './testing/apply.ts';

const term = fc.constantFrom(
  'tool:a',
  'tool:b*',
  'tool:a,c',
  'verdict:deny',
  'origin:user',
  'severity:none',
  'severity:>=low',
);
const { query } = fc.letrec((tie) => ({
  query: fc.oneof(
    { maxDepth: 2 },
    term,
    tie('query').map((inner) => `NOT (${inner})`),
    fc.tuple(tie('query'), fc.constantFrom(' ', ' OR '), tie('query')).map((parts) => `(${parts.join('')})`),
  ),
}));

const calls = (tools, parties) =>
  fc
    .array(
      fc.tuple(
        fc.constantFrom(...tools),
        fc.constantFrom('allow', 'deny'),
        fc.boolean(),
        fc.nat(900),
        fc.constantFrom(...parties),
      ),
      { minLength: 1, maxLength: 12 },
    )
    .map((all) => {
      let at = 0;
      return all.map(([tool, word, isUsers, gap, by], n) => {
        at += gap + 1;
        return call(`r${by === AGENT ? n - 1 : n}`, [verdict(word)], { tool, at, by, ...(isUsers && from('user')) });
      });
    });

it('agrees with a plain reading of after, notAfter and count', () => {
  const keys = fc.record(
    { step: query, after: query, notAfter: query, count: fc.integer({ min: 1, max: 3 }) },
    { requiredKeys: ['step', 'count'] },
  );
  const property = fc.property(keys, calls(['a', 'b', 'bb', 'c'], [GUARDIAN]), (rule, records) => {
    const { found, readings } = apply({ ...rule, within: '1s' }, records);
    const [{ session, name }] = readings;
    const steps = searchedSteps(session).map((each, at) => ({ ...each, ...session.steps[at] }));
    const meets = (terms) => (step) => matchesStep(step, parseStepQuery(terms).filter);
    const expected = [];
    let group = [];
    for (const [at, step] of steps.entries()) {
      const earlier = steps.slice(0, at).filter(({ startMs }) => step.startMs - startMs <= 1000);
      if (!meets(rule.step)(step) || (rule.after && !earlier.some(meets(rule.after)))) continue;
      if (rule.notAfter && earlier.filter(({ denied }) => !denied).some(meets(rule.notAfter))) continue;
      group = [...group.filter((each) => earlier.includes(each)), step];
      if (group.length === rule.count) expected.push(name(group.splice(0).at(-1).id));
    }
    expect(found).toEqual(expected);
  });
  fc.assert(property, runs(300));
});

it('is indexed as it is, and never ruled out by the index where it finds something', () => {
  const property = fc.property(query, calls(['a', 'b\u200bb', '\u200ba'], [GUARDIAN, AGENT]), (step, records) => {
    const { own, sessions, readings } = apply({ step, severity: 'high' }, records, [{ code: 'policy_verdict' }]);
    const plain = (steps) => steps.map((each) => ({ ...each, terms: each.terms.map(JSON.stringify).sort() }));
    expect(plain(searchedSteps(sessions[0], searchedSteps(readings[0].session)))).toEqual(
      plain(searchedSteps(sessions[0])),
    );
    const stored = searchedSteps(sessions[0]).filter((_, at) =>
      own.some(({ stepId }) => stepId === sessions[0].steps[at].id),
    );
    expect(stored.filter((each) => !matchesStep(each, candidatesOf({ step }).where))).toEqual([]);
  });
  fc.assert(property, runs(300));
});
