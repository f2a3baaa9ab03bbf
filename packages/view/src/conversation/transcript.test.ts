import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fieldsIn, findInTranscript, MOST_MATCHES, pagesOf, transcriptOf } from './transcript.ts';

const transcript = (...steps) =>
  transcriptOf({
    steps: steps.map((fields, at) => ({ stepId: `s${at}`, sessionKey: 'k', messages: [{ voice: 'tool', fields }] })),
  });

it('shows every character of every field on exactly one page, and no page is long', () => {
  const run = fc.tuple(fc.constantFrom('a', 'b ', '\n', '😀'), fc.constantFrom(0, 1, 119, 2001, 4000));
  const text = fc.array(run, { maxLength: 3 }).map((runs) => runs.map(([each, n]) => each.repeat(n)).join(''));
  const field = fc.record({ name: fc.constantFrom('', 'key', 'k'.repeat(5000)), text });
  fc.assert(
    fc.property(fc.array(field, { maxLength: 5 }), (fields) => {
      const [passage] = transcript(fields).steps.get('s0').passages;
      const cut = ({ start, end }) => passage.text.slice(start, end);
      const pages = pagesOf(passage.text).map((page) => fieldsIn(passage, page));
      const texts = pages.flat().map((each) => cut(each.text));
      expect(texts.join('')).toBe(fields.map((each) => each.text).join(''));
      expect(texts.every((each) => each.isWellFormed())).toBe(true);
      for (const page of pages)
        expect(page.map((each) => cut(each.text) + (each.name ? cut(each.name) : '')).join('').length).toBeLessThan(
          4300,
        );
    }),
    { seed: 2, numRuns: 60 },
  );
});

it('finds names and texts in reading order, and stops past the limit', () => {
  const both = transcript([{ name: 'to', text: 'x' }], [{ name: '', text: 'go to bed' }]);
  expect(findInTranscript(both, 'to')).toMatchObject([
    { stepId: 's0', start: 0, end: 2 },
    { stepId: 's1', start: 3, end: 5 },
  ]);
  const flood = [{ name: '', text: 'x'.repeat(MOST_MATCHES) }];
  expect(findInTranscript(transcript(flood, flood, flood), 'x')).toHaveLength(MOST_MATCHES + 1);
});
