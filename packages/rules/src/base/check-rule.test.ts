import { expect, it } from 'vitest';
import { checkRule } from './check-rule.ts';

const RULE = { id: 'mine', title: 'Mine', severity: 'high', step: 'tool:a' };

it('gives a rule in its plain form', () => {
  const written = { ...RULE, title: ' Mine ', severity: 'High', tags: 'owasp.asi01', count: 2, same: 'source' };
  expect(checkRule(written)).toEqual({ rule: { ...RULE, tags: ['owasp.asi01'], count: 2, same: ['source'] } });
});

it.each([
  [{ id: 'My rule' }, 'id', /a-z/],
  [{ title: 'Safe\u202e' }, 'title', /invisible/],
  [{ step: undefined }, 'step', /missing/],
  [{ step: { tool: 'a' } }, 'step', /as one text/],
  [{ arguments: '/curl/i' }, 'arguments', /Leave out the slashes/],
  [{ step: ' ' }, 'step', /empty/],
  [{ step: 'finding:custom.other' }, 'step', /not each other/],
  [{ session: 'step:(finding:custom*)' }, 'session', /not each other/],
  [{ session: 'status:closed' }, 'session', /triage/],
  [{ not_after: 'tool:b' }, 'not_after', /Write notAfter/],
  [{ after: 'tool:b', within: 60 }, 'within', /with its unit/],
  [{ causedBy: 'tool:b', within: '60s' }, 'within', /applies to after/],
  [{ distinct: 'tool' }, 'distinct', /applies to count/],
  [{ count: 2, same: ['owner'] }, 'same', /field of a step/],
  [{ count: 0 }, 'count', /from 1 to 1,000/],
  [{ arguments: '(a' }, 'arguments', /missing closing/],
  [{ arguments: 'a(?!b)' }, 'arguments', /no lookaround/],
  [{ arguments: 'sh\b' }, 'arguments', /single quotes/],
  [{ result: '[ab]{900}[cd]{900}' }, 'result', /too complex/],
])('names the key and the cause of %j', (keys, key, message) => {
  expect(checkRule({ ...RULE, ...keys })).toMatchObject({
    problems: [{ key, message: expect.stringMatching(message) }],
  });
});

it('gives every problem at once, and the place of one in a query', () => {
  const { problems } = checkRule({ ...RULE, severity: 'grave', after: 'tool:a verdict:no' });
  expect(problems).toMatchObject([{ key: 'severity' }, { key: 'after', start: 15, end: 17 }]);
});
