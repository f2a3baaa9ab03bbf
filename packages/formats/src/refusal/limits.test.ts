import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { LIMITS, parseJson, readValue } from '../index.ts';
import { collect, only, outline } from '../testing/read.ts';
import { batch, line, ocsfEvent, span } from '../testing/samples.ts';

const MIB = 2 ** 20;
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const typesOf = (items) =>
  Object.fromEntries(
    ['record', 'skipped', 'rejected'].map((type) => [type, items.filter((item) => item.type === type).length]),
  );

describe('limits', () => {
  it('refuses a value that is too large and reads on', async () => {
    async function* source() {
      yield Buffer.from('{"a":"');
      const filler = Buffer.alloc(MIB, 'x');
      for (let sent = 0; sent <= LIMITS.valueBytes; sent += MIB) yield filler;
      yield Buffer.from(`"}\n${line('r')}`);
    }
    expect(await collect(source())).toMatchObject([
      { line: 1, reason: 'one JSON value is larger than the limit of 256 MiB' },
      { line: 2, type: 'record' },
    ]);
  });

  it('refuses a value of too many parts before parsing it', () => {
    expect(() => parseJson(`[${'0,'.repeat(LIMITS.valueParts)}0]`)).toThrow('limit of 24000000 members and elements');
  });

  it('refuses a record that is too large', () => {
    const [item] = readValue(ocsfEvent({ x: 'x'.repeat(LIMITS.recordCharacters) }));
    expect(item.reason).toBe('one record is larger than the limit of 64 MiB');
  });

  it('lets deep nesting cost its own span only', async () => {
    const text = JSON.stringify(batch([span({}, { x: '@' }), span()]));
    expect(await outline(text.replace('"@"', nested(LIMITS.depth - 1)))).toEqual(['1: s/r', '1: s/r']);
    for (const deep of [nested(LIMITS.depth), `[9007199254740993,${nested(100_000)}]`]) {
      expect(await outline(text.replace('"@"', deep))).toEqual([
        '1 rejected: nested deeper than the limit of 500 levels',
        '1: s/r',
      ]);
    }
  });

  it('keeps text that spells deep nesting, or JSON in very many layers', async () => {
    let layered = '{"password":"x"}';
    for (let layer = 0; layer < 60; layer++) {
      layered = `{"a":"${layered.replace(/[\\"]/g, (character) => (character === '"' ? '\\u0022' : '\\u005c'))}"}`;
    }
    const { body, content } = await only(span({ deep: `{"a":${nested(100_000)}}`, layered }));
    expect(body).toBe(content);
  });

  it('stops a gzip bomb', async () => {
    const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(4 * MIB, 'x'))));
    expect(await outline(bomb)).toContainEqual(expect.stringContaining('limit of 500 times its size'));
  });

  it('stops copying a huge resource, but not an ordinary one', () => {
    const many = (fields) => Array.from({ length: 5000 }, () => span({}, fields));
    const items = readValue(batch(many(), { note: 'x'.repeat(MIB) }));
    expect(items).toHaveLength(5000);
    expect(typesOf(items).record).toBeLessThan(30);
    expect(items.at(-1).reason).toContain("limit of 100 times the records' size");
    const mixed = batch([...many({ name: 'GET /', attributes: [] }), ...many()], { note: 'x'.repeat(8000) });
    expect(typesOf(readValue(mixed))).toEqual({ record: 5000, skipped: 5000, rejected: 0 });
  });

  it('refuses a long key over very many leaves', async () => {
    const leaves = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`k${index}`, 1]));
    expect((await outline(ocsfEvent({ ['k'.repeat(100_000)]: leaves })))[0]).toContain('limit of 16 MiB');
  });

  it('reads on after as many unreadable lines as the limit allows', async () => {
    const items = await outline('x\n'.repeat(LIMITS.unreadableInARow) + line('r'));
    expect(items.slice(LIMITS.unreadableInARow - 1)).toEqual(['100000 rejected: not JSON', '100001: s/r']);
  });

  it('gives up on a file of nothing but unreadable lines, each of which opens a value', async () => {
    const items = await outline('{"a":[\n'.repeat(LIMITS.unreadableInARow + 100));
    expect(items).toHaveLength(LIMITS.unreadableInARow + 1);
    expect(items.at(-1)).toContain('limit of 100000 unreadable lines in a row');
  });
});
