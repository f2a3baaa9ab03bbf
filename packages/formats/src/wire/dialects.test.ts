import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readValue } from '../index.ts';
import { only, outline, read, show, showAttributes } from '../testing/read.ts';
import { batch, decisionEvent, keyValues, logs, ocsfEvent, reply, samples, span, TRACE } from '../testing/samples.ts';

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe.each(Object.entries(samples()))('%s', (_, sample) => {
  it('reads', async () => {
    const items = await read(sample);
    expect(show(items)).toMatchSnapshot();
    expect(items.map((item) => item.sessionId)).toEqual(items.map(() => 's'));
    expect(await read(gzipSync(JSON.stringify([sample], reversed, 2).replace('[\n', '[')), [7])).toEqual(items);
    expect(readValue(sample).map(({ parts: _, ...item }) => item)).toEqual(
      items.map(({ body: _, ...item }) => ({ ...item, line: null })),
    );
  });
});

describe('the session of a span', () => {
  const claims = { 'guardian.rejected.claimed_session_id': 'victim', 'acs.request_id': 'r' };
  const unnamed = { 'acs.session.id': '' };
  it.each([
    [span({ 'acs.session.id': '007' }, { name: 'GET /' }), '1: 007/r'],
    [span({ 'acs.session.id': '__proto__', 'acs.request_id': '' }), '1: __proto__/null'],
    [span({ 'acs.session.id': 7 }), '1: 7/r'],
    [span({}, { name: 'guardian.rejected_request', attributes: keyValues(claims) }), '1: victim/null'],
    [span(unnamed, { name: 'guardian.rejected_request' }), `1: trace:${TRACE}/null`],
    [span(unnamed, { name: 'acs.turn' }), `1: trace:${TRACE}/r`],
    [span(unnamed, { events: [{ name: 'acs.decision.failure' }] }), `1: trace:${TRACE}/r`],
    [span(unnamed, { name: 'acs.turn', traceId: '' }), '1: unattributed/r'],
    [span(unnamed), `1: trace:${TRACE}/r`],
    [span(unnamed, { name: 'GET /' }), `1: trace:${TRACE}/r`],
    [
      span({}, { name: 'GET /', attributes: [] }),
      'skipped: spans that belong neither to ACS nor to an agent framework',
    ],
    [reply(samples()['Elastic otel mode'].hits.hits[0]._source), `1: trace:${TRACE}/null`],
  ])('case %#', async (input, expected) => {
    expect(await outline(input)).toEqual([expected]);
  });
});

describe('the session of an OCSF event', () => {
  const uuid = '9f1c2b3a-0000-4000-8000-00000000000';
  const actor = { session: { uid: 'a:b' } };
  const event = (correlation_uid, fields) => ({ class_uid: 2004, metadata: { correlation_uid }, ...fields });
  it.each([
    [event('a:b:c:d', { evidences: [{}, { actor }] }), '1: a:b/c:d'],
    [event('a:b:c', { actor }), '1: a:b/c'],
    [event(`${uuid}1:${uuid}2`), `1: ${uuid}1/${uuid}2`],
    [event('a:b:c', { unmapped: { acs: { session_id: 'a:b' } } }), '1: a:b/c'],
    [event('a:b:c', { actor, unmapped: { acs: { request_id: 'r' } } }), '1: a:b/r'],
    [event('x:y', { unmapped: { acs: { session_id: 's', request_id: 'r' } } }), '1: s/r'],
    [event('x:y', { unmapped: { acs: { request_id: 'r' } } }), '1: unattributed/null'],
    [event('a:bc:d', { actor }), 'skipped: OCSF events with no ACS fields or correlation uid'],
  ])('case %#', async (input, expected) => {
    expect(await outline(input)).toEqual([expected]);
  });
});

