import { expect, it, onTestFinished, vi } from 'vitest';
import * as scan from '../json/scan.ts';
import { Framer } from './framer.ts';

it.each([
  ['lines that each open a value', '{"a":[\n'.repeat(2000), 65536],
  ['a long value that arrives in small pieces', `{"a":"${'x'.repeat(20_000)}"}`, 10],
])('passes over each byte only a few times in %s', (_, text, size) => {
  const { mock, mockRestore } = vi.spyOn(scan, 'scanValue');
  onTestFinished(mockRestore);
  const [framer, bytes] = [new Framer(), Buffer.from(text)];
  const frames = [];
  for (let at = 0; at < bytes.length; at += size) frames.push(...framer.push(bytes.subarray(at, at + size)));
  frames.push(...framer.end());
  expect(frames).toHaveLength(text.trim().split('\n').length);

  const scanned = mock.calls.reduce((sum, [, start], call) => sum + mock.results[call].value.end - start, 0);
  expect(scanned).toBeGreaterThanOrEqual(bytes.length);
  expect(scanned).toBeLessThan(5 * bytes.length);
});
