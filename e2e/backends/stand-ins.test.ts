import { demoTraffic } from '@acs/simulator';
import { test } from 'vitest';
import { elasticStandIn } from '../../packages/sources/src/testing/elastic-stand-in.ts';
import { jaegerStandIn } from '../../packages/sources/src/testing/jaeger-stand-in.ts';
import { elasticEvents, elasticSpan } from '../../packages/sources/src/testing/layouts.ts';
import { serve } from '../../packages/sources/src/testing/serve.ts';
import { flatSpans, isOcsf, isOtlp } from '../../packages/sources/src/testing/spans.ts';
import { splunkStandIn } from '../../packages/sources/src/testing/splunk-stand-in.ts';
import { tempoStandIn } from '../../packages/sources/src/testing/tempo-stand-in.ts';
import { THEN } from '../../packages/sources/src/testing/traffic.ts';
import { expectSynced, imported, pulling } from './support/pulling.ts';

// The same comparison as for the real servers, for the services that these tests do not run.

const demo = [...demoTraffic({ now: THEN, sessions: 0 })].filter((line) => isOtlp(line) || isOcsf(line));
const spans = demo.filter(isOtlp);
const events = demo.filter(isOcsf);

test('endurance: Tempo and Splunk stand-ins give what an import gives', async () => {
  const tempo = await serve(tempoStandIn(spans));
  const splunk = await serve(splunkStandIn(events.map((raw, at) => ({ raw, indexedAt: THEN / 1000 + at }))));
  const server = await pulling([
    { type: 'tempo', url: tempo.url, pageSize: 50 },
    { type: 'splunk', url: splunk.url, index: 'soc', pageSize: 50 },
  ]);
  await expectSynced(server, await imported(demo));
});

test('endurance: a Jaeger 2 stand-in gives what an import gives', async () => {
  const { url } = await serve(jaegerStandIn(spans));
  await expectSynced(await pulling([{ type: 'jaeger', url, pageSize: 50 }]), await imported(spans));
});

test('endurance: an Elasticsearch stand-in gives what an import gives', async () => {
  const cluster = elasticStandIn();
  cluster.add('ocsf', events);
  cluster.add('traces-generic.otel-default', flatSpans(spans).map(elasticSpan));
  cluster.add('logs-generic.otel-default', flatSpans(spans).flatMap(elasticEvents));
  const { url } = await serve(cluster.handler);
  const source = { type: 'elasticsearch', url, index: 'ocsf,traces-*', pageSize: 100 };
  await expectSynced(await pulling([source]), await imported(demo));
});
