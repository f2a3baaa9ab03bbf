import { matchesPattern } from '@acs/model';
import { HIDDEN } from '@acs/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../../model/src/testing/fuzz.ts';
import { withClause, withoutClause } from './clauses.ts';
import { QUERY_LIMITS } from './limits.ts';
import { parseQuery } from './parse.ts';
import { parseTime, writeTime } from './range.ts';
import { revealQuery } from './reveal.ts';
import { BUILT_IN_VIEWS } from './views.ts';
import { wantedOfSteps } from './wanted.ts';
import { writeTerm, writeValue } from './write.ts';

const term = (field, value) => ({ op: 'term', field, value });
const [a, b, c] = ['a', 'b', 'c'].map((value) => term('tool', value));
const filterOf = (query) => parseQuery(query).filter;

const SYNTAX = [
  ...'"\\*()-: \t\nnu{}',
  ..."'“”,|&=!>\u00a0",
  'step:(',
  'tool:',
  'OR',
  'NOT',
  'and',
  '\\u{',
  '\u202e',
  '\ud83d',
  '\ude00',
  '\u0000',
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 20 })
  .map((pieces) => pieces.join(''));
const RUNS = runs(2000);

describe('a query', () => {
  it.each([
    ['', undefined],
    ['tool:a tool:b OR tool:c', { op: 'or', of: [{ op: 'and', of: [a, b] }, c] }],
    ['tool:a AND (tool:b or tool:c)', { op: 'and', of: [a, { op: 'or', of: [b, c] }] }],
    ['-tool:a NOT(TOOL:b)', { op: 'and', of: [a, b].map((of) => ({ op: 'not', of })) }],
    ['session:007', term('session', '007')],
    ['request:1e3', term('request', '1e3')],
    ['request:9007199254740993', term('request', '9007199254740993')],
    ['source:https://x/a-b?c#d', term('source', 'https://x/a-b?c#d')],
    [String.raw`source:C:\temp`, term('source', 'C:\\temp')],
    ['tool:"a*"', term('tool', 'a*')],
    ['tool:""', term('tool', '')],
    ['tool:"a b"**c', { op: 'pattern', field: 'tool', pattern: ['a b', 'c'] }],
    ['severity:>=high', { op: 'severity', min: 3, max: 4 }],
    ['severity:>high', { op: 'severity', min: 4, max: 4 }],
    ['severity:<medium', { op: 'severity', min: 0, max: 1 }],
    ['severity:none', { op: 'severity', min: 0, max: 0 }],
  ])('%s is read', (query, filter) => {
    expect(parseQuery(query)).toEqual({ filter });
  });

  it.each([
    ['tool:a «findng»:x', /no such field/],
    ['«constructor»:x', /no such field/],
    ['finding:«late_decison»', /values of finding/],
    ['finding:«nothing*»', /values of finding/],
    ['severity:>=«worst»', /values of severity/],
    ['«tool:» a', /Write a value/],
    ['request:«r*»', /whole value/],
    ['tool:«"a b»', /never closed/],
    ['tool:"a«\\x»"', /escapes are/],
    ['tool:"«\\u»{110000}"', /escapes are/],
    ['a «(»b', /never closed/],
    ['a«)» b', /closes nothing/],
    ['«OR» a', /before this/],
    ['a «OR»', /follow this/],
    ['a «-»', /follow this/],
    ['«(»)', /follow this/],
    [`${'('.repeat(16)}«(»${'('.repeat(3000)}`, /nest 16 deep/],
    [`${'a '.repeat(64)}«b»`, /64 terms/],
    [`«${'1:'.repeat(64)}»`, /64 terms/],
    [`${'a'.repeat(4096)}«b»`, /4,096 characters/],
  ])('is refused at the place (%#)', (marked, message) => {
    expect(parseQuery(marked.replace(/[«»]/g, '')).problem).toEqual({
      message: expect.stringMatching(message),
      start: marked.indexOf('«'),
      end: marked.indexOf('»') - 1,
    });
  });

  it('reads a bare value as an id, and each colon in it as the joint of a correlation uid', () => {
    const uid = (session, request) => ({ op: 'and', of: [term('session', session), term('request', request)] });
    expect(filterOf('s-1:x:r').of).toEqual(
      expect.arrayContaining([term('trace', 's-1:x:r'), uid('s-1', 'x:r'), uid('s-1:x', 'r')]),
    );
  });

  it('never throws, and any problem lies inside it', () => {
    fc.assert(
      fc.property(anyText, (query) => {
        const { problem } = parseQuery(query);
        return !problem || (problem.start < problem.end && problem.end <= query.length);
      }),
      RUNS,
    );
    for (const piece of SYNTAX) {
      for (const lead of ['', '"'])
        expect(() => parseQuery(lead + piece.repeat((QUERY_LIMITS.length - 1) / piece.length))).not.toThrow();
    }
  });

  it('of a built-in view is valid', () => {
    expect(BUILT_IN_VIEWS.filter(({ q }) => parseQuery(q).problem)).toEqual([]);
  });

  it('asks of a step only what it does not exclude', () => {
    expect(wantedOfSteps(filterOf('tool:a -(tool:b -tool:c) session:x severity:low'))).toEqual([a, c]);
  });
});

