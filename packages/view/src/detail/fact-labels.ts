import type { SearchField, StepFacts } from '@acs/model';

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
  agbomCount: 'Components',
  agbomChange: 'Changed for',
  rejectedReason: 'Rejected for',
  claimedRequestId: 'Claims request',
};

/** The search field that finds a fact's value in other sessions. */
export const FACT_FIELDS: Readonly<Partial<Record<keyof StepFacts, SearchField>>> = {
  capability: 'capability',
  requestIdRef: 'request',
  subagentSessionId: 'subagent',
  skillId: 'skill',
  skillDigest: 'digest',
  memoryStore: 'memory',
  model: 'model',
  rejectedReason: 'reason',
  claimedRequestId: 'request',
};
