import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs } from '../../model/src/testing/fuzz.ts';
import { evidenceLink, templateProblem } from './detail/evidence-link.ts';
import { changeFolds, parseFolds } from './graph/fold-state.ts';

it('under a mutated template that is accepted, no reference changes the host or the shape of the address', () => {
  const pieces = [...'/\\.:@?#%;{}\t', '..', '%2e', '%2f', '{id}', '{ref}', '\ud83d'];
  const templates = mutated(['https://h.test/a/{id}/b', 'http://h.test:1/?q={ref}#{id}'], pieces);
  const shape = ({ origin, username, pathname, searchParams, hash }) => [
    ...[origin, username, pathname.split('/').length],
    ...[searchParams.size, hash === ''],
  ];
  let compared = 0;
  const property = fc.property(templates, mutated(['v:a', 'v:..'], pieces), (template, reference) => {
    if (templateProblem(template) !== null) return;
    const [plain, link] = ['v:a', reference].map((each) => evidenceLink([{ scheme: 'v', template }], each));
    if (link === null) return;
    compared++;
    expect(shape(link)).toEqual(shape(plain));
  });
  fc.assert(property, runs(10_000));
  expect(compared).toBeGreaterThan(500);
});

it('mutated folds take one more change, and keep what could be read of them', () => {
  const added = { first: 'new', last: 'new' };
  const property = fc.property(mutated(['all*o.a.b*c.c-1.d_2', 'o.a.b'], [...'*.oc-\n\ud83d', 'none']), (text) => {
    const { mode, changes } = parseFolds(text);
    expect(parseFolds(changeFolds(text, added, true))).toEqual({
      mode,
      changes: [...changes, { ...added, open: true }],
    });
  });
  fc.assert(property, runs(2000));
});
