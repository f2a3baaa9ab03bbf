import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs } from '../../../../../packages/model/src/testing/fuzz.ts';
import { tempDirectory } from '../../testing/test-console.ts';
import { UserError } from '../errors.ts';
import { loadConfig } from './config.ts';

const SECRET = 'MARKER'.repeat(6);
const SEED = `port: \${PORT}
publicUrl: https://acs.example.com
auth:
  accessToken: ${SECRET}
retention: { maxAge: 90d }
evidenceLinks: [{ scheme: vault, template: "https://vault.example.com/{id}" }]
sources:
  - { name: traces, type: jaeger, url: "http://127.0.0.1:1", interval: 30s }
`;
const PIECES = [...'*&!|>{}[]:,"#-?%@ \t\n0', ' *', ' &a ', ' *a', ' !!binary ', '<<: ', '__proto__', '\n---\n'];

it('a mutated configuration is read, or refused in words that do not hold its secret', async () => {
  const path = join(tempDirectory(), 'console.yaml');
  const load = (text) => {
    writeFileSync(path, text);
    return loadConfig(path, { PORT: '1' });
  };
  expect(await load(SEED)).toMatchObject({ port: 1 });
  const property = fc.asyncProperty(mutated([SEED], PIECES), (text) =>
    load(text).then(
      () => true,
      (error) => {
        expect(error).toBeInstanceOf(UserError);
        expect(error.message).not.toContain(SECRET);
      },
    ),
  );
  await fc.assert(property, runs(1000));
});
