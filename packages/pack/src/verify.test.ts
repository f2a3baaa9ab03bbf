import { mkdtempSync, readdirSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FILE_NAMES, MANIFEST, SIGNATURE } from './format.ts';
import { PackError, problemText } from './problem.ts';
import { filesOf, newSigner, rezip, signAnew, unzip, verifyBytes } from './testing/zips.ts';
import { writePack } from './write.ts';

const PACK = await signAnew(filesOf(['{"a":1}', '{"b":"é"}']));
const FILES = await unzip(PACK);
const NAMES = [MANIFEST, SIGNATURE, ...FILE_NAMES];
const withFile = (name, bytes, options) =>
  rezip([...FILES].map((file) => (file[0] === name ? [name, bytes, options] : file)));

async function faults(bytes) {
  const error = await verifyBytes(await bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackError);
  return error.problems.map(problemText);
}

const directoryRecord = (zip, name) => zip.lastIndexOf(name) - 46;
const replaced = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

describe('an intact pack', () => {
  it('gives its records back', async () => {
    const records = [];
    for await (const { line, body } of (await verifyBytes(PACK)).records()) records.push([line, body]);
    expect(records).toEqual([
      [1, '{"a":1}'],
      [2, '{"b":"é"}'],
    ]);
    expect([...FILES.keys()]).toEqual(NAMES);
  });

  it('verifies when zipped again, also as zip64', async () => {
    const { manifestSha256 } = await verifyBytes(PACK);
    const wide = { forceZip64Format: true };
    for (const zip of [
      rezip([...FILES].toReversed()),
      rezip(
        [...FILES].map((file) => [...file, wide]),
        wide,
      ),
    ])
      expect((await verifyBytes(await zip)).manifestSha256).toBe(manifestSha256);
  });

  it('says what to do when its folder was zipped instead of its files', async () => {
    const nested = [...FILES].map(([name, bytes]) => [`pack/${name}`, bytes]);
    for (const entries of [nested, [['pack', '', { mode: 0o40755 }], ...nested]])
      expect(await faults(rezip(entries))).toEqual([expect.stringContaining('zip the files themselves')]);
  });

  it('is never taken for a bomb, however well it compresses', async () => {
    const zip = await signAnew(filesOf([`"${'x'.repeat(20e6)}"`]));
    expect(zip.length).toBeLessThan(100_000);
    expect((await verifyBytes(zip)).description.totals.records).toBe(1);
  });

  it('shows another fingerprint when someone else signs it', async () => {
    const [first, second] = [await verifyBytes(PACK), await verifyBytes(await signAnew(FILES))];
    expect(second.fingerprint).not.toBe(first.fingerprint);
  });
});

describe('tampering', () => {
  it.each(NAMES)('names %s when it is changed, missing or there twice', async (name) => {
    const changed = Buffer.concat([FILES.get(name), Buffer.from('\n')]);
    expect(await faults(withFile(name, changed))).toEqual([expect.stringMatching(new RegExp(`${name}.*changed`))]);
    expect(await faults(rezip([...FILES].filter(([each]) => each !== name)))).toEqual([`${name}: missing`]);
    expect(await faults(rezip([...FILES, [name, changed]]))).toEqual([expect.stringContaining(`${name}: duplicated`)]);
  });

  it('names every file at fault in one run, and a foreign name only in quotes', async () => {
    const files = new Map([...FILES, ['report.html', 'x'], ['decisions.csv', 'x'], ['\u001b[2Jextra', 'x']]);
    const error = await verifyBytes(await rezip(files)).catch((thrown) => thrown);
    expect(error.problems.map(problemText)).toEqual([
      '"\\u{001B}[2Jextra": added: the manifest does not list it',
      expect.stringContaining('report.html: changed'),
      expect.stringContaining('decisions.csv: changed'),
    ]);
    expect(error.message).not.toContain('extra');
  });

  it('is not helped by mending the manifest, or by swapping the key', async () => {
    const other = await unzip(await signAnew(filesOf(['{"a":2}'])));
    const forged = new Map([...other, [SIGNATURE, FILES.get(SIGNATURE)]]);
    expect(await faults(rezip(forged))).toEqual([expect.stringContaining("is not the signer's signature")]);
    expect(await faults(withFile('signer.pem', other.get('signer.pem')))).toEqual([
      expect.stringContaining('signer.pem: changed'),
    ]);
  });

  it('refuses a newer format by name', async () => {
    const manifest = '# acs-console evidence pack, format version 3\nanything';
    expect(await faults(withFile(MANIFEST, manifest))).toEqual([expect.stringContaining('format version 3 is newer')]);
  });

  it('refuses a signed pack that contradicts itself', async () => {
    const files = filesOf(['{"a":1}']);
    const cases = [
      ['records.jsonl', '{"a":2}\n', 'line 1 is not the record'],
      ['records.jsonl', '{"a":1}', 'cut off'],
      ['origins.jsonl', files.get('origins.jsonl').repeat(2), 'more lines'],
      ['pack.json', filesOf([]).get('pack.json'), 'as many records'],
      ['pack.json', '{}', 'does not describe'],
    ];
    for (const [name, text, fault] of cases)
      expect(await faults(signAnew(new Map([...files, [name, text]])))).toEqual([expect.stringContaining(fault)]);
  });

  it('sees data before, inside and after the archive, and a cut', async () => {
    const junk = Buffer.from('junk');
    for (const zip of [[junk, PACK], [PACK, junk], [PACK, PACK], [PACK.subarray(0, -1)], [PACK.subarray(0, 900)], []])
      expect(await faults(Buffer.concat(zip))).toHaveLength(1);
    expect(await faults(rezip(FILES, { comment: 'junk' }))).toEqual([expect.stringContaining('belongs to no file')]);
    // An entry that only a program reading from the front would see.
    const zip = await rezip([['hidden.txt', 'x'], ...FILES]);
    const [record, next] = [directoryRecord(zip, 'hidden.txt'), directoryRecord(zip, MANIFEST)];
    const unlisted = Buffer.concat([zip.subarray(0, record), zip.subarray(next)]);
    for (const at of [14, 12]) unlisted.writeUInt16LE(NAMES.length, unlisted.length - at);
    expect(await faults(unlisted)).toEqual([`${MANIFEST}: data that belongs to no file comes before it`]);
  });

  it('sees a change to any byte that is sampled from the entries', async () => {
    // Not the version needed to unpack, nor the bits that pad a deflate stream: they change nothing that is unpacked.
    const accepted = [];
    for (let at = 0; at < directoryRecord(PACK, MANIFEST); at += 37) {
      const zip = Buffer.from(PACK);
      zip[at] ^= 0xff;
      const isVersion = [4, 5].some((offset) => PACK.indexOf('PK\x03\x04', at - offset, 'latin1') === at - offset);
      if (!isVersion)
        await verifyBytes(zip).then(
          () => accepted.push(at),
          (error) => expect(error).toBeInstanceOf(PackError),
        );
    }
    expect(accepted).toEqual([]);
  });
});

