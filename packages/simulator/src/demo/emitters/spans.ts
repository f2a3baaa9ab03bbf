import { STEP_KINDS } from '@acs/model';
import { otlpLines, type SpanEvent, type SpanOptions, span, type WireSpan } from '../../wire/otlp.ts';
import { decisionEvent, failureEvent } from '../../wire/span-events.ts';
import { type Emitter, type Run, type Step, TIMEOUT_MS } from '../run/run.ts';

/** One way between the agent and the Guardian. */
export const NETWORK_MS = 1;
const FAILURES_THE_GUARDIAN_SEES = new Set(['timeout', 'guardian_error']);

const isTool = (step: Step): boolean => step.kind === 'toolCallRequest' || step.kind === 'toolCallResult';

const common = (run: Run, step: Step): SpanOptions => ({
  name: STEP_KINDS.get(step.kind)?.span ?? step.kind,
  session: run.id,
  request: step.request,
  at: step.at,
  attributes: {
    ...step.attributes,
    'acs.provenance.origin': step.provenance?.map(({ origin }) => origin),
    'acs.provenance.source_id': step.provenance?.map(({ source }) => source),
  },
});

function guardianSpan(run: Run, step: Step): WireSpan {
  const { decision, failure, droppedEvents } = step;
  const options = common(run, step);
  const events = decision && !droppedEvents ? [decisionEvent(decision)] : [];
  if (failure && FAILURES_THE_GUARDIAN_SEES.has(failure.class)) events.push(failureEvent(failure, 'guardian'));
  return span({
    ...options,
    // A rejected request is not trusted to name its session.
    session: step.request && run.id,
    at: step.at + NETWORK_MS,
    durationMs: step.durationMs,
    attributes: { ...options.attributes, 'http.request.body.size': step.payloadBytes },
    events,
    droppedEvents,
  });
}

/** The Guardian: one trace for each span, which lasts as long as the decision took. */
export const guardian: Emitter = (run) =>
  otlpLines(run.steps.filter((step) => step.only !== 'agent').map((step) => guardianSpan(run, step)));

/** An agent that had no usable answer has no decision to record. */
function agentEvents({ failure, decision, agentClaims, events }: Step): readonly SpanEvent[] | undefined {
  if (failure) return [failureEvent({ ...failure, elapsedMs: undefined }, 'observed_agent')];
  return decision ? [decisionEvent({ ...decision, ...agentClaims })] : events;
}

type Restyle = (options: SpanOptions, step: Step) => SpanOptions | null;

/** The agent's side: one trace for the session, with each span under its turn or else under the session's. */
const agentStream =
  (restyle: Restyle): Emitter =>
  (run) => {
    const spans = new Map<Step | undefined, WireSpan>();
    for (const step of run.steps) {
      if (step.only === 'guardian') continue;
      const options = restyle(
        {
          ...common(run, step),
          service: run.agent.name,
          traceId: run.id.replaceAll('-', ''),
          parent: spans.get(step.turn) ?? spans.get(run.steps[0]),
          durationMs: step.request ? Math.min(step.durationMs + 2 * NETWORK_MS, TIMEOUT_MS) : step.durationMs,
          events: agentEvents(step),
        },
        step,
      );
      if (options) spans.set(step, span(options));
    }
    return otlpLines(spans.values());
  };

/** An agent instrumented from within, which reports every step. */
export const instrumented: Emitter = agentStream((options) => options);

/** A gateway sees only the opening, tool steps, model calls and held asks, and keeps little of each. */
export const gateway = (mode: 'enforce' | 'shadow'): Emitter =>
  agentStream((options, step) => {
    const opening = step.kind === 'sessionStart';
    if (step.request && !opening && !isTool(step)) return null;
    const decision = opening || step.failure ? null : step.decision;
    const kept = Object.entries(step.attributes).filter(([key]) => !/^(gen_ai\.usage\.|acs\.capability)/.test(key));
    const brief = decision && [decisionEvent({ verdict: decision.verdict, reasonCodes: decision.reasonCodes })];
    return {
      ...options,
      service: 'acs-gateway',
      attributes: { ...Object.fromEntries(kept), 'acs.lab.mode': mode, 'acs.decision': decision?.verdict },
      events: step.failure ? options.events : (brief ?? step.events),
    };
  });

/** Turns an audit log into spans after the session: failed tool steps only, with no tool name and no duration. */
export const converter: Emitter = agentStream((options, step) =>
  step.failure && isTool(step)
    ? { ...options, service: 'acs-audit-converter', traceId: undefined, attributes: {}, durationMs: 0 }
    : null,
);

/** A home-made exporter: upper-case verdicts, unpadded policy arrays, empty arrays and no exit status. */
export const sloppy: Emitter = agentStream((options, step) => {
  if (!isTool(step) || !step.decision) return options;
  const { attributes } = decisionEvent({ reasonCodes: [], ...step.decision });
  const misspelt = { 'acs.decision': step.decision.verdict.toUpperCase(), 'acs.policy.versions': undefined };
  return {
    ...options,
    attributes: { ...options.attributes, 'acs.exit_status': undefined },
    events: [{ name: 'acs.decision', attributes: { ...attributes, ...misspelt } }],
  };
});
