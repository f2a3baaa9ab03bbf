import { FAILURE_CLASSES, STEP_KINDS } from '@acs/model';
import fc from 'fast-check';
import { askResolved, attributes, event, failure, ocsf, span, verdict } from './records.ts';
import { agentRun, chat, logEvent, plumbing, toolRun } from './runtime-records.ts';

/** Marks every free trace value, so that a test can tell one that leaked into the console's own words. */
export const MARK = '§';

const pick = (...values) => fc.constantFrom(...values);
const request = pick(...['a', 'b', 'c', 'd'].map((id) => MARK + id));
const word = pick(`${MARK}x`, `${MARK}y`);
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const verdictWord = pick('deny', 'deny', 'allow', 'allow', 'defer', 'ask', 'modify', MARK);

const events = (reporter) =>
  fc.array(
    fc.oneof(
      {
        weight: 4,
        arbitrary: fc
          .tuple(verdictWord, sometimes(word))
          .map(([said, hash]) => verdict(said, { 'acs.chain_hash': hash })),
      },
      {
        weight: 2,
        arbitrary: fc
          .tuple(
            pick(...FAILURE_CLASSES, 'timeout', 'timeout', MARK),
            pick('fail_open', 'fail_closed', 'unknown', MARK),
          )
          .map(([name, posture]) => failure(name, posture, reporter)),
      },
      fc.tuple(request, pick('approved', 'rejected'), request).map((parts) => askResolved(...parts)),
    ),
    { maxLength: 2 },
  );

const kind = fc.oneof(
  { weight: 3, arbitrary: pick('toolCallRequest', 'toolCallResult') },
  pick(...[...STEP_KINDS].filter(([, spec]) => spec.span).map(([name]) => name), 'guardian.rejected_request', MARK),
);

/** Spans over so few ids that they often meet. */
export const spansBy = (by, reporter) =>
  fc
    .tuple(
      kind,
      fc.oneof({ weight: 6, arbitrary: request }, fc.constant(null)),
      fc.record({
        at: pick(0, 1, 2, 3, 4, null),
        spanId: request,
        parentSpanId: fc.oneof(fc.constant(null), request),
        droppedEvents: pick(0, 0, 0, 1),
        events: events(reporter),
        fields: fc.record({
          'gen_ai.tool.name': pick(`${MARK}x`, `${MARK}x`, `${MARK}y`, undefined),
          'acs.request_id_ref': sometimes(request),
          'gen_ai.tool.call.id': sometimes(word),
          'acs.exit_status': sometimes(pick(MARK, 'blocked')),
          'acs.agent.id': sometimes(word),
          'acs.turn.id': sometimes(word),
          'acs.skill.id': sometimes(word),
          'acs.skill.digest.value': sometimes(word),
          'acs.subagent.session_id': sometimes(pick('s', MARK)),
          'acs.lab.mode': pick(undefined, undefined, undefined, 'shadow'),
        }),
      }),
    )
    .map(([name, id, options]) => span(name, name === 'guardian.rejected_request' ? null : id, { by, ...options }));

export const ocsfEvents = fc
  .tuple(
    pick(1007, 2004, 6002),
    fc.oneof(request, fc.constant(null)),
    fc.record({ decision: sometimes(verdictWord), request_id_ref: sometimes(request), 'tool.name': sometimes(word) }),
    fc.record({
      action_id: sometimes(pick(1, 2, 99)),
      'finding_info.types': sometimes(pick(['late_decision_fail_open'])),
    }),
  )
  .map((parts) => ocsf(...parts));

const spanId = fc.oneof(request, pick(...['e', 'f', 'g'].map((id) => MARK + id)));
const calls = sometimes(fc.array(fc.tuple(word, sometimes(word)), { maxLength: 3 }));
const asking = (name) => event('gen_ai.choice', { message: JSON.stringify({ tool_calls: [{ function: { name } }] }) });
const messageLog = (id, at, { tool, trace }) => logEvent(id, at, asking(tool), { trace, by: 'agent' });

/** A framework's records, over the span ids, tools and call ids of the ACS spans. A few name the session. */
export const runtimeRecords = fc
  .tuple(
    pick(chat, chat, toolRun, toolRun, agentRun, plumbing, messageLog),
    spanId,
    pick(0, 1, 2, 3, 4, null),
    fc.record({
      under: fc.oneof(fc.constant(null), spanId),
      trace: pick('t', 't', 't', 'u'),
      tool: word,
      id: sometimes(word),
      asks: calls,
      replies: calls,
      tokens: sometimes(pick(1, 5)),
      fields: fc.record({
        'gen_ai.conversation.id': sometimes(word),
        'gen_ai.note': pick(undefined, undefined, '\u202e'),
      }),
    }),
    pick({}, {}, {}, { failed: true }, { sessionId: 's', loose: undefined }, { droppedAttributes: 1 }),
  )
  .map(([make, id, at, options, more]) => ({ ...make(id, at, options), ...more }));

export const decisionLogs = fc
  .tuple(spanId, pick(1, 3), verdictWord)
  .map(([id, at, said]) => logEvent(id, at, verdict(said)));

const KEYS = [
  ...[
    'decision',
    'chain_hash',
    'policy.ids',
    'policy.versions',
    'request_id_ref',
    'provenance.origin',
    'provenance.source_id',
  ].map((key) => `acs.${key}`),
  ...['class', 'posture', 'reported_by', 'elapsed_ms', 'timeout_ms'].map((key) => `acs.failure.${key}`),
  ...['decision', 'failure', 'failure.class', 'policy_references', 'provenance', 'method'].map(
    (key) => `unmapped.acs.${key}`,
  ),
  ...[
    'class_uid',
    'action_id',
    'action',
    'evidences',
    'enrichments',
    'authorizations',
    'finding_info.types',
    '__proto__',
  ],
];
const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.bigInt(),
  pick(Number.NaN, Number.POSITIVE_INFINITY, '\ud800', 'timeout', 'deny', 2004, 99),
);
const anyFields = fc.array(fc.tuple(pick(...KEYS), anyValue), { maxLength: 8 });

/** Known keys, repeated at will, with values of any type. */
export const malformedRecords = fc.oneof(
  fc.tuple(request, anyFields).map(([id, fields]) => ({ ...ocsf(0, id), attributes: attributes(fields) })),
  fc
    .tuple(
      kind,
      request,
      anyFields,
      fc.array(fc.tuple(pick('acs.decision', 'acs.decision.failure'), anyFields), { maxLength: 2 }),
    )
    .map(([name, id, fields, all]) =>
      span(name, id, { attributes: attributes(fields), events: all.map((parts) => event(...parts)) }),
    ),
);
