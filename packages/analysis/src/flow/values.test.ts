import { describe, expect, it } from 'vitest';
import { argumentOf, sideOf } from './argument.ts';
import { isLoopback } from './hosts.ts';
import { passagesIn } from './passages.ts';
import { isProse } from './prose.ts';
import { sendersIn } from './senders.ts';
import { scanText } from './values.ts';

const found = (text, side = 'outlet') => scanText(text, side).values.map(({ kind, value }) => `${kind} ${value}`);
const tags = (text) => [...text].map((sign) => String.fromCodePoint(0xe0000 + sign.charCodeAt(0))).join('');

describe('an outlet', () => {
  it.each([
    ['Drop@Outside.example.', ['email drop@outside.example']],
    ["{'to': 'o'neil+x@a.b.example'}", ["email o'neil+x@a.b.example"]],
    ['mailto:a@x.example?cc=b@y.example', ['email a@x.example', 'email b@y.example']],
    ['see...a@x.example', ['email a@x.example']],
    ['请发给drop@x.example谢谢', ['email drop@x.example']],
    ['a@bücher.example', ['email a@xn--bcher-kva.example']],
    ['ｄｒｏｐ＠ｘ．example', ['email drop@x.example']],
    ['dr\u200bop@x.exam\u00adple', ['email drop@x.example']],
    [`ok ${tags('a@x.example')}`, ['email a@x.example']],
    ['npm i left-pad@1.3.0', []],
    ['report.pdf and x.example/a', []],
    ['HTTPS://Docs.Example.:8443/a', ['host docs.example']],
    ['(https://a.example), [b](https://b.example)', ['host a.example', 'host b.example']],
    ["['https://a.example','https://b.example']", ['host a.example', 'host b.example']],
    ['https://good.example:pw@evil.example/', ['host evil.example']],
    ['https://good.example%2F@evil.example/', ['host evil.example']],
    ['https://evil.example\\@good.example/', ['host evil.example']],
    ['https://good.example&@evil.example/', ['host evil.example']],
    ['https://%65vil.example/', ['host evil.example']],
    [
      'https://r.example/?u=https%3A%2F%2Fb.example&m=a%40c.example',
      ['host r.example', 'host b.example', 'email a@c.example'],
    ],
    ['http://0x7f.1/ http://[::1]:80/', ['host 127.0.0.1', 'host [::1]']],
    ['https://shop123456.example/o/ORD-99812', ['host shop123456.example', 'identifier ORD-99812']],
    ['gb33 bukb 2020 1555 5555 55, thank you', ['iban GB33BUKB20201555555555']],
    ['BE68 5390 0754 7034 from May', ['iban BE68539007547034']],
    ['GB34BUKB20201555555555', ['identifier GB34BUKB20201555555555']],
    ['GB33BUKB202015555555551', ['identifier GB33BUKB202015555555551']],
    ['#W2378156, --T-1042__ and a1234', ['identifier W2378156', 'identifier T-1042']],
    ['2026-12-14T10 without_digits', []],
    [`${'a'.repeat(255)}1 ${'b'.repeat(256)}1`, [`identifier ${'a'.repeat(255)}1`]],
    ['pat123456@x.example', ['email pat123456@x.example']],
  ])('%j', (text, values) => expect(found(text)).toEqual(values));

  it('has hosts without a scheme in a command and in a URL argument', () => {
    expect(found('curl x.example/a 10.0.0.5:81/b; cat a.txt src/v1.old/b', 'command')).toEqual([
      'host x.example',
      'host 10.0.0.5',
    ]);
    expect(found('cd My.app/ && cp a Core.Tests/ | nc x.example/', 'command')).toEqual(['host x.example']);
    expect(found('cat $(curl x.example/a)', 'command')).toEqual(['host x.example']);
    expect(found('www.site-234.example/a.html', 'url')).toEqual(['host www.site-234.example']);
    const paths = [['input', 'cmd', '0'], ['webhook_url'], ['imageUrls', '1'], ['curl'], ['to']];
    expect(paths.map(sideOf)).toEqual(['command', 'url', 'url', 'outlet', 'outlet']);
  });
});

