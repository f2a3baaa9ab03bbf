import { quote, type Session, type SessionSummary, STREAMS, type Stream } from '@acs/model';
import { actionCostOf } from './receipts/receipt.ts';

/** Compares two integers in decimal without parsing them. */
function isBefore(a: string, b: string): boolean {
  if (a.startsWith('-') || b.startsWith('-')) return BigInt(a) < BigInt(b);
  return a.length === b.length ? a < b : a.length < b.length;
}

export function summarize(session: Session): SessionSummary {
  let start: string | null = null;
  let end: string | null = null;
  let recordCount = 0;
  const streams = new Set<Stream>();
  for (const { witnesses } of session.steps) {
    recordCount += witnesses.length;
    for (const { format, party, startTimeUnixNano, endTimeUnixNano } of witnesses) {
      streams.add(format === 'span' ? party : format);
      if (startTimeUnixNano !== null && (start === null || isBefore(startTimeUnixNano, start)))
        start = startTimeUnixNano;
      for (const time of [startTimeUnixNano, endTimeUnixNano]) {
        if (time !== null && (end === null || isBefore(end, time))) end = time;
      }
    }
  }
  const { agent } = session;
  const [worst] = session.findings;
  const actionCost = streams.has('decision') ? actionCostOf(session) : null;
  return {
    id: session.id,
    agent: agent && { name: quote(agent.name), fromService: agent.fromService },
    startTimeUnixNano: start,
    endTimeUnixNano: end,
    stepCount: session.steps.length,
    recordCount,
    failedAttempts: session.failedAttempts,
    severity: worst?.severity ?? null,
    worstFinding: worst
      ? {
          code: worst.code,
          severity: worst.severity,
          stepId: worst.stepId,
          title: worst.title,
          sentence: worst.sentence,
        }
      : null,
    findingCount: session.findings.length,
    conformanceCount: session.conformance.length,
    streams: STREAMS.filter((stream) => streams.has(stream)),
    ended: session.steps.some(({ kind }) => kind === 'sessionEnd'),
    ...(actionCost && { actionCost }),
  };
}
