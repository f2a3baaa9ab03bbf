import { expect, it } from 'vitest';
import { parseJson, readValue } from '../index.ts';

const text =
  '{"trace_id":"t","event_id":"e","event_type":"x","parents":[{"event_id":"p"}],"attributes":{"n":9007199254740993,"a":1,"a":2}}';
const map = (...pairs) => ({ kvlistValue: { values: pairs.map(([key, value]) => ({ key, value })) } });
const asMap = map(
  ['trace_id', { stringValue: 't' }],
  ['event_id', { stringValue: 'e' }],
  ['event_type', { stringValue: 'x' }],
  ['parents', { arrayValue: { values: [map(['event_id', { stringValue: 'p' }])] } }],
  ['attributes', map(['n', { intValue: '9007199254740993' }], ['a', { intValue: '1' }], ['a', { intValue: '2' }])],
);

it('reads a decision-trace event in a log body as the record that a file gives, also after a broken one', () => {
  const bodies = [{ stringValue: text.slice(0, -5) }, { stringValue: text }, asMap, { stringValue: 'started' }];
  const items = readValue({ resourceLogs: [{ scopeLogs: [{ logRecords: bodies.map((body) => ({ body })) }] }] });
  const [fromFile] = readValue(parseJson(text));
  expect(fromFile).toMatchObject({ type: 'record', sessionId: 't' });
  expect(items).toMatchObject([{ type: 'rejected' }, fromFile, fromFile, { type: 'skipped' }]);
});
