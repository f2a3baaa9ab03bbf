import { otlpBatch, scripted, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { describe, expect, it } from 'vitest';
import { signAnew, unzip, verifyBytes } from '../../../../../packages/pack/src/testing/zips.ts';
import { detectionsIn } from '../../engine/rules/detections-in.ts';
import { MUTE } from '../../engine/rules/kept-mutes.ts';
import { keepFileRules } from '../../engine/rules/kept-rules.ts';
import { collection } from '../../engine/work/collection.ts';
import { captureSettingsSchema } from '../../platform/config/capture.ts';
import { testConsole } from '../../testing/test-console.ts';
import { analyzeInputs } from '../intake/analyze/analyze-inputs.ts';
import { textReport } from '../intake/analyze/text-report.ts';
import { writeSessions } from './write-sessions.ts';

/** Long past, so that the mute has ended by the time that the pack is read. */
const NOW = Date.UTC(2020, 0, 15);
const HOSTILE = '<img src=x>';

const RULES = [
  { id: 'after-read', title: `Pay ${HOSTILE}`, description: HOSTILE, step: 'tool:pay', after: 'tool:read' },
  { id: 'unchecked', step: 'tool:pay', notAfter: 'tool:check' },
  { id: 'to-iban', step: 'tool:pay', arguments: 'XX99' },
  { id: 'unrelated', step: 'tool:other', description: 'PRIVATE' },
].map((rule) => ({ title: 'T', severity: 'medium', ...rule }));

const mute = (id, code, reason) => ({
  ...{ id, code, reason, author: { id: 'a', name: `Ann ${HOSTILE}` } },
  ...{ createdAt: NOW, endsAt: NOW + 86_400_000, coversCritical: false },
});

/** The parent reads and checks, and its subagent pays and is denied once. */
async function family() {
  const home = await testConsole({ now: () => NOW });
  await keepFileRules(
    home.store,
    RULES.map((rule) => ({ file: 'rules.yaml', rule })),
    NOW,
  );
  for (const each of [
    mute('m1', 'policy_verdict', `A drill\u001b[2J ${HOSTILE}`),
    mute('m2', 'orphan_result', 'PRIVATE'),
  ])
    await collection(home.store, MUTE).overwrite({ tenant: 'default', id: each.id }, each);
  const parent = [...scripted('parent', [{ tool: 'read' }, { tool: 'check' }])];
  const at = Date.UTC(2026, 0, 15, 9, 0, 5);
  const attributes = { 'acs.subagent.session_id': 'child' };
  const child = scripted('child', [
    { tool: 'pay', arguments: { to: 'XX99' }, afterSeconds: 10 },
    { tool: 'mail', verdict: 'deny' },
  ]);
  await home.importLines([
    otlpBatch([...parent, span({ name: 'acs.subagent', session: 'parent', request: 'r3', at, attributes }), ...child]),
  ]);
  async function pack(id, content) {
    const reply = await home.request(`/api/v1/sessions/${sessionKey('default', id)}/pack?content=${content}`);
    const zip = Buffer.from(await reply.arrayBuffer());
    const files = await unzip(zip);
    const rows = (name) => String(files.get(name)).split('\n').slice(0, -1).map(JSON.parse);
    return { zip, files, rows };
  }
  return { home, pack };
}

const analyze = (zip, settings) => analyzeInputs([{ name: 'pack.zip', bytes: new Blob([zip]).stream() }], settings);
const marks = (findings) => findings.map(({ code, mute }) => (mute ? `${code} muted` : code));
const marksIn = ({ sessions }) => marks(sessions.flatMap(({ findings }) => findings));
const ALL = ['custom.after-read', 'custom.to-iban', 'policy_verdict muted'];

describe('a pack with rules and mutes', () => {
  it('holds their findings, and the rules and mutes behind those alone', async () => {
    const { zip, files, rows } = await (await family()).pack('parent', 'include');
    expect(marks(rows('findings.jsonl'))).toEqual(ALL);
    expect(rows('rules.jsonl')).toEqual([RULES[0], RULES[2]]);
    expect(rows('mutes.jsonl')).toMatchObject([{ id: 'm1', endsAt: '2020-01-16T00:00:00.000Z' }]);
    expect(rows('sessions.jsonl').map(({ severity }) => severity)).toEqual([null, 'medium']);
    expect((await verifyBytes(zip)).description.totals).toMatchObject({
      findings: { high: 0, medium: 2 },
      mutedFindings: 1,
    });
    expect([...files].filter(([, bytes]) => bytes.includes('PRIVATE'))).toEqual([]);
    expect(String(files.get('decisions.csv'))).toContain('"policy_verdict","policy_verdict"');
    const page = String(files.get('report.html'));
    expect(page).toContain('<b><bdi>Pay &#60;img src=x&#62;</bdi>.</b>');
    expect(page).toMatch(/<b>Muted<\/b> by <bdi>Ann .*A drill\\u\{001B\}/);
    expect(page).not.toContain(HOSTILE);

    const report = await analyze(zip);
    expect(marksIn(report)).toEqual(ALL);
    expect(report.input.notices.slice(1)).toEqual([expect.stringContaining('2 rules and 1 mute, which are applied')]);
    const text = [...textReport(report)].join('');
    expect(text).toContain('findings: 2 medium, 1 muted');
    expect(text).toMatch(/MUTED .*\n +High, muted by "Ann .*" until 2020-01-16 .*"A drill\\u\{001B\}/);
    expect(marksIn(await analyze(zip, captureSettingsSchema.parse({})))).toEqual(['policy_verdict']);
  });

  it('says what cannot be found again without the content or the parent, and what then seems so', async () => {
    const { zip, files, rows } = await (await family()).pack('child', 'withhold');
    expect(rows('findings.jsonl')).toMatchObject([
      { code: 'custom.after-read', citesOtherSession: true, restsOnWithheldContent: false },
      { code: 'custom.to-iban', citesOtherSession: false, restsOnWithheldContent: true },
      { code: 'policy_verdict' },
    ]);
    expect(String(files.get('report.html'))).toContain('1 finding of a rule cites a step of a session that is not in');
    const report = await analyze(zip);
    expect(marksIn(report)).toEqual(['policy_verdict muted']);
    const notices = report.input.notices.join('\n');
    expect(notices).toContain('alone: 1 medium finding "custom.to-iban" on withheld content');
    expect(notices).toContain('alone: 1 finding "custom.after-read".');

    files.set('rules.jsonl', `${JSON.stringify(RULES[1])}\n{"id":"broken","arguments":"("}\n`);
    const altered = (await analyze(await signAnew(files))).input.notices.join('\n');
    expect(altered).toContain('not listed in the pack: 1 finding "custom.unchecked"');
    expect(altered).toContain('1 more line of rules.jsonl and mutes.jsonl could not be used');
  });

  it('installs neither where it is imported', async () => {
    const { zip } = await (await family()).pack('parent', 'include');
    const other = await testConsole({ now: () => NOW });
    const { notices } = await other.json('/api/v1/imports', { method: 'POST', body: zip });
    expect(notices).toContainEqual(expect.stringContaining('which are not used here'));
    expect(await detectionsIn(other.store, 'default', NOW)).toEqual({ rules: [], mutes: new Map() });
    const { findings } = await other.json(`/api/v1/sessions/${sessionKey('default', 'child')}/report`);
    expect(marks(findings)).toEqual(['policy_verdict']);
  });

  it('is still made if applying them fails, and says so', async () => {
    const { services } = (await family()).home;
    const runner = { ...services.packRunner(), detect: () => Promise.reject(new Error('out of memory')) };
    const selection = { tenant: 'default', keys: [sessionKey('default', 'child')], withContent: true, runner };
    const { sessions, totals } = await writeSessions(services, async () => {}, selection);
    expect(totals.records).toBe(2);
    expect(sessions[0].session.blindSpots.at(-1).sentence[0]).toContain('applying them failed');
  });
});
