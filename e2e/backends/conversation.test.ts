import { conversation, otlpLines } from '@acs/simulator';
import { expect, test } from 'vitest';
import { fileOf } from '../harness/folders.ts';
import { newSigningKey } from '../harness/keys.ts';
import { sharedOpenSearch } from '../harness/opensearch.ts';
import { configured, serve } from '../harness/server.ts';

const openSearch = await sharedOpenSearch();

test("endurance: one replica reveals the conversation that another took in, and both see the log's entry", async () => {
  const store = { type: 'opensearch', url: openSearch.url, prefix: 'conversation', shards: 1, replicas: 0 };
  const signingKeyFile = fileOf(newSigningKey(), 'key.pem');
  const flags = configured({ store, signingKeyFile, accessLog: { checkpointFile: 'checkpoint' } });
  const [first, second] = await Promise.all([serve({ flags }), serve({ flags })]);
  const turns = [{ prompt: 'Look.', calls: [{ tool: 'look', result: 'Seen.' }], answer: 'Done.' }];
  const { sessions } = await first.importLines([...otlpLines(conversation({ id: 'chat', turns }))]);

  const { steps } = await second.api(`/sessions/${sessions[0].key}/conversation/reveal`, 'POST');
  const texts = steps.flatMap(({ messages }) => messages.flatMap(({ fields }) => fields.map(({ text }) => text)));
  expect(texts).toEqual(['Look.', '{}', 'Seen.', 'Done.']);
  for (const replica of [first, second])
    await expect
      .poll(async () => (await replica.api('/access-log?action=reveal')).items, { timeout: 10_000 })
      .toMatchObject([{ operation: 'POST /sessions/{key}/conversation/reveal' }]);
});