describe('a hostile zip', () => {
  it.each(['../outside', '/tmp/outsi', 'C:\\outside'])('with the name %s', async (name) => {
    const zip = replaced(await rezip([...FILES, ['0123456789', 'x']]), '0123456789', name);
    expect(await faults(zip)).toEqual([expect.stringMatching(/outsi.*added/)]);
  });

  it('with a link in place of a file', async () => {
    const zip = withFile('report.html', FILES.get('report.html'), { mode: 0o120777 });
    expect(await faults(zip)).toEqual([expect.stringContaining('report.html: not a plain file')]);
  });

  it('with another name in the header than in the directory', async () => {
    const zip = Buffer.from(PACK);
    zip.write('../../.html', zip.indexOf('report.html'));
    expect(await faults(zip)).toEqual([expect.stringContaining('disagree')]);
  });

  it('with overlapping entries', async () => {
    const zip = await rezip(
      [...FILES, ['report.html', FILES.get('report.html')]].map((file) => [...file, { mtime: new Date(0) }]),
    );
    zip.writeUInt32LE(zip.indexOf('report.html') - 30, directoryRecord(zip, 'report.html') + 42);
    expect(await faults(zip)).toEqual(['report.html: it overlaps another entry']);
  });

  it('with millions of entries', async () => {
    const zip = await rezip(FILES, { forceZip64Format: true });
    zip.writeBigUInt64LE(5_000_000n, zip.length - 98 + 32);
    expect(await faults(zip)).toEqual(['it has 5,000,000 entries, and the limit is 100']);
  });

  it('that is a bomb, says so or not', async () => {
    const zip = await withFile('records.jsonl', Buffer.alloc(30e6));
    expect(await faults(zip)).toEqual([expect.stringContaining('limit of 300 times its size')]);
    zip.writeUInt32LE(10, directoryRecord(zip, 'records.jsonl') + 24);
    zip.writeUInt32LE(10, zip.indexOf('records.jsonl') - 30 + 22);
    expect(await faults(zip)).toEqual([
      expect.stringContaining('records.jsonl: changed: its data does not match the size'),
    ]);
  });

  it('with an enormous manifest', async () => {
    expect(await faults(withFile(MANIFEST, Buffer.alloc(5e6)))).toEqual([
      expect.stringContaining('larger than its limit'),
    ]);
  });
});

it('gives no archive, and leaves no file, when writing fails', async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'acs-pack-'));
  const writing = writePack({ ...newSigner(), scratch }, async (write) => {
    await write('records.jsonl', 'x'.repeat(1e6));
    throw new Error('damaged');
  });
  await expect(writing).rejects.toThrow('damaged');
  expect(readdirSync(scratch)).toEqual([]);
  rmdirSync(scratch);
});
