import { describe, expect, it } from 'vitest';
import { guarded, root, toolRun, traceSession } from '../../testing/loose-spans.ts';
import { setUp as agingConsole, DAY, keyOf } from '../upkeep/testing/aging-console.ts';
import { workFollower } from './follow-work.ts';

/** Session `id` is in a held case, and its step of the tool `mail` has a note and a pin. */
async function workedOn(id, lines) {
  const api = await agingConsole();
  await api.importLines(lines);
  const stepIn = async (id) =>
    (await api.services.sessions.load('all', keyOf(id))).session.steps.find(({ tool }) => tool === 'mail').id;
  const pin = { sessionKey: keyOf(id), stepId: await stepIn(id) };
  await api.send('POST', '/cases', { title: 'Mail', pin });
  await api.send('PATCH', '/cases/default/1', { hold: true });
  await api.send('POST', `/notes?key=${pin.sessionKey}`, { text: 'Odd', step: pin.stepId });
  const notesOf = async (id) =>
    (await api.services.notes.list({ tenant: 'default', key: keyOf(id) })).map(({ stepId }) => stepId);
  return { ...api, stepIn, notesOf };
}

const inChat = (trace, tool) => toolRun({ trace, id: trace, conversation: 'chat' }, tool);
const named = (trace, session) => guarded({ trace, id: trace * 10, session });

describe.each([
  {
    when: 'a conversation is divided between two sessions',
    ...{ from: 'chat', before: [inChat(1, 'list'), inChat(2, 'mail')], later: [[named(1, 'a'), named(2, 'b')]] },
  },
  {
    when: 'a session stays, and a part of its trace turns out to be another’s',
    ...{
      from: 'a',
      before: [named(1, 'a'), toolRun({ trace: 1, id: 2 }, 'list'), toolRun({ trace: 1, id: 3, parent: 4 })],
    },
    later: [[guarded({ trace: 1, id: 4, session: 'b' })]],
  },
  {
    when: 'a trace leaves a conversation that has left a session',
    ...{ from: 'a', before: [named(1, 'a'), inChat(1, 'list'), inChat(2, 'mail')] },
    later: [[named(3, 'z'), inChat(3, 'list')], [named(2, 'b')]],
  },
])('when $when', ({ from, before, later }) => {
  it.each(['a running server', 'the next start', 'no server'])('%s keeps the work with its records', async (who) => {
    const api = await workedOn(from, before);
    const follow = workFollower(api.services);
    if (who === 'a running server') await follow();
    for (const lines of later) await api.importLines(lines);
    if (who !== 'no server') {
      await follow();
      expect(await api.ids('case:1')).toEqual(['a', 'b']);
    }
    api.clock.now += 31 * DAY;
    await api.run({ runtimeMaxAgeMs: DAY });
    const stepId = await api.stepIn('b');
    expect([await api.notesOf('b'), await api.notesOf('a')]).toEqual([[stepId], []]);
    expect((await api.get('/cases/default/1')).pins).toMatchObject([{ sessionKey: keyOf('b'), stepId }]);
  });
});

it('a hold on a conversation covers each session that it is divided between, pinned or not', async () => {
  const api = await workedOn('chat', [inChat(1, 'mail'), inChat(2, 'list')]);
  await api.importLines([named(1, 'a'), named(2, 'b')]);
  await workFollower(api.services)();
  api.clock.now += 31 * DAY;
  expect((await api.run()).sessions).toMatchObject({ removed: 0, held: 2 });
});

it('a note whose step is no more goes with its session', async () => {
  const api = await workedOn(traceSession(1), [toolRun({ trace: 1, id: 2, parent: 1 })]);
  await api.services.notes.add({ tenant: 'default', key: keyOf(traceSession(1)) }, 'gone', 'Why?', {
    id: 'x',
    name: 'X',
  });
  await api.importLines([root({ trace: 1, id: 1, conversation: 'chat' })]);
  expect((await api.notesOf('chat')).sort()).toEqual([await api.stepIn('chat'), 'gone'].sort());
});
