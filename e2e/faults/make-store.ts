import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { it } from 'vitest';
import { command } from '../harness/command.ts';
import { serve } from '../harness/server.ts';
import { investigate, newFixture } from './support/fixtures.ts';
import { versionOf, withDatabase } from './support/store.ts';

it('writes fixtures/store-N for the format version N of the built command', async () => {
  const server = await serve();
  await investigate(server);
  await server.stop();
  const { data } = server;

  // Read with plain SQL, so that the test compares the store's own readers with something that they did not write.
  const contents = {
    ...withDatabase(data, (db) => ({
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
    })),
    publicKey: await command('log', 'key', '--data', data),
    checkpoint: await command('log', 'checkpoint', '--data', data),
  };

  const out = newFixture(`store-${versionOf(data)}`);
  writeFileSync(join(out, 'contents.json.gz'), gzipSync(JSON.stringify(contents)));
  // Not signing-key.pem: no private key belongs in the repository.
  for (const name of ['store.sqlite', 'access-log.sqlite', 'access-log.checkpoint'])
    writeFileSync(join(out, `${name}.gz`), gzipSync(readFileSync(join(data, name)), { level: 9 }));
});
