import { Readable } from 'node:stream';
import { paymentTrace } from '@acs/simulator';
import { analyzeInputs } from '../features/intake/analyze/analyze-inputs.ts';

export const START = Date.UTC(2026, 4, 5, 9);

/** The sound payment as objects. `changes` maps an event id to what replaces or amends it; `null` removes it. */
export const payment = (changes = {}, trace = 't') =>
  paymentTrace(trace, START)
    .map((line) => JSON.parse(line))
    .flatMap((event) =>
      changes[event.event_id] === null
        ? []
        : [changes[event.event_id] ?? {}]
            .flat()
            .map((change) => ({ ...event, ...change, attributes: { ...event.attributes, ...change.attributes } })),
    );

export const event = (id, type, parents = [], attributes = {}, fields = {}) => ({
  trace_id: 't',
  event_id: id,
  event_type: type,
  occurred_at: new Date(START).toISOString(),
  release_id: 'r@1',
  parents,
  attributes,
  ...fields,
});

export async function readTrace(items, settings?) {
  const text = items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))).join('\n');
  const report = await analyzeInputs([{ name: 'trace', bytes: Readable.from([Buffer.from(text)]) }], settings);
  const [session] = report.sessions;
  const ids = new Map(session.steps.map(({ id, requestId }) => [id, requestId]));
  const name = (stepId) => ids.get(stepId) ?? 'session';
  return {
    report,
    session,
    name,
    found: session.findings.map(({ code, stepId }) => `${code} ${name(stepId)}`).sort(),
    edges: session.edges.map(
      ({ from, to, role, fails }) => `${name(from)} ${role} ${name(to)}${fails ? ' fails' : ''}`,
    ),
    receipt: (id) => session.receipts.find(({ stepId }) => name(stepId) === id),
  };
}
