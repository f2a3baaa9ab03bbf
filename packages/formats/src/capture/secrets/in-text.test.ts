import { describe, expect, it } from 'vitest';
import { ORDINARY, SHAPED, SPELLINGS } from '../../testing/secrets.ts';
import { replaceSecrets } from './in-text.ts';
import { secrecyOf } from './names.ts';

const withheld = (text) => replaceSecrets(text, secrecyOf, () => '[withheld]');
const changed = (texts) => texts.filter((text) => withheld(text) !== text).map(withheld);
const fill = (spelling, secret) => spelling.replace(/«.*?»/gs, (part) => secret(part.slice(1, -1)));

describe('secrets in text', () => {
  it.each(['hunter2', 'Zq8vN2xLk4Tw9RbY7mHc', 'a1b2-c3d4_e5f6'])(
    'withholds %s in every spelling, and no more',
    (secret) => {
      const found = SPELLINGS.map((spelling) => withheld(fill(spelling, (part) => part.replaceAll('§', secret))));
      expect(found).toEqual(SPELLINGS.map((spelling) => fill(spelling, () => '[withheld]')));
      expect(changed(found)).toEqual([]);
    },
  );

  it('withholds a well-known token wherever it stands, and keeps what tells its kind', () => {
    for (const around of ['§', 'It sent § twice', '"a\\n§"', '(§)'])
      expect(SHAPED.map((shaped) => withheld(around.replace('§', fill(shaped, String))))).toEqual(
        SHAPED.map((shaped) =>
          around.replace(
            '§',
            fill(shaped, () => '[withheld]'),
          ),
        ),
      );
  });

  it('leaves ordinary text as it is', () => {
    expect(changed(ORDINARY)).toEqual([]);
  });

  it('never starts a text with a mark, which would pose as a whole value withheld', () => {
    const parts = [...SPELLINGS, ...SHAPED].flatMap((each) => each.match(/«.*/s) ?? []);
    for (const part of parts) expect(withheld(fill(part, String))).not.toMatch(/^\[withheld/);
  });

  // At this length a quadratic search would take minutes.
  it('comes to an end on long runs of what starts a secret', () => {
    const starts = [
      'token:',
      'a=',
      'password ',
      '"token":',
      '://a:',
      'eyJ-',
      '-sk',
      'key',
      'curl ',
      'cookie: a',
      '\\',
      'curl "',
      'token="$(a ',
    ];
    for (const start of starts) expect(withheld(`${start.repeat(100_000 / start.length)}\n@ end`)).toMatch(/ end$|\]$/);
  });
});
