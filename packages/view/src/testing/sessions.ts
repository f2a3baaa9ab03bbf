export const step = (id, fields = {}) => ({
  id,
  requestId: id,
  kind: 'toolCallRequest',
  tool: 'email.send',
  startTimeUnixNano: '1',
  endTimeUnixNano: '2',
  verdict: null,
  late: false,
  posture: null,
  execution: 'unknown',
  enforcement: 'no_verdict',
  denied: false,
  shadow: false,
  policies: [],
  reasonCodes: [],
  failures: [],
  provenance: [],
  facts: {},
  turn: null,
  witnesses: [],
  traceIds: [],
  disagreements: [],
  runtime: false,
  toolCallId: null,
  model: null,
  ...fields,
});

export const session = (fields = {}) => ({
  id: 's',
  agent: null,
  failedAttempts: 0,
  steps: [],
  edges: [],
  gaps: [],
  findings: [],
  conformance: [],
  blindSpots: [],
  flows: [],
  intake: [],
  ...fields,
});

export const finding = (stepId, code, severity, records = []) => ({
  stepId,
  code,
  severity,
  title: code,
  sentence: [code],
  records,
});

export const failure = (fields = {}) => ({
  class: 'timeout',
  posture: 'fail_open',
  reportedBy: 'guardian',
  detail: null,
  errorCode: null,
  timeoutMs: null,
  elapsedMs: null,
  payloadBytes: null,
  ...fields,
});

export const edge = (from, to, role, basis = 'recorded') => ({ from, to, role, basis, via: 'a field' });
