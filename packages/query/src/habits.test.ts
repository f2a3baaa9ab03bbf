import { matchesStep } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { inOneStep, splitClauses, withClause, withoutClause } from './clauses.ts';
import { asSaved } from './literal.ts';
import { likelyMeant } from './meant.ts';
import { parseQuery, parseStepQuery } from './parse.ts';
import { revealQuery } from './reveal.ts';

function filterOf(query) {
  const { filter, problem } = parseQuery(query);
  expect(problem, query).toBeUndefined();
  return filter;
}
const term = (field, value) => ({ op: 'term', field, value });

describe('a query as people type it', () => {
  it.each([
    ['severity:>=high', ['severity>=high', 'severity >= high', 'Severity=>HIGH', 'severity≥high', 'severity: >= high']],
    ['severity:<high', ['severity<high', 'severity<=medium', 'severity:"<high"']],
    ['verdict:deny', ['verdict=deny', 'verdict==deny', 'verdict = "deny"', 'verdict:=deny', 'verdict :deny']],
    ['-verdict:deny', ['verdict!=deny', 'verdict != deny', 'verdict<>deny', 'verdict:!=deny', '!verdict:deny']],
    ['-verdict:deny', ['!(verdict=deny)', '–verdict:deny', '−verdict:deny']],
    ['-severity:none', ['severity!=none', 'severity:!=none']],
    ['tool:a tool:b', ['tool:a && tool:b', 'tool:a&&tool:b', 'tool:a & tool:b', 'tool:a\u00a0tool:b']],
    ['tool:a OR tool:b', ['tool:a || tool:b', 'tool=a||tool=b', "tool:'a'||tool:'b'"]],
    ['verdict:deny OR verdict:ask', ['verdict:deny,ask', 'verdict:deny|ask', `verdict="deny",'ask'`]],
    ['-(verdict:deny OR verdict:ask)', ['verdict!=deny,ask', '-verdict:deny,ask']],
    ['severity:high OR severity:low', ['severity:high,low']],
    ['tool:a* OR tool:b OR tool:a*",b"', ['tool:a*,b']],
    ['source:"a b"', ["source:'a b'", 'source:“a b”', 'source:‘a b’', 'source:„a b“', 'source:`a b`', 'source:“a b"']],
    ['"a b"* tool:*"c (d)"', ["'a b'* tool:*'c (d)'"]],
    [`source:"o'brien"`, ["source:o'brien", "source:'o'brien'"]],
    ['step:(tool:a)', ['STEP:(tool=a)', 'step: ( tool:a )', 'step(tool:a)']],
    ['step:(is:untimed_step)', ['step:(is:untimed)']],
  ])('means %s', (plain, spellings) => {
    for (const spelling of spellings) {
      expect(filterOf(spelling), spelling).toEqual(filterOf(plain));
      expect(filterOf(revealQuery(spelling)), spelling).toEqual(filterOf(plain));
    }
  });

  it.each([
    [/Did you mean tool\?/, ['gen_ai.tool.name:x', 'gen_ai.tool.name = "x"', 'tool_name=x', 'tool-name:x', '@tool:x']],
    [/Did you mean tool\?/, ['tools:x']],
    [/Did you mean verdict\?/, ['acs.decision:deny', 'decision!=deny']],
    [/no such field\. If this is a value/, ['k8s.pod:x', 'user=ann', 'retries>3']],
    [/set by the range/, ['from:now-1h', 'earliest=-1h', '@timestamp>2026']],
    [/order of steps/, ['tool:a -> tool:b', 'tool:a THEN tool:b', 'tool:a->tool:b', 'a → b', 'tool:a => tool:b', '->']],
    [/no pipes/, ['tool:a | stats count']],
    [/field:a,b/, ['tool:(a OR b)', 'tool:a, b', 'tool:a, verdict:deny', 'tool:[a,b]', 'tool:["a"]', 'tool:{a,b}']],
    [/tool:a,b for either/, ['tool IN (a,b)', 'tool not in (a)', 'tool contains mail', 'tool email.send', '"tool":x']],
    [/space between two terms/, ['tool:a,verdict:deny', 'tool=a&verdict=deny', 'tool:a|tool:b', 'tool:a; tool:b']],
    [/only wildcard/, ['tool~mail', 'tool =~ "mail"', 'tool:/mail.*/', 'tool:^mail', 'tool:.*send', 'tool:%mail%']],
    [/-field:value/, ['tool:!a', '!= deny', '"tool":"a"', '{ tool:a }', '{tool="a"}']],
    [/Only severity/, ['case>3', 'case:>3', 'tool:<=a']],
    [/leave out the plus/, ['+tool:a']],
    [/quotes around the query/, ['`tool:a verdict:deny`', "'severity>=high'", '“step:(tool:a)”']],
    [/only wildcard/, ['tool:email.sen?']],
    [/never closed/, ["tool:'a b", 'tool:“a', 'step:(tool:a']],
    [/values of verdict/, ['verdict:deny,alow', 'verdict=denied']],
    [/straight after/, ['verdict=', 'severity>=', 'verdict= deny']],
    [/in brackets/, ['step:tool:a', 'steps:(tool:a)']],
    [/outside step/, ['step:(status:new)', 'step:(is:analysis_failed)', 'step:(finding:missing_usage)']],
    [/already about one step/, ['step:(a OR step:(b))']],
    [/follow this/, ['step:()', 'a &&']],
    [/64 terms/, [`tool:${'a,'.repeat(64)}b`]],
  ])('is refused with the hint %s', (hint, queries) => {
    for (const query of queries) expect(parseQuery(query).problem?.message, query).toMatch(hint);
  });

  it.each([
    ['source', 'https://x/?a=1&source=b'],
    ['source', 'cn=a,dc=b'],
    ['source', '<id@host>'],
    ['source', '~/notes/'],
    ['source', '/tmp/x/'],
    ['source', 'mail.example.com:443'],
    ['owner', 'auth0|12'],
    ['tool', 'then'],
    ['key', '-abc_D'],
  ])('still finds %s:%s without quotes', (field, value) => {
    const filter = filterOf(`${field}:${value}`);
    expect(filter.of ?? [filter]).toContainEqual(term(field, value));
  });

  it.each(['my-session:r1', 'run.42:r1', 'email.send', 'QUJDREVGRghIJKLM==', 'a1b2=', '+4930123', 'memory'])(
    'still finds %s alone',
    (value) => expect(filterOf(`${value} -verdict:deny`).of[0].of).toContainEqual(term('session', value)),
  );

  it.each([
    ['critical', 'severity:critical'],
    ['step:(DENY fail-open) agent:a Closed', 'step:(verdict:deny posture:fail_open) agent:a status:closed'],
    ['agent:-test-* tool:a', '-agent:test-* tool:a'],
    ['deny late_decision email.send', undefined],
    ['"critical" tool:"-x" reason:critical tool!=-x', undefined],
    ['step:(closed)', undefined],
  ])('may have meant something else by %s', (query, meant) => expect(likelyMeant(query)).toBe(meant));

  it('keeps the meaning that it was saved with, where it would now be refused', () => {
    expect(asSaved('severity>=high')).toBe('severity>=high');
    expect(filterOf(asSaved('(host.example:443 or then) -tool:!a*"b c" NOT severity:>=high'))).toEqual(
      filterOf('("host.example:443" OR "then") -tool:"!a"*"b c" -severity:>=high'),
    );
  });
});

