// Writes fixtures/store-N for the format version N of the built command. A released version's is never made again.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';

const here = fileURLToPath(new URL('.', import.meta.url));
const bin = resolve(here, '..', process.env.ACS_CONSOLE_BIN ?? 'dist/cli.js');
const data = mkdtempSync(join(tmpdir(), 'acs-store-'));
process.on('exit', () => rmSync(data, { recursive: true, force: true }));

/** @param {string[]} args @returns {Buffer} */
const command = (...args) => execFileSync(process.execPath, [bin, ...args], { maxBuffer: 1 << 28 });

/** @param {string} url @returns {Promise<void>} */
async function work(url) {
  const call = async (method, path, body) => {
    const isFile = Buffer.isBuffer(body);
    const headers = { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  };
  const day = String(command('simulate', '--sessions', '1', '--until', '2026-01-15T00:00:00Z')).split('\n');
  const firstOf = (key, count) => day.filter((line) => line.startsWith(`{"${key}"`)).slice(0, count);
  const lines = [...firstOf('resourceSpans', 10), ...firstOf('class_uid', 40), ...firstOf('trace_id', 20)];
  const traffic = Buffer.from(lines.join('\n'));
  await call('POST', '/imports?name=simulated.jsonl', traffic);
  const [first, second] = (await call('GET', '/sessions')).items;
  const target = ({ key, revision, recordCount }) => ({ key, revision, recordCount, statusVersion: 0, owner: null });
  await call('POST', '/triage', { sessions: [target(first)], status: { to: 'in_progress' }, owner: 'On call' });
  const closed = { to: 'closed', classification: 'false_positive', note: 'A planned drill.' };
  await call('POST', '/triage', { sessions: [target(second)], status: closed });
  const stepId = (await call('GET', `/sessions/${first.key}/report`)).steps[0].id;
  await call('POST', '/cases', {
    title: 'Simulated incident',
    add: [first.key],
    pin: { sessionKey: first.key, stepId },
  });
  await call('PATCH', '/cases/default/1', { hold: true });
  await call('POST', `/notes?key=${first.key}`, { text: 'It starts here.', step: stepId });
  await call('POST', '/notes?tenant=default&number=1', { text: 'Held for review.' });
  await call('POST', '/views', { name: 'Denies', q: 'verdict:deny' });
}

const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', data], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const closed = once(server, 'close');
try {
  for await (const line of createInterface(server.stdout)) {
    await work(line.split(' ').at(-1));
    break;
  }
} finally {
  server.stdout.resume();
  server.kill();
  await closed;
}

// Read with plain SQL, so that the test compares the store's own readers with something that they did not write.
const db = new Database(join(data, 'store.sqlite'));
const out = join(here, 'fixtures', `store-${db.pragma('user_version', { simple: true })}`);
const contents = {
  records: db
    .prepare(
      `SELECT sessions.key, lower(hex(substr(sha256s, 32 * line.key + 1, 32))) AS sha256, line.value AS line
       FROM evidence_blocks JOIN sessions ON sessions.pk = session, json_each(lines) AS line`,
    )
    .all(),
  work: db
    .prepare('SELECT * FROM work')
    .all()
    .map((row) => ({ ...row, id: JSON.parse(`"${row.id}"`), value: JSON.parse(row.value) })),
  publicKey: String(command('log', 'key', '--data', data)),
  checkpoint: String(command('log', 'checkpoint', '--data', data)),
};
db.close();

mkdirSync(out, { recursive: true });
writeFileSync(join(out, 'contents.json.gz'), gzipSync(JSON.stringify(contents)));
// Not signing-key.pem: no private key belongs in the repository.
for (const name of ['store.sqlite', 'access-log.sqlite', 'access-log.checkpoint'])
  writeFileSync(join(out, `${name}.gz`), gzipSync(readFileSync(join(data, name)), { level: 9 }));
console.log(`${contents.records.length} records and ${contents.work.length} work documents are in ${out}`);
