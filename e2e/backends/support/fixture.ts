import { createPrivateKey } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { folder } from '../../harness/folders.ts';
import type { OpenSearch } from '../../harness/opensearch.ts';
import { configured } from '../../harness/server.ts';

export const PREFIX = 'fixture';

/** The store opens only with the key that signed its log. This one's seed is 32 zeros, so that no key file is kept. */
const KEY = createPrivateKey({
  key: Buffer.from(`302e020100300506032b657004220420${'00'.repeat(32)}`, 'hex'),
  ...{ format: 'der', type: 'pkcs8' },
}).export({ type: 'pkcs8', format: 'pem' });

export function fixtureSettings({ url }: OpenSearch) {
  const home = folder();
  const [signingKeyFile, checkpointFile] = [join(home, 'key.pem'), join(home, 'checkpoint')];
  writeFileSync(signingKeyFile, KEY);
  const store = { type: 'opensearch', url, prefix: PREFIX };
  return { checkpointFile, flags: configured({ store, signingKeyFile, accessLog: { checkpointFile } }) };
}

/** Every index as OpenSearch itself gives it, with no reader of ours in between. */
export async function dumpIndices({ send }: OpenSearch) {
  await send('POST', `/${PREFIX}-*/_refresh`);
  const indices = await send('GET', `/${PREFIX}-*`);
  for (const [name, index] of Object.entries(indices)) {
    const { uuid, creation_date, provided_name, version, ...chosen } = index.settings.index;
    const { hits } = await send('GET', `/${name}/_search?size=10000&version=true`);
    expect(hits.hits).toHaveLength(hits.total.value);
    const documents = hits.hits.map(({ _id, _version, _source }) => ({ _id, _version, _source }));
    indices[name] = { ...index, settings: chosen, documents };
  }
  return indices;
}

/** With each document's version, since the store's revision is one. */
export async function restoreIndices({ send }: OpenSearch, indices) {
  for (const [name, { documents, ...index }] of Object.entries(indices)) {
    await send('PUT', `/${name}`, JSON.stringify(index));
    const lines = documents.flatMap(({ _id, _version, _source }) => [
      { index: { _id, version: _version, version_type: 'external' } },
      _source,
    ]);
    const body = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    expect((await send('POST', `/${name}/_bulk?refresh=true`, body)).errors).toBe(false);
  }
}

export const documentsOf = (indices, name) => indices[`${PREFIX}-${name}-1`].documents;
