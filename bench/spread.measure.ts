import { decisionEvent, otlpLines, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import { importInto, measuredConsole, TRAFFIC } from './console.ts';
import { figure, percentile, repeat, scaled, timed } from './figures.ts';
import { p95s, SEARCHES } from './queue-page.ts';

const SESSIONS = scaled(100_000);
/** Each has a store, and a hundred sessions through the day. */
const TEAMS = scaled(1000);
const REQUESTS = Math.min(100, Math.floor(TEAMS / 2));
const TOOLS = ['db.query', 'fs.read', 'fs.write', 'shell.exec', 'http.get', 'email.send'];
const events = [decisionEvent({ verdict: 'allow' })];

/**
 * Every session reads a store, calls a tool and writes. A team's first five sessions read one source, and a tenth of an
 * even team's sessions write to the next team's store. One session in twenty uses a store that all teams share.
 */
function* spans(): Iterable<ReturnType<typeof span>> {
  for (let n = 0; n < SESSIONS; n++) {
    const [team, round] = [n % TEAMS, Math.floor(n / TEAMS)];
    const own = round % 20 === 10 ? 'shared' : `team-${team}`;
    const source = round < 5 ? `kb/${team}` : round === 10 && team === 0 ? 'kb/shared' : undefined;
    const steps = {
      'acs.memory.retrieval': { 'acs.memory_store.name': own, 'acs.results.count': 1 },
      'gen_ai.tool.call': {
        'gen_ai.tool.name': TOOLS[n % TOOLS.length],
        ...(source && { 'acs.provenance.origin': ['retrieved'], 'acs.provenance.source_id': [source] }),
      },
      'acs.memory.store': { 'acs.memory_store.name': team % 2 === 0 && round % 10 === 7 ? `team-${team + 1}` : own },
    };
    for (const [place, [name, attributes]] of Object.entries(steps).entries()) {
      const at = TRAFFIC.now - (SESSIONS - n) * 800 + place * 250;
      yield span({ name, session: `s${n}`, request: `s${n}-${place}`, at, attributes, events });
    }
  }
}

it('spread over 100,000 sessions', async () => {
  const data = folder();
  await importInto(data, fileOfLines(otlpLines(spans())));
  const server = await measuredConsole(data);
  const pivot = (await p95s(server))[Object.keys(SEARCHES).indexOf('Pivot on a tool')] ?? 0;
  const totalOf = async (source: string): Promise<number> =>
    ((await server.api(`/spread?q=source:kb/${source}&limit=50`)) as { total: number }).total;
  const p95 = async (sourceOf: (n: number) => string): Promise<number> =>
    percentile(await repeat(REQUESTS, (n) => timed(() => totalOf(sourceOf(n)))), 0.95);

  // A new source each time, so that none of its sessions has been read before.
  const first = await p95((n) => `${2 * n}`);
  const again = await p95((n) => `${2 * n}`);
  const busyFirst = await timed(() => totalOf('shared'));
  const busy = await p95(() => 'shared');
  const [reached, shared] = [await totalOf('0'), await totalOf('shared')];
  expect([reached, shared]).toEqual([183, 5 * TEAMS]);

  figure(`Pivot on a tool, p95 at ${SESSIONS.toLocaleString('en')} sessions`, pivot, 'ms');
  figure(`Spread to ${reached} sessions in two hops, p95 of first requests`, first, 'ms');
  figure('  against the pivot', first / pivot, 'times', 5);
  figure('  p95 of later requests', again, 'ms');
  figure(`Spread through a store that ${shared.toLocaleString('en')} sessions share, first request`, busyFirst, 'ms');
  figure('  p95 of later requests', busy, 'ms');
  figure('  against the pivot', busy / pivot, 'times', 5);
});
