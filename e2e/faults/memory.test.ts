import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { run } from '../harness/command.ts';
import { fileOf, folder } from '../harness/folders.ts';
import { serve } from '../harness/server.ts';
import { spanIds, traffic } from '../harness/traffic.ts';
import { REPORT_USAGE, usageIn } from '../harness/usage.ts';
import { storedSpans } from './support/store.ts';

const MIB = 2 ** 20;
const nodeFlags = ['--max-old-space-size=256', ...REPORT_USAGE];
/** Buffers are outside the heap, and one value may take 256 MiB before it is refused. */
const PEAK_MIB = 900;
const peakMib = (output) => usageIn(output).peakBytes / MIB;
const [BEFORE, AFTER] = traffic(17, 4);

/** Gzip members can be joined, so gigabytes cost nothing to make. */
const repeated = (text, times) => Buffer.concat(Array(times).fill(gzipSync(text)));
const between = (middle) => Buffer.concat([gzipSync(`${BEFORE}\n`), middle, gzipSync(`\n${AFTER}\n`)]);
/** One MiB that compresses too little to count as a bomb. */
const FILLER = Buffer.alloc(MIB, 'x').fill(spanIds(traffic(18, 20)).join(''), 0, 8000);

const BOMB = repeated(Buffer.alloc(MIB, 'x'), 4096);
const DEEP = `${'{"a":['.repeat(500_000)}${']}'.repeat(500_000)}`;

it.each([
  ['a gzip bomb of 4 GiB', between(BOMB), /500 times/, [BEFORE]],
  [
    'endurance: a line of 1 GiB',
    between(Buffer.concat([gzipSync('{"a":"'), repeated(FILLER, 1024), gzipSync('"}')])),
    /limit of 256 MiB/,
    [BEFORE, AFTER],
  ],
  [
    'a million levels of nesting',
    between(gzipSync(`{"session_id":"s","class_uid":2004,"unmapped":{"acs":{"session_id":"s"},"a":${DEEP}}}`)),
    /limit of 500 levels/,
    [BEFORE, AFTER],
  ],
  ['30 million open brackets', between(gzipSync(`{"a":${'['.repeat(30e6)}`)), /1 rejected/, [BEFORE]],
])('%s is refused within a memory cap, and the import keeps what it can read', async (_, bytes, reason, kept) => {
  const data = folder();
  const { status, output } = await run(['import', '--data', data, fileOf(bytes)], { nodeFlags });
  expect({ status, output }).toEqual({ status: 2, output: expect.stringMatching(reason) });
  expect(peakMib(output)).toBeLessThan(PEAK_MIB);
  expect(await storedSpans(data)).toEqual(expect.arrayContaining(spanIds(kept)));
});

it('the server refuses bombs, deep nesting and oversized requests within a memory cap, and goes on', async () => {
  const data = folder();
  const server = await serve({ data, nodeFlags });
  const gzip = { 'content-encoding': 'gzip' };
  const bombs = await Promise.all([1, 2, 3].map(() => server.send(BOMB, gzip)));
  expect(bombs.map(({ status }) => status)).toEqual([413, 413, 413]);
  expect((await server.send(gzipSync(`{"a":[${'{},'.repeat(3e6)}{}]}`), gzip)).status).toBe(413);
  const deep = await server.send(BEFORE.replace('"attributes":[', `"attributes":[{"key":"a","value":${DEEP}},`));
  expect((await deep.json()).partialSuccess.errorMessage).toContain('limit of 500 levels');
  const upload = await server.upload(repeated(Buffer.alloc(MIB, 'x'), 66));
  expect((await upload.json()).rejected).not.toEqual([]);

  expect((await server.send(AFTER)).status).toBe(200);
  await server.stop();
  expect(peakMib(server.output())).toBeLessThan(PEAK_MIB);
  expect(await storedSpans(data)).toEqual(expect.arrayContaining(spanIds([AFTER])));
});
