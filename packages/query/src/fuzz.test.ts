import { matchesPattern } from '@acs/model';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs } from '../../model/src/testing/fuzz.ts';
import { SCOPES, withClause } from './clauses.ts';
import { parseQuery } from './parse.ts';
import { parseTime, writeTime } from './range.ts';
import { BUILT_IN_VIEWS } from './views.ts';

const RUNS = runs(10_000);

it('a mutated query is refused at a place inside it, or still reads with one more term', () => {
  const seeds = [
    ...BUILT_IN_VIEWS.map(({ q }) => q),
    'tool:"a b"* -(agent:x OR NOT tool:"\\u{202E}") severity>=high',
    "step:(tool='a b',c || verdict!=deny) && !is:denied",
  ];
  const pieces = [
    ...'()"\\*:-<>= \0\ud83d',
    ...",|&!'“",
    'step:(',
    ' OR ',
    ' AND ',
    'NOT ',
    '\\u{110000}',
    '__proto__:',
    'constructor',
  ];
  const property = fc.property(mutated(seeds, pieces), (query) => {
    const { problem } = parseQuery(query);
    if (problem) expect(query.slice(problem.start, problem.end)).toHaveLength(Math.max(1, problem.end - problem.start));
    else for (const scope of SCOPES) expect(parseQuery(withClause(query, 'tool:added', scope)).problem).toBeFalsy();
  });
  fc.assert(property, RUNS);
});

it('a mutated time is refused, or is a whole number that is written and read back', () => {
  const seeds = ['2024-02-29T23:59:59.999+05:30', '2026-03-08 00:00', '+275760-09-13', '-000001-01-01', 'now-99999d'];
  const property = fc.property(mutated(seeds, [...'0123469+-:.TZ mhd\n']), (text) => {
    const ms = parseTime(text, 0);
    if (ms === null) return;
    expect(Number.isSafeInteger(ms)).toBe(true);
    expect(parseTime(writeTime(ms), 0)).toBe(ms);
  });
  fc.assert(property, RUNS);
});

it('a wildcard matches as a regular expression would', () => {
  const text = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const property = fc.property(text('ab'), text('ab*'), (value, pattern) => {
    const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(value);
    expect(matchesPattern(value, pattern.split('*'))).toBe(expected);
  });
  fc.assert(property, RUNS);
});
