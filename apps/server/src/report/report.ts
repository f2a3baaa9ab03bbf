import type { BlindSpot, ConformanceProblem, Finding, InputCounts, Session } from '@acs/model';
import { sentenceText } from '@acs/view';

export interface SessionReport extends Omit<Session, 'findings' | 'conformance' | 'blindSpots'> {
  readonly findings: readonly (Omit<Finding, 'sentence'> & { readonly summary: string })[];
  readonly conformance: readonly (Omit<ConformanceProblem, 'sentence'> & { readonly problem: string })[];
  readonly blindSpots: readonly (Omit<BlindSpot, 'sentence'> & { readonly summary: string })[];
  /** Present when stored evidence is not covered by the rest of this object. */
  readonly analysisError?: string;
}

export interface Report {
  readonly input: InputCounts;
  /** Worst first, then by id. */
  readonly sessions: readonly SessionReport[];
}

export const sessionReport = (session: Session, analysisError: string | null = null): SessionReport => ({
  ...session,
  findings: session.findings.map(({ sentence, ...finding }) => ({ ...finding, summary: sentenceText(sentence) })),
  conformance: session.conformance.map(({ sentence, ...problem }) => ({ ...problem, problem: sentenceText(sentence) })),
  blindSpots: session.blindSpots.map(({ sentence, ...spot }) => ({ ...spot, summary: sentenceText(sentence) })),
  ...(analysisError !== null && { analysisError }),
});