describe('what is not read is named', () => {
  const hit = reply(ocsfEvent());
  it.each([
    [{ resourceSpans: [] }, [/skipped: empty OTLP batches/]],
    [reply(), [/skipped: search replies with no hits/]],
    [{ data: [] }, [/skipped: Jaeger replies with no traces/]],
    [{ hello: 1 }, [/skipped: JSON objects in no known/]],
    [{ ...hit, timed_out: true }, [/rejected: the search timed out/, /s\/r/]],
    [{ ...hit, _shards: { failed: 1 } }, [/rejected: the search failed on some shards/, /s\/r/]],
    [{ hits: { hits: [{ fields: {} }] } }, [/rejected: .* no _source/]],
    [{ responses: [hit, { error: 'x', status: 500 }] }, [/s\/r/, /rejected: a backend's error reply/]],
    [{ ...samples()['Jaeger v1'], errors: [{ msg: 'x' }] }, [/rejected: the Jaeger reply reports errors/, /s\/r/]],
    [{ ...samples().Tempo, status: 'PARTIAL' }, [/rejected: Tempo marked this trace as partial/, /s\/r/]],
    [{ messages: [{ type: 'WARN', text: 'x' }] }, [/rejected: Splunk reported a warning/]],
    [{ preview: false, result: { _raw: '{"class_uid":20' } }, [/rejected: a Splunk event's _raw/]],
    [{ preview: false, result: { count: '3' } }, [/rejected: .* no _raw/]],
    [logs('started', '{"class_uid":20'), [/skipped: log records/, /rejected: not valid JSON/]],
    [batch([span(), 5, span()]), [/s\/r/, /rejected: .* not a JSON object/, /s\/r/]],
    [decisionEvent({ schema_version: 2 }), [/rejected: .* schema_version other than 1/]],
    [decisionEvent({ event_id: '' }), [/rejected: .* no usable event_id/]],
  ])('case %#', async (input, expected) => {
    expect(await outline(input)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });
});

describe('evidence is kept as received', () => {
  const withText = (value, text) => JSON.stringify(value).replace('"@"', () => text);

  it('has a stable envelope', async () => {
    const { body, content } = await only(batch([{ name: 'acs.turn', zeta: 1.5, 10: 1, 9: [null], Alpha: 'é"' }]));
    expect(body).toBe(
      '{"dialect":"otlp-span","record":{"10":1,"9":[null],"Alpha":"é\\"","name":"acs.turn","zeta":1.5},' +
        '"resource":{"attributes":[{"key":"service.name","value":{"stringValue":"guardian"}}]},"scope":{"name":"acs"}}',
    );
    expect(content).toBe(body);
  });

  it('gives an event the same identity in any wrapper', async () => {
    const { OCSF, ...others } = samples();
    for (const name of ['OCSF in a search reply', 'OCSF in a Splunk export']) {
      expect((await only(others[name])).content).toBe((await only(OCSF)).content);
    }
  });

  it.each([
    ['9007199254740993', '9007199254740993n'],
    ['-9007199254740993', '-9007199254740993n'],
    ['0.12345678901234567890123', '0.12345678901234568'],
    ['1e999', '"1e999"'],
    ['"\\ud83d \\u0000"', '"\\ud83d \\u0000"'],
    ['[{"__proto__":{"a":1}}]', '[{__proto__.a = 1}]'],
    ['[{"__proto__":9007199254740993}]', '[{__proto__ = 9007199254740993n}]'],
    ['[{"text":"1"}]', '[{text = "1"}]'],
  ])('keeps %s', async (text, shown) => {
    const { body, record } = await only(withText(ocsfEvent({ x: '@' }), text));
    expect(body).toContain(`"x":${text}`);
    expect(showAttributes(record.attributes)).toContain(`x = ${shown}`);
  });

  it('keeps nanoseconds written as a number', async () => {
    const { record } = await only(withText(span({}, { startTimeUnixNano: '@' }), '1790000000000000001'));
    expect(record.time).toBe(1790000000000000001n);
  });

  it('does not let a repeated key hide a deny', async () => {
    const event = await only(JSON.stringify(ocsfEvent()).replace('"deny"', '"deny","decision":"allow"'));
    expect(event.body).toContain('"decision":"deny","decision":"allow"');
    expect(event.record.attributes.filter(({ key }) => key.endsWith('decision'))).toHaveLength(2);

    const decided = await only(withText(span({}, { events: '@' }), '[{"name":"acs.decision"}],"events":[]'));
    expect(decided.record.events).toHaveLength(1);

    const twoValues = await only(withText(span({ v: '@' }), '"deny","stringValue":"allow"'));
    expect(showAttributes(twoValues.record.attributes).slice(3)).toEqual(['v = "deny"', 'v = "allow"']);

    const renamed = withText(batch([span({}, { events: '@' }), span()]), '[{"name":"acs.decision","name":"x"}]');
    expect(await outline(renamed)).toEqual([expect.stringContaining('different values for a key'), '1: s/r']);
  });

  it('reads a deny beside fields of the wrong type', async () => {
    const events = { name: 'acs.decision', timeUnixNano: 'soon', attributes: { 'acs.decision': 'deny' } };
    const { record } = await only(
      batch([span({}, { traceId: 5, startTimeUnixNano: {}, links: 'x', status: 3, events })]),
    );
    expect(showAttributes(record.events[0].attributes)).toEqual(['acs.decision = "deny"']);
  });
});
