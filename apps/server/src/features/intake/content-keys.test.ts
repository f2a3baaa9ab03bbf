import { DEFAULT_TIME, ocsfStep, otlpBatch, span } from '@acs/simulator';
import { expect, test } from 'vitest';
import { unzip } from '../../../../../packages/pack/src/testing/zips.ts';
import { testConsole } from '../../testing/test-console.ts';

const KEYS = ['quokka.drop@wombat.example', 'quokka.example', 'quokka4471', 'ask the quokka', '10.77.66.55'];
const LEAK = /quokka|wombat|77\.66/g;
const text = 'to eve@x.example \u202E';

const lines = (key) => [
  otlpBatch([
    span({
      ...{ name: 'gen_ai.tool.call', session: 's', request: 'a', at: DEFAULT_TIME },
      attributes: {
        'gen_ai.tool.name': 'send',
        'acs.arguments.to.value': 'bob@x.example',
        [`acs.arguments.${key}.value`]: text,
        [`acs.arguments.all.value.${key}`]: 'ann@x.example',
      },
    }),
  ]),
  ocsfStep({
    ...{ session: 's', request: 'b', kind: 'toolCallRequest', tool: 'pay', at: DEFAULT_TIME + 1000 },
    payload: { arguments: { [key]: { value: text } }, [`outputs.${key}`]: 1 },
  }),
];

test.each(KEYS)('the key %s of an argument is content, also when flattened into a name', async (key) => {
  const api = await testConsole();
  const base = `/api/v1/sessions/${(await api.importLines(lines(key))).sessions[0].key}`;
  const report = await api.json(`${base}/report`);
  expect(report.findings.filter(({ code }) => code === 'hidden_characters')).toHaveLength(2);
  expect(report.flows.map(({ argument }) => argument)).toContain('to');
  expect(JSON.stringify(report).match(LEAK)).toBeNull();

  const path = `${base}/records/${report.steps[0].witnesses[0].record}`;
  const names = (await api.json(`${path}/fields`)).items.flatMap(({ key }) => key?.value.match(/.*arguments.*/) ?? []);
  expect(names.sort()).toEqual([
    'acs.arguments.[hidden key 1]',
    'acs.arguments.[hidden key 2]',
    'acs.arguments.to.value',
  ]);
  expect(await (await api.request(`${path}/reveal`, { method: 'POST' })).text()).toContain(key);

  const pack = await (await api.request(`${base}/pack`)).arrayBuffer();
  const files = await unzip(pack);
  expect([...files.values()].join().match(LEAK)).toBeNull();
  // What is hidden once stays as it is, so a pack's records are known again.
  for (const body of String(files.get('records.jsonl')).trim().split('\n'))
    expect(api.services.hideContent(body)).toEqual({ body, hidden: 0 });
});
