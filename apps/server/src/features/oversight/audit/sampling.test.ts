import { otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call } from '../../../testing/open-session.ts';
import { openAudit } from './testing/open-audit.ts';

const jaeger = (type, param) => ({ attributes: { 'sampler.type': type, 'sampler.param': param } });

const CASES = [
  [{ traceState: 'ot=th:c' }, 'threshold'],
  [{ traceState: 'other=1, ot=rv:6e6d1a75832a2f;th:08' }, 'threshold'],
  [{ attributes: { 'w3c.tracestate': 'ot=th:8' } }, 'threshold'],
  [{ traceState: 'ot=p:8;r:62' }, 'p_value'],
  [jaeger('probabilistic', 0.001), 'jaeger'],
  [jaeger('ratelimiting', 2), 'jaeger'],
  [{ flags: 0x102 }, 'flag'],
  [{ traceState: 'ot=th:0' }, undefined],
  [{ traceState: 'ot=p:0;r:3' }, undefined],
  [{ traceState: 'not=th:c' }, undefined],
  [jaeger('const', true), undefined],
  [jaeger('probabilistic', 1), undefined],
  [{ flags: 0x101 }, undefined],
  [{ flags: 0x100 }, undefined],
];

test('a span shows sampling only if its sampler drops some', async () => {
  const spans = CASES.map(([{ attributes, ...fields }], n) => {
    const wire = call({ service: `${n}`, request: `${n}`, attributes });
    return { ...wire, json: { ...wire.json, ...fields } };
  });
  const { audit, download } = await openAudit([otlpBatch(spans)]);
  const signs = new Map((await audit()).sampled.items.map(({ emitter, sign }) => [Number(emitter.value), sign]));
  expect(CASES.map(([given], n) => [given, signs.get(n)])).toEqual(CASES);
  expect(await (await download()).text()).toContain('<bdi>0</bdi> shows a sampling threshold in tracestate on 1 step');
});
