import type { StepFacts } from '@acs/model';

export const FACT_LABELS: Readonly<Record<keyof StepFacts, string>> = {
  spanName: 'Span name',
  capability: 'Capability',
  toolVersion: 'Tool version',
  exitStatus: 'Exit status',
  requestIdRef: 'Result of',
  outcome: 'Outcome',
  turnId: 'Turn',
  subagentSessionId: 'Subagent',
  skillId: 'Skill',
  skillDigest: 'Skill digest',
  memoryStore: 'Memory store',
  model: 'Model',
  agbom: 'AgBOM',
  rejectedReason: 'Rejected for',
  claimedRequestId: 'Claims request',
};
