import { expect, test } from 'vitest';
import { recordFields } from './record-fields.ts';

const ocsf = (attributes) => ({ format: 'ocsf', sessionId: 's', requestId: null, time: null, attributes });

test('lists repeated keys, members and exact integers, and marks only what the console withheld', () => {
  const fields = recordFields(
    ocsf([
      { key: 'n', value: 9007199254740993n },
      { key: 'n', value: [true, { attributes: [{ key: '__proto__', value: null }] }] },
      { key: 'token', value: '[withheld]', withheld: 'none' },
      { key: 'pose', value: '[withheld]' },
    ]),
  );
  expect(fields.map(({ depth, label, key, type, value }) => [depth, label ?? key, type, value])).toEqual([
    [0, 'n', 'number', '9007199254740993'],
    [0, 'n', 'array', null],
    [1, '[0]', 'boolean', 'true'],
    [1, '[1]', 'object', null],
    [2, '__proto__', 'null', null],
    [0, 'token', 'withheld', '[withheld]'],
    [0, 'pose', 'string', '[withheld]'],
  ]);
});

test('deep nesting does not overflow the stack', () => {
  let value = 'bottom';
  for (let i = 0; i < 50_000; i++) value = [value];
  expect(recordFields(ocsf([{ key: 'deep', value }])).at(-1)).toMatchObject({ depth: 50_000, value: 'bottom' });
});

test('names the search field of a value by its path, whether nested, dotted or in a list', () => {
  const nest = (key, value) => ({ attributes: [{ key, value }] });
  const fields = recordFields(
    ocsf([
      { key: 'unmapped', value: nest('acs', nest('reason_codes', ['a'])) },
      { key: 'unmapped.acs.provenance', value: [nest('source_id', 'b')] },
      { key: 'payload', value: nest('gen_ai.tool.name', 'c') },
    ]),
  );
  expect(fields.flatMap(({ value, search }) => (value ? `${value} ${search}` : []))).toEqual([
    'a reason',
    'b source',
    'c null',
  ]);
});
