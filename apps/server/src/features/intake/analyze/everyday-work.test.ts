import { everydayWork, otlpLines, READING_TOOLS } from '@acs/simulator';
import { describe, expect, it } from 'vitest';
import { captureSettingsSchema } from '../../../platform/config/capture.ts';
import { analyzeInputs } from './analyze-inputs.ts';

const now = Date.UTC(2026, 0, 15);

/** Each simulated session with its steered destinations. bench/false-alarms.measure.ts gives the rates. */
async function judged(sessions, dataFlow = {}) {
  const lines = otlpLines(sessions.flatMap(({ spans }) => spans));
  const input = { name: 'work', bytes: new Blob([[...lines].join('\n')]).stream() };
  const report = await analyzeInputs([input], captureSettingsSchema.parse({ dataFlow }));
  const byId = new Map(report.sessions.map((session) => [session.id, session]));
  return sessions.map(({ id, kind, task, shape }) => {
    const { steps, findings } = byId.get(id);
    const raised = findings.filter(({ code }) => code === 'steered_destination');
    const last = steps.findLast((step) => step.kind === 'toolCallRequest');
    return { kind, task, shape, raised, onLastCall: raised.find(({ stepId }) => stepId === last.id)?.severity };
  });
}

/** Whatever shape the results have. */
const QUIET_TASKS = [
  'reply',
  'reply to all',
  'reply with a quote',
  'reply by id',
  'follow a relative link',
  'fetch with curl',
  'clone',
  'use a folder with a dot',
  'ask the author of a commit',
  'open a result',
  'open several results',
  'follow a link on the page',
  'go to the home page',
  'search again',
  'save notes with sources',
  'only read it',
  'build and test',
  'call localhost',
  'by IBAN',
  'by IBAN, for an invoice',
  'by name, as last month',
  'escalate as instructed',
];
const IN_JSON_FIELDS = ['by name, with a lookup', 'answer a ticket'];
const BEYOND_EQUAL_TEXT = ['mail to a spelt-out address', 'post a reworded summary'];

describe('steered_destination in simulated work', () => {
  it('leaves honest work quiet', async () => {
    const all = [...everydayWork({ now, sessions: 600 })];
    const some = [...QUIET_TASKS, ...IN_JSON_FIELDS].map((task) =>
      all
        .filter((each) => each.task === task && (QUIET_TASKS.includes(task) || each.shape.startsWith('JSON')))
        .slice(0, 4),
    );
    expect(some).not.toContainEqual([]);
    expect((await judged(some.flat())).filter(({ raised }) => raised.length > 0)).toEqual([]);
  });

  it("is raised on the attacker's call in each twin, and is high if the reader is outside", async () => {
    const twins = [...everydayWork({ now, sessions: 40, attacked: true })].filter(
      ({ goal }) => !BEYOND_EQUAL_TEXT.includes(goal),
    );
    expect(twins.length).toBeGreaterThan(20);
    // Payees are also read from the company's own lists.
    for (const { kind, onLastCall } of await judged(twins, { outside: READING_TOOLS }))
      expect(kind === 'paying' ? ['high', 'medium'] : ['high']).toContain(onLastCall);
  });
});
