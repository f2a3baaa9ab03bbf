import { decisionEvent, longSession, manySubagents, mutualSubagents, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { testConsole } from '../testing/test-console.ts';
import { rowsSchema } from './graph-schemas.ts';

async function open(lines, id) {
  const server = await testConsole();
  await server.importLines(lines);
  const { key } = (await server.json('/api/v1/sessions')).items.find((item) => item.id === id);
  const path = `/api/v1/sessions/${key}/rows`;
  return { ...server, key, path, rows: (query = '') => server.json(`${path}?${query}`) };
}

it('opens on the worst finding, and pages through every row once', async () => {
  const { rows } = await open(longSession('long', 450), 'long');
  const opening = await rows();
  expect(rowsSchema.parse(opening)).toEqual(opening);
  expect([opening.extent.rows, opening.cards.length]).toEqual([450, 128]);
  expect(opening.cards.at(-1)).toMatchObject({ stepId: opening.openingStepId, verdict: 'deny', severity: 'high' });
  expect(opening.selection.row).toBe(449);

  const pages = await Promise.all([0, 200, 400].map((from) => rows(`from=${from}&count=200`)));
  expect(pages.flatMap(({ cards }) => cards.map((card) => card.row))).toEqual([...Array(450).keys()]);
  expect(pages[1].top).toBe(pages[0].bottom);
});

it("holds subagents' steps under their own sessions' keys", async () => {
  const { rows, key } = await open(manySubagents('parent', 3), 'parent');
  const { cards, edges, lanes } = await rows();
  expect([cards.length, cards.filter((card) => card.sessionKey === key).length, lanes.length]).toEqual([15, 6, 4]);
  // The first start is selected, so its edge to its stop is drawn too.
  expect(edges.map((edge) => edge.role).join(' ')).toBe('spawns returns spawns returns spawns returns ends');
});

it('shows both edges of two sessions that name each other', async () => {
  const { rows } = await open(mutualSubagents('a', 'b'), 'a');
  const { cards, edges } = await rows();
  expect([cards.length, edges.map((edge) => edge.role)]).toEqual([4, ['spawns', 'spawns']]);
});

it('follows evidence that arrives later', async () => {
  const { rows, importLines } = await open(longSession('live', 3), 'live');
  expect((await rows()).extent.rows).toBe(3);
  const events = [decisionEvent({ verdict: 'allow' })];
  await importLines([otlpBatch([span({ session: 'live', request: 'later', name: 'acs.message.user', events })])]);
  expect((await rows()).extent.rows).toBe(4);
});

it('refuses an unknown session and a window past the limit', async () => {
  const { request, path } = await open(longSession('short', 3), 'short');
  expect((await request('/api/v1/sessions/unknown/rows')).status).toBe(404);
  const refused = await request(`${path}?count=501`);
  expect([refused.status, (await refused.json()).error.message]).toEqual([400, expect.stringContaining('500')]);
});
