import { decisionEvent, failureEvent, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { stepListSchema } from '../schemas/step-list.ts';

const T = Date.UTC(2026, 0, 15);
const call = (service, request, at, durationMs, verdict, ...events) =>
  span({
    service,
    name: 'gen_ai.tool.call',
    session: 's',
    request,
    at: T + at,
    durationMs,
    attributes: { 'gen_ai.tool.name': request },
    events: [...(verdict ? [decisionEvent({ verdict })] : []), ...events],
  });

async function listOf(...spans) {
  const { importLines, json } = await testConsole();
  const { sessions } = await importLines([otlpBatch(spans)]);
  return (query = '') => json(`/api/v1/sessions/${sessions[0].key}/list?${query}`);
}
const tools = ({ rows }) => rows.map(({ name }) => name.subject.value).join(' ');

it("keeps each party's own times, marks the timeout from the agent's start, and measures skew without correcting it", async () => {
  const timeout = failureEvent({ class: 'timeout', posture: 'fail_open', timeoutMs: 1500 }, 'observed_agent');
  const list = await (
    await listOf(
      call('an-agent', 'late', 0, 1500, null, timeout),
      call('a-guardian', 'late', 10, 2070, 'deny'),
      call('an-agent', 'skewed', 9000, 20, 'allow'),
      call('a-guardian', 'skewed', 4000, 10, 'allow'),
    )
  )();
  expect(stepListSchema.parse(list)).toEqual(list);
  expect(list.originUnixNano).toBe(`${T}000000`);
  expect(list.rows.map(({ timing }) => timing)).toEqual([
    {
      bars: [
        { track: 'guardian', from: 10, to: 2080 },
        { track: 'agent', from: 0, to: 1500 },
      ],
      timeout: { at: 1500, ms: 1500 },
      skewMs: null,
      stray: null,
    },
    {
      bars: [
        { track: 'guardian', from: 4000, to: 4010 },
        { track: 'agent', from: 9000, to: 9020 },
      ],
      timeout: null,
      skewMs: -5000,
      stray: null,
    },
  ]);
  expect(list.overview).toMatchObject({ extent: { from: 0, to: 9020 }, skew: { steps: 1, worstMs: -5000 } });
  const [agent] = list.overview.tracks;
  expect([agent.track, agent.slots[0], agent.slots[120], agent.slots.at(-1)]).toEqual([
    'agent',
    'critical',
    null,
    'active',
  ]);
});

it('sorts, filters, pages and locates a step', async () => {
  const untimed = call('a-guardian', 'untimed', 0, 1, 'allow');
  Object.assign(untimed.json, { startTimeUnixNano: undefined, endTimeUnixNano: undefined, events: [] });
  const list = await listOf(
    call('a-guardian', 'b', 0, 5, 'allow'),
    call('a-guardian', 'c', 100, 50, 'deny'),
    call('a-guardian', 'a', 200, 9, 'ask'),
    untimed,
  );
  expect(tools(await list())).toBe('b c a untimed');
  expect(tools(await list('sort=step'))).toBe('a b c untimed');
  expect(tools(await list('sort=verdict'))).toBe('c a b untimed');
  expect(tools(await list('sort=duration'))).toBe('b a c untimed');
  expect(tools(await list('sort=duration&order=desc'))).toBe('c a b untimed');
  expect(tools(await list('only=findings&offset=1&count=1'))).toBe('a');

  const [first, denied] = (await list()).rows.map(({ name }) => name.id);
  const zoomed = await list(`t0=120&t1=130&step=${denied}`);
  expect([tools(zoomed), zoomed]).toMatchObject([
    'c untimed',
    { total: 2, outsidePeriod: 2, selectedIndex: 0, overview: { untimed: 1 } },
  ]);
  expect(await list(`t0=120&step=${first}`)).toMatchObject({ selectedIndex: null, selectedExtent: { from: 0, to: 5 } });
});

it('keeps times in 2001 and 2099 off the axis, and still lists and counts their steps', async () => {
  const [past, future] = [2001, 2099].map((year) => Date.UTC(year, 0) - T);
  const ask = await listOf(
    call('a-guardian', 'past', past, 10, 'deny'),
    call('a-guardian', 'a', 0, 10, 'allow'),
    call('a-guardian', 'endless', 500, future - 500, 'allow'),
    call('a-guardian', 'b', 1000, 10, 'allow'),
  );
  const { overview, originUnixNano, rows } = await ask();
  expect(overview).toMatchObject({ extent: { from: 0, to: 1010 }, strays: 2, untimed: 0 });
  expect(originUnixNano).toBe(`${T}000000`);
  expect(rows.map(({ timing }) => timing.stray && timing.stray / 1e6 - T)).toEqual([past, null, future, null]);
  expect(tools(await ask('t0=900&t1=1100'))).toBe('past b');
});
