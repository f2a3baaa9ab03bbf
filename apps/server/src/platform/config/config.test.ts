import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { tempDirectory } from '../../testing/test-console.ts';
import { loadConfig } from './config.ts';

function file(text) {
  const path = join(tempDirectory(), 'console.yaml');
  writeFileSync(path, text);
  return path;
}

it('has defaults for an empty file', async () => {
  expect(await loadConfig(file('# nothing yet\n'))).toMatchObject({ host: '127.0.0.1', port: 8420 });
});

it('fills in variables as text, and takes paths from the file', async () => {
  const path = file(`\ufeffport: \${PORT}\r\ndata: "in/\${NAME}"\r\n`);
  expect(await loadConfig(path, { PORT: '9000', NAME: 'a: b #$&' })).toMatchObject({
    port: 9000,
    data: join(dirname(path), 'in/a: b #$&'),
  });
});

it.each([
  ['prot: 1', /prot/],
  ['port: many', /port: /],
  [`data: \${ABSENT}`, /data: the environment variable ABSENT is not set/],
  ['port: 1\nhost: "marker: [', /not valid YAML at line 2 \(\w+\)\.$/],
  ['port: 1\nauth: { accessToken: *marker }', /at line 2: put a value that starts with \* in quotes\.$/],
  ['sources: &a [*a]', /not valid YAML at line 1/],
  ['auth: { accessToken:marker }', /auth: unknown key accessToken…$/],
])('names the fault in %j', async (text, message) => {
  await expect(loadConfig(file(text), {})).rejects.toThrow(message);
});
