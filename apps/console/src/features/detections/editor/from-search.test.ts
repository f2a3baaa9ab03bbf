import { describe, expect, it } from 'vitest';
import { fromSearch } from './from-search.ts';

describe('a search as a rule', () => {
  it.each([
    ['tool:email.*', 'tool:email.*', ''],
    ['agent:a tool:x verdict:deny', 'tool:x', 'agent:a verdict:deny'],
    ['tool:y step:(tool:x -verdict:allow) -agent:test-*', 'tool:x -verdict:allow', 'tool:y -agent:test-*'],
    ['step:(tool:a) step:(tool:b)', 'tool:a', 'step:(tool:b)'],
    ['tool:a OR step:(tool:b verdict:deny)', 'tool:a OR tool:b verdict:deny', ''],
    ['tool:a verdict:deny OR tool:b', 'tool:a OR tool:b', 'tool:a verdict:deny OR tool:b'],
    ['tool:a OR -tool:b', 'kind:*', 'tool:a OR -tool:b'],
    ['verdict!=deny is:untimed', 'kind:*', 'verdict!=deny is:untimed'],
    ['"a OR (b"', '"a OR (b"', ''],
    ['', 'kind:*', ''],
  ])('%s flags %s', (search, step, session) => {
    expect(fromSearch(search)).toMatchObject({ step, session, leftOut: [], isAnyStep: step === 'kind:*' });
  });

  it('leaves out what a rule cannot see, and takes the tenant', () => {
    const made = fromSearch('-status:closed step:(tool:x finding:custom.y) tenant:emea (owner:ann OR tool:z)');
    expect(made).toMatchObject({ step: 'tool:x', session: '', tenant: 'emea' });
    expect(made.leftOut.map(({ text }) => text)).toEqual([
      'finding:custom.y',
      '-status:closed',
      '(owner:ann OR tool:z)',
    ]);
  });

  it('offers the reading in which one step meets all', () => {
    expect(fromSearch('tool:x verdict:deny -agent:a').together).toEqual({
      step: 'tool:x verdict:deny',
      session: '-agent:a',
    });
    expect(fromSearch('tool:x -agent:a').together).toBeUndefined();
  });
});
