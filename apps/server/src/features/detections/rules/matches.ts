import { type CustomCode, type Finding, quote } from '@acs/model';
import type { Example } from '../../../engine/analysis/backtest.ts';
import type { LoadedSession } from '../../../engine/sessions/sessions.ts';

/** A session's latest finding of a rule, and how many it has. Nothing if it has lost them since it was listed. */
export function latestMatch({ item, session }: LoadedSession, code: CustomCode): (Example & { findings: number })[] {
  const own = session.findings.filter((finding) => finding.code === code);
  const byStep = new Map<string | null, Finding>(own.map((finding) => [finding.stepId, finding]));
  const step = session.steps.findLast(({ id }) => byStep.has(id));
  const finding = step && byStep.get(step.id);
  if (!step || !finding) return [];
  const start = step.startTimeUnixNano;
  return [
    {
      sessionKey: item.key,
      sessionId: quote(session.id),
      agent: item.agent?.name ?? null,
      stepId: step.id,
      startMs: start === null ? null : Number(BigInt(start) / 1_000_000n),
      severity: finding.severity,
      sentence: finding.sentence,
      findings: own.length,
    },
  ];
}
