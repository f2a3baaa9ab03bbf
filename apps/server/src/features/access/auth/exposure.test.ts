import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadConfig } from '../../../platform/config/config.ts';
import { settingsSchema } from '../../../platform/config/settings.ts';
import { tempDirectory } from '../../../testing/test-console.ts';
import { checkExposure } from './exposure.ts';
import { withKeptToken } from './kept-token.ts';

const SECRET = 'secret-'.repeat(5);
const ingest = { name: 'gateway', token: `i${SECRET}` };

it.each([
  ['0.0.0.0', {}],
  ['::', { otlp: { grpcPort: 4317 } }],
  ['127.0.0.1.example', {}],
  ['127.0.0.1', { publicUrl: 'https://acs.example' }],
  ['127.0.0.1', { auth: { ingestTokens: [ingest] } }],
])('allows %s with %j only with an access token, and says how to set one', (host, settings) => {
  expect(() => checkExposure(host, settingsSchema.parse(settings))).toThrow(/auth\.accessToken.*--make-token/);
  checkExposure(host, settingsSchema.parse({ ...settings, auth: { ...settings.auth, accessToken: SECRET } }));
});

it.each(['127.0.0.1', 'localhost', '::1'])('needs no set-up on %s', (host) => {
  expect(() => checkExposure(host, settingsSchema.parse({}))).not.toThrow();
});

it.each([
  [{ auth: { accessToken: 'secret-1' } }, /auth\.accessToken: .*at least 32/],
  [{ auth: { accessToken: '' } }, /auth\.accessToken: .*at least 32/],
  [{ auth: { accessToken: `${SECRET} x` } }, /auth\.accessToken: .*no spaces/],
  [{ auth: { accessToken: ingest.token, ingestTokens: [ingest] } }, /ingestTokens\.0\.token: .*twice/],
  [{ auth: { ingestTokens: [ingest, { ...ingest, token: SECRET }] } }, /ingestTokens\.1\.name: .*twice/],
  [{ auth: { ingestTokens: [{ ...ingest, name: 'import' }] } }, /ingestTokens\.0\.name/],
  [{ auth: { ingestTokens: [{ ...ingest, tenant: 'demo' }] } }, /ingestTokens\.0\.tenant/],
  [{ publicUrl: 'https://acs.example/console' }, /publicUrl: .*no path/],
  [{ publicUrl: 'https://me:secret-1@acs.example' }, /publicUrl/],
  [{ publicUrl: 'acs.example' }, /publicUrl/],
])('names the fault in %j without quoting a secret', async (settings, pattern) => {
  const file = join(tempDirectory(), 'console.yaml');
  writeFileSync(file, JSON.stringify(settings));
  const { message } = await loadConfig(file).catch((error) => error);
  expect(message).toMatch(pattern);
  expect(message).not.toContain('secret-');
});

it('makes a token once, tells it once, and yields to a configured one', async () => {
  const config = { ...settingsSchema.parse({}), data: join(tempDirectory(), 'new') };
  const told = [];
  const token = async (from) =>
    (await withKeptToken(from, async (lines) => told.push(lines.join('')))).auth.accessToken;
  const first = await token(config);
  expect(await token(config)).toBe(first);
  expect(told).toEqual([expect.stringMatching(`Access token: ${first}\n`)]);
  expect(statSync(join(config.data, 'access-token')).mode & 0o777).toBe(0o600);
  expect(await token({ ...config, auth: { ...config.auth, accessToken: SECRET } })).toBe(SECRET);
  expect(await token({ ...config, data: tempDirectory() })).not.toBe(first);

  writeFileSync(join(config.data, 'access-token'), '');
  await expect(token(config)).rejects.toThrow(/at least 32/);
});
