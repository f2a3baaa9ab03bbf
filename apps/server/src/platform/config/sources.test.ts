import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempDirectory } from '../../testing/test-console.ts';
import { loadConfig } from './config.ts';

function load(sources, folder = tempDirectory()) {
  writeFileSync(join(folder, 'console.yaml'), `sources:\n${sources.map((source) => `  - { ${source} }\n`).join('')}`);
  return loadConfig(join(folder, 'console.yaml'), { SIEM_AUTH: 'Basic marker' });
}

const JAEGER = 'name: traces, type: jaeger, url: "http://127.0.0.1:16686"';

it('reads sources, with defaults, variables and paths from the file', async () => {
  const folder = tempDirectory();
  const { sources } = await load(
    [
      `${JAEGER}, lookback: 7d, interval: 30s, caFile: ca.pem`,
      `name: siem, type: opensearch, url: "https://siem.example:9200", index: "ocsf-*", tenant: emea, headers: { Authorization: "\${SIEM_AUTH}" }`,
      'name: files, type: directory, path: in, party: guardian',
    ],
    folder,
  );
  expect(sources).toMatchObject([
    { tenant: 'default', lookback: 604_800_000, interval: 30_000, overlap: 120_000, caFile: join(folder, 'ca.pem') },
    { tenant: 'emea', headers: { Authorization: 'Basic marker' }, recheck: [900_000, 7_200_000, 86_400_000] },
    { path: join(folder, 'in'), party: 'guardian' },
  ]);
});

it.each([
  [[JAEGER, JAEGER], /sources\.1\.name: another source has this name/],
  [['name: x, type: zipkin'], /sources\.0\.type: .*jaeger/],
  [[`${JAEGER}, lookback: 7`], /sources\.0\.lookback: expected a duration/],
  [[`${JAEGER}, intervall: 1s`], /sources\.0: .*intervall/],
  [[`${JAEGER}, tenant: demo`], /sources\.0\.tenant: /],
  [['name: import, type: directory, path: in'], /sources\.0\.name: /],
  [['name: x, type: directory'], /sources\.0\.path: /],
  [['name: x, type: jaeger, url: "ftp://user:marker@host"'], /^(?!.*marker).*sources\.0\.url: /],
])('names the key at fault in %j', async (sources, message) => {
  await expect(load(sources)).rejects.toThrow(message);
});
