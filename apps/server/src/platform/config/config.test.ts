import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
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
  ['port:', /port: it has no value/],
  ['otlp: { grpcPort: true }', /otlp.grpcPort: .*expected number/],
  ['port:\u00a01\ndata: in', /line 1: it holds a no-break space/],
  ['capture: { contentFields: [ticket.text\u00a0] }', /contentFields.0: it starts or ends with a no-break/],
  ['data: ~', /data: it has no value/],
  ['data: ~ana/acs', /data: only ~\/ is read/],
  [`port: \${EMPTY}`, /port: the environment variable EMPTY is empty/],
  [`data: \${constructor}`, /variable constructor is not set/],
  ['data: !env TOKEN', /line 1: put a value that starts with ! in quotes/],
  ['capture: { contentFields: [“ticket.text”] }', /contentFields.0: it is in curly quotes/],
  [Buffer.from('# Büro\ndata: Büro', 'latin1'), /data: it is not UTF-8/],
  [Buffer.from('# no mark\nport: 1', 'utf16le'), /is not text in UTF-8/],
])('names the fault in %j', async (text, message) => {
  await expect(loadConfig(file(text), { EMPTY: '' })).rejects.toThrow(message);
});

const TOKEN = 'marker'.repeat(6);
const LINES = ['# The console', 'auth:', `  accessToken: ${TOKEN} # rotate yearly`, 'port: 1', ''];
const utf16 = Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le');

it.each([
  ['CR', LINES.join('\r')],
  ['NEL', LINES.join('\u0085')],
  ['line separators', LINES.join('\u2028')],
  ['UTF-16', utf16],
  ['UTF-16, big end first', Buffer.from(utf16).swap16()],
  ['Latin-1 in a comment', Buffer.from(`# Büro\n${LINES.join('\n')}`, 'latin1')],
])('reads every key of a file with %s', async (_, text) => {
  expect(await loadConfig(file(text))).toMatchObject({ auth: { accessToken: TOKEN }, port: 1 });
});

const withPassword = (password, env = {}) =>
  loadConfig(
    file(
      JSON.stringify({
        sources: [{ name: 'a', type: 'jaeger', url: 'http://127.0.0.1:1', basicAuth: { username: 'u', password } }],
      }),
    ),
    env,
  );

it.each([
  '$MARKER',
  '$marker',
  'Bearer $MARKER',
  'a$marker_set',
  '$MARKER/acs',
  `\${MARKER:-x}`,
  `\${env:MARKER}`,
  `\${ MARKER }`,
  `\${MARKER`,
  `\${{ secrets.MARKER }}`,
  '{{ marker }}',
  '$(cat marker)',
  '$env:marker',
  '`cat marker`',
  '%MARKER%',
])('refuses %s, which is meant as a variable, and does not quote it', async (text) => {
  await expect(withPassword(text, { marker_set: 'x' })).rejects.toThrow(
    /^(?!.*marker)sources.0.basicAuth.password: write an environment variable as \$\{NAME\}/i,
  );
});

it('keeps text that only has such signs in it, and any text from a variable', async () => {
  const read = async (...given) => (await withPassword(...given)).sources[0].basicAuth.password;
  for (const text of ['pa$$w0rd', 'Pa$SWORD', '5$', '%C3%A9', '100% of 5%', '{a}']) expect(await read(text)).toBe(text);
  expect(await read(`\${A}`, { A: '$MARKER' })).toBe('$MARKER');
});

it('reads ~ as the home folder in every path, unless a folder of that name is in use', async () => {
  const source = { type: 'jaeger', url: 'http://127.0.0.1:1' };
  const path = file(
    JSON.stringify({
      data: '~/data',
      signingKeyFile: '~/key',
      accessLog: { checkpointFile: '~/checkpoint' },
      store: { type: 'opensearch', url: source.url, caFile: '~/ca' },
      sources: [
        { name: 'a', type: 'directory', path: '~' },
        { name: 'b', ...source, caFile: '~/ca' },
      ],
    }),
  );
  const home = (name = '') => join(homedir(), name);
  expect(await loadConfig(path)).toMatchObject({
    data: home('data'),
    signingKeyFile: home('key'),
    accessLog: { checkpointFile: home('checkpoint') },
    store: { caFile: home('ca') },
    sources: [{ path: home() }, { caFile: home('ca') }],
  });
  mkdirSync(join(dirname(path), '~/data'), { recursive: true });
  await expect(loadConfig(path)).rejects.toThrow(/but there is also .*~/);
});
