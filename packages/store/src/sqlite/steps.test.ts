import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sessionKey } from '../session-key.ts';
import { withStepSearch } from '../steps/step-search.ts';
import { analyses, indexed, matches, term } from '../testing/fixtures.ts';
import { connect } from './connection.ts';
import { openSqliteStore } from './sqlite-store.ts';
import { sqliteSteps } from './steps.ts';

function session(tool, agent, ...times) {
  const terms = [term('tool', tool), term('agent', agent)];
  return { terms, steps: times.map((startMs) => ({ startMs, severity: 0, terms })) };
}

async function filled() {
  const directory = mkdtempSync(join(tmpdir(), 'acs-steps-'));
  const [store, db] = [await openSqliteStore(directory), connect(directory)];
  onTestFinished(async () => {
    db.close();
    await store.close();
    rmSync(directory, { recursive: true });
  });
  const sessions = {
    ...{ hit: session('mail', 'x', 1, 15), around: session('mail', 'x', 1, 30), early: session('mail', 'x', 1, 2) },
    ...{ otherTool: session('fs', 'x', 15), otherAgent: session('mail', 'y', 15) },
  };
  await indexed(store, 'a', analyses(sessions));
  return { store, db };
}

const mail = { op: 'step', where: term('tool', 'mail'), from: 10, to: 20 };

it('reads the steps of only those sessions that the index leaves, once until they change', async () => {
  const { store, db } = await filled();
  const index = sqliteSteps(db);
  const read = vi.spyOn(index, 'readSteps');
  const watched = withStepSearch(store, index);
  const found = (group) => matches(watched, { op: 'and', of: [group, term('agent', 'x')] });
  const keys = (...ids) => ids.map((id) => sessionKey('a', id)).sort();

  expect(await Promise.all([found(mail), found({ ...mail, from: 16 })])).toEqual([['hit'], []]);
  expect(read.mock.calls.flat(2).sort()).toEqual(keys('hit', 'around'));
  read.mockClear();
  await indexed(store, 'a', analyses({ around: session('mail', 'x', 1, 12, 30) }));
  expect(await found(mail)).toEqual(['around', 'hit']);
  expect(read.mock.calls.flat(2)).toEqual(keys('around'));
});

it('gives no partial answer while a session still has the analysis of an earlier release', async () => {
  const { store, db } = await filled();
  db.run(
    'REPLACE INTO index_steps (session) SELECT session FROM index_sessions WHERE key = ?',
    sessionKey('a', 'early'),
  );
  await expect(matches(store, mail)).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await matches(store, { ...mail, where: term('tool', 'fs') })).toEqual(['otherTool']);
  await indexed(store, 'a', analyses({ early: session('mail', 'x', 1, 2) }));
  expect(await matches(store, mail)).toEqual(['hit', 'otherAgent']);
});
