import { decisionEvent, longSession, manySubagents, mutualSubagents, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { testConsole } from '../../../testing/test-console.ts';
import { coneStorySchema, focusSummarySchema } from '../schemas/focus.ts';
import { rowsSchema } from '../schemas/graph.ts';

async function open(lines, id) {
  const server = await testConsole();
  await server.importLines(lines);
  const { key } = (await server.json('/api/v1/sessions')).items.find((item) => item.id === id);
  const path = `/api/v1/sessions/${key}/rows`;
  return { ...server, key, path, rows: (query = '') => server.json(`${path}?${query}`) };
}

it('opens on the worst finding, and pages through every row once', async () => {
  const { rows } = await open(longSession('long', 450), 'long');
  const opening = await rows('folds=none');
  expect(rowsSchema.parse(opening)).toEqual(opening);
  expect([opening.extent.rows, opening.cards.length]).toEqual([450, 128]);
  expect(opening.cards.at(-1)).toMatchObject({ stepId: opening.openingStepId, verdict: 'deny', severity: 'high' });
  expect(opening.selection.row).toBe(449);

  const pages = await Promise.all([0, 200, 400].map((from) => rows(`folds=none&from=${from}&count=200`)));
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

it('opens a long session folded, and saves it as an image', async () => {
  const { rows, request, path } = await open(longSession('long', 450), 'long');
  const opening = await rows();
  expect(rowsSchema.parse(opening)).toEqual(opening);
  expect(opening.extent).toMatchObject({ steps: 450, folded: 447 });
  const image = await request(path.replace(/rows$/, 'image'));
  expect(image.headers.get('content-disposition')).toMatch(/^attachment; filename="acs-graph-[\w-]+\.svg"$/);
  expect(await image.text()).toContain('447 steps in folds');
});

it('finds and follows steps across subagent sessions', async () => {
  const { json, request, key } = await open(manySubagents('parent', 3), 'parent');
  const base = `/api/v1/sessions/${key}`;
  const focus = await json(`${base}/focus?find=db.query&only=matches`);
  expect(focusSummarySchema.parse(focus)).toEqual(focus);
  expect([focus.matches.total, focus.counts.hidden]).toEqual([3, 12]);
  const causes = await json(`${base}/cone?cone=causes&of=${focus.matches.next.stepId}`);
  expect(coneStorySchema.parse(causes)).toEqual(causes);
  expect([causes.steps, causes.sessions]).toEqual([2, 2]);
  const refused = ['cone?cone=causes&of=gone', 'cone?cone=causes', 'focus?only=some', `focus?find=${'x'.repeat(301)}`];
  expect(await Promise.all(refused.map(async (rest) => (await request(`${base}/${rest}`)).status))).toEqual([
    404, 400, 400, 400,
  ]);
});
