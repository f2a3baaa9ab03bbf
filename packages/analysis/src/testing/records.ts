import { hash } from 'node:crypto';
import { STEP_KINDS } from '@acs/model';
import { analyzeSession, readWitness } from '../index.ts';

export const GUARDIAN = 'acme-guardian';
export const AGENT = 'invoice-agent';
export const STRANGER = 'myapp';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function toValue(value) {
  if (Array.isArray(value)) return value.map(toValue);
  return isObject(value) ? { attributes: attributes(value) } : value;
}

/** An object, or a list of pairs where keys repeat. An undefined value leaves its key out. */
export const attributes = (fields) =>
  (Array.isArray(fields) ? fields : Object.entries(fields))
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key, value: toValue(value) }));

export const nanos = (ms) => (ms === null ? null : 1_797_000_000_000_000_000n + BigInt(ms) * 1_000_000n);

/** A step is timed by the digits of its request id unless told otherwise. */
const timeOf = (request) => Number(request?.replace(/\D/g, '') ?? 0);

export const event = (name, fields = {}, droppedAttributes = 0) => ({
  name,
  time: null,
  attributes: attributes(fields),
  droppedAttributes,
});

export const verdict = (word, fields = {}) => event('acs.decision', { 'acs.decision': word, ...fields });

export const failure = (name, posture, reporter = 'guardian', fields = {}) =>
  event('acs.decision.failure', {
    'acs.failure.class': name,
    'acs.failure.posture': posture,
    'acs.failure.reported_by': reporter,
    ...fields,
  });

export const askResolved = (ask, outcome, resend?) =>
  event('acs.lab.ask_resolved', {
    'acs.lab.ask.ask_request_id': ask,
    'acs.lab.ask.outcome': outcome,
    'acs.lab.ask.request_id': resend,
  });

/** `kind` is a step kind, or else the span's name. */
export function span(kind, request, { by = GUARDIAN, at = timeOf(request), fields = {}, session = 's', ...rest } = {}) {
  return {
    format: 'span',
    sessionId: session,
    requestId: request,
    time: nanos(at),
    endTime: nanos(at),
    name: STEP_KINDS.get(kind)?.span ?? kind,
    traceId: 't',
    spanId: `${by}/${request ?? at}`,
    parentSpanId: null,
    attributes: attributes({ 'acs.session.id': session, 'acs.request_id': request ?? undefined, ...fields }),
    resource: attributes({ 'service.name': by }),
    scopeName: null,
    statusMessage: null,
    events: [],
    links: [],
    droppedAttributes: 0,
    droppedEvents: 0,
    ...rest,
  };
}

export const call = (request, events = [], { tool = 'mail', fields = {}, ...rest } = {}) =>
  span('toolCallRequest', request, { events, fields: { 'gen_ai.tool.name': tool, ...fields }, ...rest });

export const result = (request, ref, { tool = 'mail', exit = 'success', ...rest } = {}) =>
  span('toolCallResult', request, {
    fields: { 'gen_ai.tool.name': tool, 'acs.exit_status': exit, 'acs.request_id_ref': ref },
    ...rest,
  });

export const rejected = (reason, rest = {}) =>
  span('guardian.rejected_request', null, {
    fields: { 'guardian.rejected.reason': reason, 'guardian.rejected.claimed_request_id': 'r1' },
    ...rest,
  });

/** `acs` goes below `unmapped.acs`; all keys are dotted. */
export const ocsf = (classUid, request, acs = {}, fields = {}) => ({
  format: 'ocsf',
  sessionId: 's',
  requestId: request,
  time: nanos(timeOf(request)),
  attributes: attributes({
    class_uid: classUid,
    ...Object.fromEntries(
      Object.entries({ session_id: 's', request_id: request ?? undefined, ...acs }).map(([key, value]) => [
        `unmapped.acs.${key}`,
        value,
      ]),
    ),
    ...fields,
  }),
});

/** A Detection Finding for a deny, as the tables have it. */
export const ocsfDeny = (request, acs = {}, fields = {}) =>
  ocsf(
    2004,
    request,
    { decision: 'deny', ...acs },
    {
      severity_id: 4,
      action_id: 2,
      action: 'Denied',
      disposition_id: 2,
      disposition: 'Blocked',
      is_alert: true,
      'metadata.profiles': ['security_control'],
      ...fields,
    },
  );

export const decisionEvent = (id, eventType, fields = {}) => ({
  format: 'decision',
  sessionId: 's',
  requestId: id,
  time: nanos(timeOf(id)),
  eventType,
  attributes: attributes(fields),
  references: [],
  fields: [],
});

export function witness(record, party = null) {
  const text = JSON.stringify(record, (_, value) => (typeof value === 'bigint' ? `${value}n` : value));
  return readWitness(record, { sha256: hash('sha256', text), party });
}

const sentenceOf = (sentence) => sentence.map((part) => (typeof part === 'string' ? part : `«${part.value}»`)).join('');

/** Analyses one session, and names its steps by request id. A runtime step goes by its span id, or `model:call`. */
export function read(records, settings?) {
  const witnesses = records.map((record) => witness(record));
  const session = analyzeSession(records.find(({ loose }) => !loose)?.sessionId ?? 's', witnesses, settings);
  const spans = new Map(witnesses.map(({ record, spanId }) => [record, spanId]));
  const nameOf = ({ requestId, runtime, runtimeFacts, toolCallId, tool, witnesses: [first] }) => {
    if (requestId !== null || !runtime) return requestId;
    return runtimeFacts?.messagesOnly ? `${spans.get(first.record)}:${toolCallId ?? tool}` : spans.get(first.record);
  };
  const requests = new Map(session.steps.map((step) => [step.id, nameOf(step)]));
  const name = (id) => requests.get(id);
  const withCode = (code) => session.findings.filter((finding) => finding.code === code);
  return {
    session,
    witnesses,
    name,
    order: [...requests.values()],
    spots: session.blindSpots.map(({ code }) => code),
    problems: session.conformance.map(({ stepId, field }) => `${name(stepId)} ${field}`),
    gaps: session.gaps.map(({ stepId, role, reference }) => `${name(stepId)} ${role} ${reference.value}`),
    step: (request) => session.steps.find(({ id }) => name(id) === request),
    found: (code) => withCode(code).map(({ stepId, severity }) => `${name(stepId)} ${severity}`),
    said: (code) => sentenceOf(withCode(code)[0].sentence),
    edges: (role) =>
      session.edges
        .filter((edge) => edge.role === role)
        .map(({ from, to, basis }) => `${name(from)} ${basis === 'recorded' ? '->' : '~>'} ${name(to)}`),
  };
}