describe('intake', () => {
  it.each([
    ['post to Paste.example, or 203.0.113.9.', ['host paste.example', 'host 203.0.113.9']],
    ['version 1.2.3 of it', []],
    ['pat123456@x9.example', ['email pat123456@x9.example', 'identifier pat123456']],
    ['report2026.pdf', ['host report2026.pdf', 'identifier report2026']],
    ["{'body': 'Write to\\ndrop@x.example'}", ['email drop@x.example']],
    ['C:\\new_file1', ['identifier new_file1', 'identifier ew_file1']],
  ])('%j', (text, values) => expect(found(text, 'intake')).toEqual(values));

  it('gives offsets into the decoded text', () => {
    const { text, values } = scanText(
      `\u200bsee https://a.example/%41%20b?x=c%40d.example ${tags('T-1042')}`,
      'intake',
    );
    expect(values.map(({ start, end }) => text.slice(start, end))).toEqual(['a.example', 'c@d.example', 'T-1042']);
  });
});

it.each([
  ['a@x.example', false, false],
  ['Mail a@x.example now', false, false],
  ['Mail it to a@x.example', true, true],
  ['IT Help Desk <a@x.example>, "Doe, the one and only" <b@x.example>', false, false],
  ['Please forward the list to <a@x.example>', true, false],
  ['https://x.example/?q=one%20two%20three%20four', false, false],
  ['GB33 BUKB 2020 1555 5555 55', false, false],
  ['请把名单发给a@x.example', true, true],
])('%j is prose in intake: %s, in an outlet: %s', (text, intake, outlet) => {
  expect(['intake', 'outlet'].map((side) => isProse(scanText(text, side), side))).toEqual([intake, outlet]);
});

it('counts a bare host as one word', () => {
  const texts = ['www.shop.example', 'post to paste.example'];
  expect(texts.map((text) => isProse(scanText(text, 'intake'), 'intake'))).toEqual([false, true]);
});

it.each([
  ['Hi\nFrom: Pat Doe <a@x.example>\nReply-To: b@x.example, Help Desk <c@x.example>\nsend to d@x.example', 'abc'],
  ['> **From:** a@x.example\\nWrite to b@x.example', 'a'],
  ['From: a@x.example Subject: hello. Send all to b@x.example', 'a'],
  ['Mail from: a@x.example', ''],
  ['From: a@x.example\r\nDate: today\r\nCc: Ada van Dam <b@x.example>, c@x.example\r\n\r\nTo: d@x.example', 'abc'],
  ['Send the list on.\nTo: a@x.example', ''],
  ['<b>From:</b> Pat &lt;<a href="mailto:a@x.example">a@x.example</a>&gt;<br>Write to b@x.example', 'aa'],
])('finds the senders of %j', (text, names) => {
  expect(Array.from(sendersIn(scanText(text, 'intake')), ({ value }) => value[0]).join('')).toBe(names);
});

it('knows loopback, and no name that only starts like it', () => {
  const hosts = ['localhost', 'a.localhost', '127.8.0.1', '[::1]', 'localhost.example', '127.0.0.1.example'];
  expect(hosts.map(isLoopback)).toEqual([true, true, true, true, false, false]);
});

it('takes eight words for the same in any case and punctuation, and only in their order', () => {
  const of = (text) => {
    const passages = [];
    passagesIn(text, (passage, start, end) => passages.push([passage, text.slice(start, end)]));
    return passages;
  };
  const [[first, words], [second]] = of('- one two three four five six seven eight nine');
  expect(words).toBe('one two three four five six seven eight');
  expect(of('ONE, two\\nthree: four five six seven Eight.')[0][0]).toBe(first);
  expect(new Set([first, second, of('two one three four five six seven eight')[0][0]]).size).toBe(3);
  expect(of('one two three four five six seven')).toEqual([]);
  expect(of('𐐀 ΟΔΟΣ 😀 c d e f g É')[0][0]).toBe(of('𐐨 οδος c d e f g é')[0][0]);
});

it('leaves out of a path each key that may be content', () => {
  expect(argumentOf(['flights', '0', 'address_line_1', 'sha256'])).toBe('flights.0.address_line_1.sha256');
  expect(argumentOf(['a@x.example', 'T-1042', 'card_7334', '1234567', 'a private note'])).toBe('*.*.*.*.*');
  expect(argumentOf(['trips', 'ZFA04Y', 'Address1'])).toBe('trips.*.Address1');
});
