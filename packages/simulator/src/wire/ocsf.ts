import { STEP_KINDS } from '@acs/model';
import { DEFAULT_TIME, type Decision, type Failure, type Provenance } from './facts.ts';

interface EventOptions {
  readonly session: string;
  readonly request: string;
  readonly agent?: string;
  readonly tool?: string;
  /** Unix milliseconds. */
  readonly at?: number;
}

export interface OcsfStepOptions extends EventOptions {
  /** The ACS method without `steps/`, or `agbom`. */
  readonly kind: string;
  /** Emitters name the hook in `unmapped.acs.method` or in `unmapped.acs.step`, and lay out the rest to match. */
  readonly style?: 'method' | 'step';
  readonly capability?: string;
  readonly turn?: string;
  readonly provenance?: readonly Provenance[];
  /** Further members of `unmapped.acs`, such as `request_id_ref`. */
  readonly payload?: object;
}

export interface OcsfDecisionOptions extends EventOptions, Decision {
  /** The timeout that the decision overran. */
  readonly late?: Failure;
  /** The class of an allow that is on time; 6002 unless given. */
  readonly allowClass?: 2004 | 6002;
}

const CLASS_NAMES = new Map([
  [1005, 'Module Activity'],
  [1007, 'Process Activity'],
  [2004, 'Detection Finding'],
  [3002, 'Authentication'],
  [5001, 'Device Inventory Info'],
  [6002, 'Application Lifecycle'],
  [6005, 'Datastore Activity'],
]);

/** Where the mapping leaves the activity open. The rest are 99, Other. */
const ACTIVITIES = new Map([
  ['toolCallRequest', 1],
  ['knowledgeRetrieval', 4],
  ['memoryContextRetrieval', 1],
  ['memoryStore', 5],
]);

const held = (name: string, severity: number): object => ({
  severity_id: severity,
  action_id: 99,
  action: name,
  disposition_id: 99,
  disposition: name,
});

const DISPOSITIONS = new Map([
  ['allow', { severity_id: 1, action_id: 1, action: 'Allowed', disposition_id: 1, disposition: 'Allowed' }],
  ['deny', { severity_id: 4, action_id: 2, action: 'Denied', disposition_id: 2, disposition: 'Blocked' }],
  ['modify', { ...held('modify', 2), action_id: 4, action: 'Modified' }],
  ['ask', held('ask', 3)],
  ['defer', held('defer', 3)],
]);

function event(options: EventOptions, classUid: number, activityId: number, native: object, acs: object): string {
  return JSON.stringify({
    class_uid: classUid,
    class_name: CLASS_NAMES.get(classUid),
    category_uid: Math.floor(classUid / 1000),
    activity_id: activityId,
    type_uid: classUid * 100 + activityId,
    time: Math.round(options.at ?? DEFAULT_TIME),
    severity_id: 1,
    metadata: {
      version: '1.9.0',
      product: { name: 'Simulated Guardian', vendor_name: 'Example' },
      correlation_uid: `${options.session}:${options.request}`,
      profiles: classUid === 2004 ? ['security_control'] : undefined,
    },
    ...native,
    unmapped: { acs: { session_id: options.session, request_id: options.request, ...acs } },
  });
}

/** One OCSF step event on one line. */
export function ocsfStep(options: OcsfStepOptions): string {
  const { kind, agent, tool, capability, payload } = options;
  const mapping = STEP_KINDS.get(kind)?.ocsf;
  if (!mapping) throw new RangeError(`ACS maps no OCSF class to the step kind ${kind}.`);
  const activityId = mapping.activityId ?? ACTIVITIES.get(kind) ?? (kind === 'toolCallResult' ? 2 : 99);
  const provenance = options.provenance?.map(({ id, origin, source }) => ({
    provenance_id: id,
    origin,
    source_id: source,
  }));
  if (options.style === 'step') {
    const native = {
      actor: { user: agent && { uid: agent, type_id: 99, type: 'AI Agent' }, session: { uid: options.session } },
      process: tool && { name: tool },
    };
    const step = kind === 'agbom' ? undefined : { id: options.request, type: kind, turn_id: options.turn };
    const acs = { step, tool: tool && { id: tool, capability }, provenance, ...payload };
    return event(options, mapping.classUid, activityId, native, acs);
  }
  const enrichments = provenance?.map((data) => ({ name: 'acs_provenance_origin', value: data.origin, data }));
  const method = kind === 'agbom' ? 'agbom/snapshot' : `steps/${kind}`;
  const acs = { method, agent_id: agent, tool: tool && { name: tool }, capability, ...payload };
  return event(options, mapping.classUid, activityId, { enrichments }, acs);
}

/** One OCSF decision event on one line. */
export function ocsfDecision(options: OcsfDecisionOptions): string {
  const { verdict, late, policies, agent, tool, session } = options;
  const acs = {
    decision: verdict,
    reasoning: options.reasoning,
    reason_codes: options.reasonCodes,
    policy_references: policies?.map(({ id, version, rule }) => ({
      policy_id: id,
      policy_version: version,
      rule_id: rule,
    })),
    cited_provenance_ids: options.cites,
    chain_hash: options.chainHash,
    metadata: options.evaluator && { evaluator: options.evaluator, evaluator_version: options.evaluatorVersion },
    failure: late && {
      class: late.class,
      posture: late.posture,
      timeout_ms: late.timeoutMs,
      elapsed_ms: late.elapsedMs,
      payload_bytes: late.payloadBytes,
    },
  };
  if (verdict === 'allow' && !late && options.allowClass !== 2004) return event(options, 6002, 99, {}, acs);
  const native = {
    ...DISPOSITIONS.get(verdict),
    is_alert: verdict !== 'allow' && (verdict !== 'modify' || late?.posture === 'fail_open'),
    finding_info: {
      uid: `${session}:${options.request}`,
      title: `Guardian verdict: ${verdict}`,
      desc: options.reasoning,
      types: late && [`late_decision_${late.posture}`],
    },
    evidences: [
      { ai_agent: agent && { uid: agent }, actor: { session: { uid: session } }, api: tool && { operation: tool } },
    ],
    authorizations: policies?.map(({ id, version }) => ({ policy: id && { uid: id, version } })),
  };
  return event(options, 2004, 1, native, acs);
}
