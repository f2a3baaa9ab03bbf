import type { SearchField } from '@acs/model';

/** The paths in spans, OCSF events and decision events that each search field is read from. */
const PATHS: Readonly<Partial<Record<SearchField, string>>> = {
  session: 'acs.session.id unmapped.acs.session_id actor.session.uid evidences.actor.session.uid',
  request: 'acs.request_id acs.request_id_ref unmapped.acs.request_id unmapped.acs.request_id_ref',
  agent: 'acs.agent.id unmapped.acs.agent_id ai_agent.uid evidences.ai_agent.uid',
  tool: 'gen_ai.tool.name unmapped.acs.tool.name evidences.api.operation action_type',
  capability: 'acs.capability unmapped.acs.capability unmapped.acs.tool.capability',
  verdict: 'acs.decision unmapped.acs.decision',
  failure: 'acs.failure.class unmapped.acs.failure.class',
  posture: 'acs.failure.posture unmapped.acs.failure.posture',
  policy: 'acs.policy.ids unmapped.acs.policy_references.policy_id policy_id',
  rule: 'acs.policy.rule_ids unmapped.acs.policy_references.rule_id',
  reason: 'acs.reason_codes unmapped.acs.reason_codes guardian.rejected.reason claim_code',
  origin: 'acs.provenance.origin unmapped.acs.provenance.origin enrichments.data.origin',
  source: 'acs.provenance.source_id unmapped.acs.provenance.source_id enrichments.data.source_id evidence_ref',
  skill: 'acs.skill.id unmapped.acs.skill.id unmapped.acs.skill.skill_id unmapped.acs.skill_id',
  digest: 'acs.skill.digest.value unmapped.acs.skill.digest.value unmapped.acs.digest.value',
  memory: 'acs.memory_store.name unmapped.acs.memory_store.name unmapped.acs.memory_store',
  resource: 'resource_ref',
  subagent: 'acs.subagent.session_id unmapped.acs.subagent.session_id unmapped.acs.subagent_session_id',
};

/** By the keys that lead to a value, joined by dots. Places in arrays do not count. */
export const SEARCH_KEYS: ReadonlyMap<string, SearchField> = new Map(
  Object.entries(PATHS).flatMap(([field, paths]) => paths.split(' ').map((path) => [path, field as SearchField])),
);
