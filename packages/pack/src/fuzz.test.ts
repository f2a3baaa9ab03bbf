import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../model/src/testing/fuzz.ts';
import { PackError } from './problem.ts';
import { filesOf, signAnew, verifyBytes } from './testing/zips.ts';

const BODIES = ['{"a":1}', '{"b":"é"}'];
const FILES = filesOf(BODIES);
const PACK = await signAnew(FILES);

/** Its records, or `null` if it is refused in the reader's own words. Any other error fails the test. */
async function recordsOf(zip) {
  try {
    const bodies = [];
    for await (const { body } of (await verifyBytes(zip)).records()) bodies.push(body);
    return bodies;
  } catch (error) {
    if (error instanceof PackError) return null;
    throw error;
  }
}

it('a pack with a mutated zip directory is refused, or gives the same records', async () => {
  const offset = fc.noBias(fc.integer({ min: PACK.indexOf('PK\x01\x02'), max: PACK.length - 1 }));
  const edits = fc.array(fc.tuple(offset, fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const zip = Buffer.from(PACK);
    for (const [at, byte] of changes) zip[at] = byte;
    expect([null, BODIES]).toContainEqual(await recordsOf(zip));
  });
  await fc.assert(property, runs(200));
});

it('so is a pack whose files were mutated and then signed', async () => {
  const piece = fc.constantFrom(...'{}[]",:\\\n\r0-\0', '', 'null', '1e999', '"__proto__":0,');
  const edit = fc.tuple(fc.constantFrom(...FILES), fc.noBias(fc.nat()), fc.nat(3), piece);
  const property = fc.asyncProperty(edit, async ([[name, text], place, cut, insert]) => {
    const at = place % text.length;
    const files = new Map(FILES).set(name, text.slice(0, at) + insert + text.slice(at + cut));
    expect([null, BODIES]).toContainEqual(await recordsOf(await signAnew(files)));
  });
  await fc.assert(property, runs(100));
});
