import { readBytes } from '@acs/formats';
import { BUILT_IN_VIEWS } from '@acs/query';
import { describe, expect, it } from 'vitest';
import { indexSessions } from '../../engine/analysis/index-sessions.ts';
import { analystConsole, BENIGN } from '../../testing/analyst.ts';
import { call, result } from '../../testing/traffic.ts';
import { isUnseen, ranksOf } from './closing.ts';
import { reviewed, stateSchema } from './triage-state.ts';

const ATTENTION = BUILT_IN_VIEWS[0].q;
const outcomes = (list) => list.map(({ outcome }) => outcome);

async function setUp(options) {
  const api = await analystConsole(options);
  await api.importLines([call('s', 'r', 'deny'), call('t', 'r', 'deny')]);
  return { ...api, s: await api.see('s'), t: await api.see('t') };
}

describe('triage', () => {
  it('is set in bulk, searched and exported, survives a rebuild and stays out of the report', async () => {
    const { triage, ids, get, request, store, services, s, t } = await setUp();
    const report = await get(`/sessions/${s.key}/report`);
    expect(outcomes(await triage([s, { ...t, key: 'none' }], { ...BENIGN, owner: '=Ana' }))).toEqual([
      'changed',
      'not_found',
    ]);
    await store.requireRules('other');
    await services.indexer.settle();
    await services.triage.review();

    expect(await ids('status:closed classification:benign owner:"=Ana"')).toEqual(['s']);
    expect(await ids('status:new')).toEqual(['t']);
    expect(await ids(ATTENTION)).toEqual(['t']);
    expect(await ids('flag:*')).toEqual([]);
    expect(await (await request('/api/v1/export')).text()).toContain(`"closed","'=Ana","benign"`);
    expect(await get(`/sessions/${s.key}/report`)).toEqual(report);
  });

  it("merges independent changes, and refuses a conflicting one with the other's value", async () => {
    const { triage, get, s } = await setUp();
    const both = await Promise.all([triage([s], BENIGN), triage([s], { owner: 'Ana' })]);
    expect(outcomes(both.flat())).toEqual(['changed', 'changed']);
    const other = { status: { ...BENIGN.status, note: 'Mine.' } };
    const theirs = { outcome: 'conflict', triage: { closingNote: 'Expected.', owner: 'Ana' } };
    expect(await triage([s], other)).toMatchObject([theirs]);
    expect(await triage([s], { owner: 'Bo' })).toMatchObject([theirs]);
    expect(outcomes(await triage([s], BENIGN))).toEqual(['unchanged']);
    expect((await get(`/sessions/${s.key}/history`)).total).toBe(2);
  });

  it('keeps the closing note of a session that asks for it, and gives the new one to those without', async () => {
    const { triage, see, s } = await setUp();
    await triage([s], BENIGN);
    const status = { to: 'closed', classification: 'false_positive', note: 'Second.' };
    const notes = async (keepNote) => {
      const targets = [await see('s'), await see('t')].map((each) => ({ ...each, keepNote }));
      return (await triage(targets, { status })).map(({ triage }) => `${triage.classification} ${triage.closingNote}`);
    };
    expect(await notes(true)).toEqual(['false_positive Expected.', 'false_positive Second.']);
    expect(await notes(undefined)).toEqual(['false_positive Second.', 'false_positive Second.']);
  });

  it('flags late evidence until it is closed anew, and reopens for a new finding', async () => {
    const { triage, ids, get, see, importLines, services, s } = await setUp();
    await triage([s], BENIGN);
    await importLines([call('s', 'harmless', 'allow')]);
    await services.triage.review();
    expect(await ids('flag:late_evidence status:closed')).toEqual(['s']);
    expect(await triage([await see('s')], BENIGN)).toMatchObject([{ triage: { flags: [], lateRecords: 0 } }]);

    await importLines([result('s', 'ran', 'r')]);
    await services.triage.review();
    expect(await ids(ATTENTION)).toEqual(['s', 't']);
    expect(await get(`/sessions/${s.key}/triage`)).toMatchObject({
      ...{ status: 'new', classification: null, lateRecords: 1, flags: ['late_evidence', 'reopened'] },
      history: [{ what: 'Reopened, a new finding: Ran after deny (critical)' }],
    });
  });

  it.each([
    ['low', 'closed', undefined],
    ['medium', 'closed', undefined],
    ['high', 'new', 'Reopened, a finding got worse: Failure (high)'],
  ])('a finding seen as medium that is now %s leaves the session %s', (severity, status, what) => {
    const finding = { code: 'decision_failure', stepId: 'step', title: 'Failure' };
    const seen = ranksOf([{ ...finding, severity: 'medium' }]);
    const closing = { records: 1, checked: 1, findings: [...seen] };
    const findings = [{ ...finding, severity }].filter((each) => isUnseen(each, seen));
    const next = reviewed(stateSchema.parse({ status: 'closed', closing }), { closing, lateRecords: 0, findings }, 0);
    expect([next.status, next.history[0]?.what]).toEqual([status, what]);
  });

  it('counts as new what came between viewing and closing', async () => {
    const { triage, importLines, s, t } = await setUp();
    await importLines([result('s', 'ran', 'r'), call('t', 'harmless', 'allow')]);
    expect(await triage([s, t], BENIGN)).toMatchObject([
      { triage: { status: 'new', lateRecords: 1, flags: ['late_evidence', 'reopened'] } },
      { triage: { status: 'closed', lateRecords: 1, flags: ['late_evidence'] } },
    ]);
  });

  it('reopens after another process stored the evidence and ended before any review', async () => {
    const { triage, directory, s } = await setUp();
    await triage([s], BENIGN);
    const importer = await analystConsole({ directory });
    const origin = { source: 'import', file: null, party: null };
    await importer.services.ingest(readBytes(new Blob([result('s', 'ran', 'r')]).stream()), {
      tenant: 'default',
      origin,
    });
    await importer.services.indexer.settle();
    const restarted = await analystConsole({ directory });
    expect(await restarted.ids('flag:reopened')).toEqual([]);
    await restarted.services.triage.review();
    expect(await restarted.ids('flag:reopened')).toEqual(['s']);
  });

  it('reopens when late evidence cannot be analysed', async () => {
    let isBroken = false;
    const runIndex = (...given) => (isBroken ? Promise.reject(new Error('broken')) : indexSessions(...given));
    const { triage, ids, importLines, services, s } = await setUp({ runIndex });
    await triage([s], BENIGN);
    isBroken = true;
    await importLines([call('s', 'next', 'allow')]);
    await services.triage.review();
    expect(await ids('flag:reopened')).toEqual(['s']);
  });
});
