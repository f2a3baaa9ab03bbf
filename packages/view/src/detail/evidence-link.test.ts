import { expect, test } from 'vitest';
import { evidenceLink, templateProblem } from './evidence-link.ts';

const link = (template, reference) => evidenceLink([{ scheme: 'vault', template }], reference)?.href ?? null;
const ITEM = 'https://vault.test/items/{id}/view';

test.each([
  ['vault:ev_77', 'ev_77'],
  ['VAULT:a/b?c#d', 'a%2Fb%3Fc%23d'],
  ['vault://other.test:1@x', '%2F%2Fother.test%3A1%40x'],
  ['vault:%2e%2e', '%252e%252e'],
  ['vault:{ref}$&\n', '%7Bref%7D%24%26%0A'],
  ['vault:v1..2', 'v1..2'],
])('%j stays in its one place', (reference, encoded) => {
  expect(link(ITEM, reference)).toBe(`https://vault.test/items/${encoded}/view`);
});

test.each([
  'vault:..',
  'vault:.',
  'vault:a/../b',
  'vault:..\\b',
  'vault:..;x',
  'vault:\ud83d',
  'vault:',
  'vault',
  'x:1',
])('%j gets no link', (reference) => expect(link(ITEM, reference)).toBeNull());

test('a value cannot complete a dot of the template, and dots in a query are harmless', () => {
  expect(link('https://vault.test/a/.{id}', 'vault:.')).toBeNull();
  expect(link('https://vault.test/?q={ref}', 'vault:..')).toBe('https://vault.test/?q=vault%3A..');
});

test.each(
  `{id} {ref}//h/ javascript:{id} https://{id} https://{id}.h/ https://h{id}/ https://h.{id}/ https://h:{id}/ https://h:8{id}/
   https:///{id} https://h\\{id} https://u:p@h/{id} https://h/%2{id} https://h/../{id} https://h/{value} https://h/ //h/{id}
   https://h:99999/{id}`.split(/\s+/),
)('the template %s is refused', (template) => expect(templateProblem(template)).toEqual(expect.any(String)));

test.each([ITEM, 'http://[::1]:8200/ui/#/a%20b/{ref}'])('the template %s is accepted', (template) =>
  expect(templateProblem(template)).toBeNull(),
);
