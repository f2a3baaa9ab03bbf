import { readBytes } from '@acs/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { indexSessions } from '../../../../engine/analysis/index-sessions.ts';
import { guarded, root, toolRun } from '../../../../testing/loose-spans.ts';
import { input } from '../../../../testing/traffic.ts';
import { alertingConsole, gist } from '../testing/alerting-console.ts';

/** Each of the three runs has a finding wherever it goes, and the other records move them between sessions. */
const LINES = [
  toolRun({ trace: 1, id: 2, parent: 1, conversation: 'c' }, 'one\u202e'),
  toolRun({ trace: 4, id: 42, parent: 41 }, 'two\u202e'),
  toolRun({ trace: 4, id: 44, parent: 43 }, 'three\u202e'),
  root({ trace: 2, id: 20, conversation: 'c' }),
  guarded({ trace: 2, id: 21, session: 'a' }),
  root({ trace: 3, id: 30, conversation: 'c' }),
  guarded({ trace: 3, id: 31, session: 'b' }),
  guarded({ trace: 4, id: 41, session: 'a' }),
  guarded({ trace: 4, id: 43, session: 'b' }),
];

it('raises a finding once and never closes it, in whatever order its records move and are analysed', async () => {
  const orders = fc.shuffledSubarray(LINES, { minLength: LINES.length });
  const property = fc.asyncProperty(orders, fc.infiniteStream(fc.nat(99)), async (lines, picks) => {
    const { services, store, clock, json, pass } = await alertingConsole([
      { name: 'soc', settle: '1s', when: 'tool:none' },
    ]);
    const destination = { tenant: 'default', origin: { source: 'import', file: null, party: null } };
    for (const line of lines) {
      await services.ingest(readBytes(input('a', [line]).bytes), destination);
      for (let pick = picks.next().value; pick > 15; pick = picks.next().value) {
        const dirty = await store.dirtySessions({ dirtyAt: await store.revision(), limit: 99 });
        if (dirty.length > 0) await indexSessions(store, [dirty[pick % dirty.length]], services.now);
        clock.now += 600;
        await services.alerts.advance();
      }
    }
    await pass(2, 2, 2);
    const raised = (await json('/api/v1/findings')).items.map(gist).filter((each) => each.includes('hidden'));
    expect(raised).toEqual(Array(3).fill('Create hidden_characters medium'));
  });
  await fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true });
});
