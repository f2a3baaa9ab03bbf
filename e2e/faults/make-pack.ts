import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { otlpBatch, span } from '@acs/simulator';
import { it } from 'vitest';
import { unzip } from '../../packages/pack/src/testing/unzip.ts';
import { command } from '../harness/command.ts';
import { folder } from '../harness/folders.ts';
import { serve } from '../harness/server.ts';
import { investigate, newFixture } from './support/fixtures.ts';

it('writes fixtures/pack-N for the pack format N of the built command', async () => {
  const server = await serve();
  await investigate(server);
  const [first] = (await server.api('/cases/default/1')).pins;
  const { id } = await server.api(`/sessions/${first.sessionKey}/report`);
  const attributes = { 'gen_ai.tool.name': 'email.send', 'gen_ai.tool.call.arguments': '{"body":"Grüße, 世界"}' };
  await server.importLines([otlpBatch([span({ name: 'gen_ai.tool.call', session: id, request: 'said', attributes })])]);

  const pack = async (content: string) => {
    const out = join(folder(), 'pack.zip');
    const printed = await command('export', '--data', server.data, '--case', '1', '--content', content, '--out', out);
    return { bytes: readFileSync(out), fingerprint: /Signed by (\w+)/.exec(printed)[1] };
  };
  const [withheld, included] = [await pack('withhold'), await pack('include')];
  const out = newFixture(`pack-${JSON.parse((await unzip(withheld.bytes)).get('pack.json')).formatVersion}`);
  writeFileSync(join(out, 'withheld.zip'), withheld.bytes);
  writeFileSync(join(out, 'included.zip'), included.bytes);
  writeFileSync(join(out, 'fingerprint'), included.fingerprint);
});