describe('a step', () => {
  const step = {
    startMs: 0,
    severity: 3,
    terms: [term('tool', 'email.send'), term('session', 's'), term('request', 'r')],
  };

  it.each([
    ['', true],
    ['tool:email.* severity:high', true],
    ['tool:email.* severity:critical', false],
    ['tool:fs.read OR -verdict:deny', true],
    ['tool!=email.send', false],
    ['"s:r" email.*', true],
    ['source:email.send', false],
  ])('against %s', (query, matches) => {
    const { filter, problem } = parseStepQuery(query);
    expect([problem, matchesStep(step, filter)]).toEqual([undefined, matches]);
  });

  it('is narrowed inside the first group, and the rest is left alone', () => {
    const query = '-step:(a) step:(b OR c) agent:x step:(d)';
    expect(withClause(query, 'tool:t', 'step')).toBe('-step:(a) step:((b OR c) tool:t) agent:x step:(d)');
    expect(withClause(query, 'tool:t')).toBe(`${query} tool:t`);
    expect(withClause('step:(a) OR b', '-tool:t', 'step')).toBe('(step:(a) OR b) step:(-tool:t)');
    expect(withoutClause('x step:(tool:t)', 'tool:t', 'step')).toBe('x');
    expect(splitClauses('x STEP:( a -b )', 'step')).toEqual(['a', '-b']);
  });

  it('takes over the values that a query asks of any step', () => {
    expect(inOneStep('finding:late_decision agent:x session:s -verdict:ask severity>=low tool:a,b status:new')).toBe(
      'session:s -verdict:ask severity>=low status:new step:(finding:late_decision agent:x tool:a,b)',
    );
    for (const query of ['', 'session:x OR tool:a', 'tool:a step:(b)', 'is:untimed'])
      expect(inOneStep(query)).toBe(query);
  });
});
