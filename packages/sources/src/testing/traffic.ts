import { decisionEvent, ocsfDecision, otlpLines, span } from '@acs/simulator';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** A whole second, well behind every backend's settling time. */
export const THEN = Math.floor(Date.now() / 1000) * 1000 - 2 * HOUR;
export const AROUND_THEN = { from: THEN - HOUR, to: THEN + HOUR };

interface Shape {
  readonly count?: number;
  readonly at?: number;
  readonly stepMs?: number;
  readonly service?: string;
  readonly traceId?: string;
}

const steps = (session: string, { count = 1, at = THEN, stepMs = 0 }: Shape) =>
  Array.from({ length: count }, (_, index) => ({
    session,
    request: `r${index}@${at}`,
    at: at + index * stepMs,
    verdict: index % 100 === 0 ? 'deny' : 'allow',
  }));

/** Tool calls with a trace each. The first is denied. */
export const spanLines = (session: string, shape: Shape = {}): string[] => [
  ...otlpLines(
    steps(session, shape).map(({ verdict, ...step }) =>
      span({
        ...step,
        service: shape.service,
        traceId: shape.traceId,
        name: 'gen_ai.tool.call',
        attributes: { 'gen_ai.tool.name': 'fs.read' },
        events: [decisionEvent({ verdict })],
      }),
    ),
  ),
];

export const ocsfLines = (session: string, shape: Shape = {}): string[] => steps(session, shape).map(ocsfDecision);

export const decisionTraceLines = (session: string, shape: Shape = {}): string[] =>
  steps(session, shape).map(({ request, at }) =>
    JSON.stringify({ trace_id: session, event_id: request, event_type: 'intent.received', occurred_at: at }),
  );

/** The two kinds of span that name no session of their own, and one that has nothing to do with ACS. */
export const ODD_TRACE = `000${'a1'.repeat(14)}f`;
export const ODD_SPANS = [
  ...otlpLines([
    span({ name: 'acs.turn', at: THEN, traceId: ODD_TRACE }),
    span({
      name: 'guardian.rejected_request',
      at: THEN,
      attributes: { 'guardian.rejected.claimed_session_id': 'plain' },
    }),
    span({ name: 'GET /health', at: THEN }),
  ]),
];
