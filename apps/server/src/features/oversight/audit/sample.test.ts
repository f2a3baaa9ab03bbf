import { hash } from 'node:crypto';
import { otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call } from '../../../testing/open-session.ts';
import { NOON, openAudit } from './testing/open-audit.ts';

/** One session of 90 actions, and ten of one. */
const LINES = Array.from({ length: 100 }, (_, n) =>
  otlpBatch([call({ session: n < 90 ? 'long' : `s${n}`, request: `r${n}`, at: NOON + n })]),
);
const names = ({ items }) => items.map(({ key, step }) => `${key}:${step.id}`);

test('a sample is the actions of lowest digest, whatever the order of arrival', async () => {
  const [first, second] = [await openAudit(LINES), await openAudit(LINES.slice(50).reverse())];
  await second.importLines(LINES.slice(0, 60).reverse());
  const byDigest = names(await first.rows())
    .map((name) => `${hash('sha256', `Q4:${name}`)} ${name}`)
    .sort()
    .map((each) => each.split(' ')[1]);
  for (const { rows } of [first, second])
    expect(names(await rows({ seed: 'Q4', limit: 7 }))).toEqual(byDigest.slice(0, 7));
  const { sample } = await (await first.download({ format: 'json', seed: 'Q4', size: 7 })).json();
  expect(names({ items: sample.actions })).toEqual(byDigest.slice(0, 7));
});

test('it is uniform over actions, not over sessions', async () => {
  const { rows } = await openAudit(LINES);
  let long = 0;
  for (let seed = 0; seed < 40; seed++)
    long += (await rows({ seed, limit: 10 })).items.filter(({ sessionId }) => sessionId.value === 'long').length;
  // 360 are expected, with a standard deviation under 6.
  expect(Math.abs(long - 360)).toBeLessThan(24);
});
