import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs } from '../../model/src/testing/fuzz.ts';
import { parseJson } from './index.ts';
import { canonical } from './json/canonical.ts';
import { parseExact } from './json/parse-exact.ts';
import { Refusal } from './refusal/limits.ts';
import { only, read, showAttributes } from './testing/read.ts';
import { line, span } from './testing/samples.ts';
import { timeFrom } from './wire/time.ts';

const pieces = (list, maxLength) => fc.string({ unit: fc.constantFrom(...list), maxLength });

const SYNTAX = [
  ...'{}[]",:\\ \t-+.019eEé',
  '\\"',
  '\\\\',
  '\\u0061',
  '\\ud83d',
  '"__proto__":',
  '"a":1,',
  'null',
  '1e999',
];
const SEEDS = [
  '{"a":[1,-0,0.10,1e2,9007199254740993,1.00000000000000000001],"b":{"a":"\\\\","a":"\\""},"":[[],{}]}',
  '[{"__proto__":{"x":true},"constructor":false,"10":null,"2":"é😀"}, {"k" : "}],\\\\\\"" }]',
];
const mutate = (seeds) => mutated(seeds, SYNTAX).map((text) => text.toWellFormed());

function native(text) {
  try {
    // Through text, which makes zeros and infinities alike on both sides.
    return JSON.parse(JSON.stringify(JSON.parse(text)));
  } catch {
    return undefined;
  }
}

it('the parser accepts what JSON.parse accepts, with the same value, and loses nothing that the exact one keeps', () => {
  const property = fc.property(mutate(SEEDS), (text) => {
    const expected = native(text);
    if (expected === undefined) return void expect(() => parseJson(text)).toThrow(Refusal);
    const written = canonical(parseJson(text)).text;
    expect(canonical(native(written)).text).toBe(canonical(expected).text);
    expect(canonical(parseExact(text)).text).toBe(written);
    expect(canonical(parseJson(written)).text).toBe(written);
  });
  fc.assert(property, runs(10_000));
});

it('the framer finds no fault in a line that JSON.parse accepts, and reports any other', async () => {
  const lines = mutate([SEEDS[0]]).map((text) => `{"x":${text}}`);
  const property = fc.asyncProperty(lines, fc.integer({ min: 1, max: 200 }), async (text, size) => {
    const items = await read(`${line('a')}\n${text}\n${line('b')}\n${line('c')}\n`, [size]);
    expect(items.filter(({ type }) => type === 'record').map((item) => item.line)).toEqual([1, 3, 4]);
    const faults = items.filter(({ type, reason }) => type === 'rejected' && !/format|ACS/.test(reason));
    expect(faults.length > 0).toBe(native(text) === undefined);
    expect(faults.filter((item) => item.line !== 2)).toEqual([]);
  });
  await fc.assert(property, runs(1000));
});

it('a capture pattern matches whole parts of a name, as a regular expression would', async () => {
  const name = (units) => fc.array(pieces(units, 3).filter(Boolean), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(name([...'xyX*+(']), name([...'xyY+(']), async (pattern, parts) => {
    const [field, key] = [pattern.join('.'), parts.join('.')];
    const source = field.replace(/[.+(]/g, '\\$&').replaceAll('*', '.*');
    const { record } = await only(span({ [key]: 'v' }), { rules: [{ field, mode: 'none' }] });
    const isMatch = new RegExp(`\\.${source}\\.`, 'i').test(`.${key}.`);
    expect(showAttributes(record.attributes)).toContain(`${key} = ${isMatch ? 'WITHHELD' : '"v"'}`);
  });
  await fc.assert(property, runs(1000));
});

it('a secret in text is withheld whatever follows it', async () => {
  const secret = fc.constantFrom('password=MARKER ', '"api_key": "MARKER"', "{'token':'MARKER'}", 'x://u:MARKER@h ');
  const noise = pieces([...'{}[]"\':=\\ &@', 'token', 'password=', '"secret":', '://'], 8);
  const property = fc.asyncProperty(secret, noise, async (text, after) => {
    expect((await only(span({ note: text + after }))).body).not.toContain('MARKER');
  });
  await fc.assert(property, runs(1000));
});

it('a mutated time is refused, or is the instant that it spells in any zone of the reader', () => {
  const seeds = ['2024-02-28T23:59:59.123456789+05:30', '2026-03-08 07:00:00Z', '2026-11-01T01:30:00.5'];
  const strict = /^(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d)(?:\.(\d{1,9}))?(?:Z|([+-])(\d\d):(\d\d))?$/;
  let compared = 0;
  const property = fc.property(mutated(seeds, [...'01239+-:.TZ \n']), (text) => {
    const time = timeFrom(text, 'ms');
    const [, year, month, day, hour, minute, second, digits = '', sign, hours = 0, minutes = 0] =
      strict.exec(text) ?? [];
    if (time === null) return void expect(seeds).not.toContain(text);
    expect(time > 0n && time < 2n ** 63n).toBe(true);
    if (year === undefined) return;
    compared++;
    const offset = (sign === '-' ? -1 : 1) * (60 * hours + Number(minutes));
    const ms = Date.UTC(year, month - 1, day, hour, minute - offset, second);
    expect(time).toBe(BigInt(ms) * 1_000_000n + BigInt(digits.padEnd(9, '0')));
  });
  fc.assert(property, runs(10_000));
  expect(compared).toBeGreaterThan(1000);
});