describe('writing', () => {
  const hidden = new RegExp(`[${HIDDEN}]`, 'u');

  it('gives back any value exactly, with nothing hidden', () => {
    fc.assert(
      fc.property(anyText, (value) => {
        expect(filterOf(writeTerm('tool', value))).toEqual(term('tool', value));
        expect(filterOf(writeValue(value)).of[0]).toEqual(term('session', value));
        expect(writeValue(value)).not.toMatch(hidden);
      }),
      RUNS,
    );
  });

  it('finds a cut or overlong value by its beginning', () => {
    const long = '\u200b'.repeat(5000);
    expect(matchesPattern(long, filterOf(writeTerm('source', long)).pattern)).toBe(true);
    expect(writeTerm('source', { value: 'a b', omitted: 1 })).toBe('source:"a b"*');
    expect(writeTerm('request', long)).toBeNull();
  });

  it('spells out hidden characters without changing the meaning', () => {
    fc.assert(
      fc.property(anyText, (query) => {
        expect(revealQuery(query)).not.toMatch(hidden);
        if (!parseQuery(query).problem) expect(filterOf(revealQuery(query))).toEqual(filterOf(query));
      }),
      RUNS,
    );
  });

  it('adds and removes a term without changing the rest', () => {
    expect(withClause('', 'tool:a')).toBe('tool:a');
    expect(withClause('tool:a OR tool:b', '-tool:c')).toBe('(tool:a OR tool:b) -tool:c');
    expect(withClause('tool:a AND NOT (tool:a OR x)', '-tool:a')).toBe('NOT (tool:a OR x) -tool:a');
    expect(withClause('tool:a', 'tool:a')).toBe('tool:a');
    expect(withoutClause('x tool:a -tool:a', 'tool:a')).toBe('x -tool:a');
  });
});

describe('a time', () => {
  it.each([
    ['2026-03-08', Date.UTC(2026, 2, 8)],
    ['2026-03-08 23:59', Date.UTC(2026, 2, 8, 23, 59)],
    ['2026-03-08T05:30:01.5+05:30', Date.UTC(2026, 2, 8, 0, 0, 1, 500)],
    ['now', 1e9],
    ['now-2h', 1e9 - 7_200_000],
    ['2026-02-30', null],
    ['1', null],
    ['March 8', null],
  ])('%s', (text, ms) => {
    expect(parseTime(text, 1e9)).toBe(ms);
  });

  it('is written so that it reads back', () => {
    const times = fc.tuple(fc.integer({ min: -1e7, max: 1e7 }), fc.constantFrom(1, 1000, 60_000, 86_400_000));
    fc.assert(fc.property(times, ([n, unit]) => parseTime(writeTime(n * unit), 0) === n * unit));
  });
});
