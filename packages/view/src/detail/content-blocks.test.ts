import { leavesOf } from '@acs/text';
import { expect, it } from 'vitest';
import { contentBlocks, contentPlaces } from './content-blocks.ts';
import { recordFields } from './record-fields.ts';

const attributes = (values) =>
  Object.entries(values).map(([key, value]) => (value?.withheld ? { key, ...value } : { key, value }));
const HIDDEN = { value: '9', withheld: 'content' };
const fields = (own, events = {}, resource = {}) =>
  recordFields({
    ...{ format: 'span', name: 'chat', traceId: 't', spanId: 's', parentSpanId: null, time: null, endTime: null },
    ...{ scopeName: null, statusMessage: null, links: [], attributes: attributes(own), resource: attributes(resource) },
    events: Object.entries(events).map(([name, values]) => ({ name, time: null, attributes: attributes(values) })),
  });
const read = (whole, shown) =>
  contentBlocks(whole, contentPlaces(whole, shown)).flatMap(({ name, lines }) => [
    name,
    ...lines.map(
      ({ path, startsItem, values }) =>
        `${startsItem ? '-' : ' '} ${path}: ${values.map(({ key, text }) => `${key}=${text}`).join(' ')}`,
    ),
  ]);

it('lays out what was hidden and nothing else, with messages first', () => {
  const content = {
    note: '{"cut":"of',
    messages: JSON.stringify([{ role: 'user', text: 'a\nb' }, { call: { arguments: '{"to":"x"}' } }]),
    'out.0.role': 'assistant',
    'out.1.role': 'tool',
  };
  const plain = { model: 'm-1', kept: { value: 'abc', withheld: 'digest' } };
  const hidden = Object.fromEntries(Object.keys(content).map((key) => [key, HIDDEN]));
  expect(
    read(fields({ ...plain, ...content }, {}, { host: 'h' }), fields({ ...plain, ...hidden }, {}, { host: HIDDEN })),
  ).toEqual([
    ...['messages', '  0: role=user text=a\nb', '- 1.call.arguments: to=x'],
    ...['out', '  0: role=assistant', '- 1: role=tool'],
    ...['note', '  : null={"cut":"of'],
  ]);
});

it('keeps events in their order, each under its name, with structured values opened', () => {
  const whole = fields({}, { asked: { parts: ['m-1', { attributes: attributes({ a: 1 }) }] }, said: { role: 'tool' } });
  expect(read(whole, fields({}, { asked: { parts: HIDDEN }, said: { role: HIDDEN } }))).toEqual([
    ...['asked', '  parts: 0=m-1', '  parts.1: a=1'],
    ...['said', '  : role=tool'],
  ]);
});

it('loses no digit, repeated key or empty value of JSON text, however deep or long', () => {
  const leaves = (text) => [...leavesOf({ path: [], text })];
  expect(leaves('{"n":9007199254740993, "n":1.50,"":[ ],"q":"\\\\\\"}","o":[{},null]}')).toEqual([
    { path: ['n'], text: '9007199254740993' },
    { path: ['n'], text: '1.50' },
    { path: [''], text: '[ ]' },
    { path: ['q'], text: '\\"}' },
    { path: ['o', '0'], text: '{}' },
    { path: ['o', '1'], text: 'null' },
  ]);
  const long = '"\n'.repeat(500_000);
  const [deep] = leaves(`${'['.repeat(2000)}{"end":${JSON.stringify(long)}}${']'.repeat(2000)}`);
  expect(deep).toEqual({ path: [...Array(8).fill('0'), '…', 'end'], text: long });
});
