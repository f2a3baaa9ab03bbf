/** What an agent does within a turn. */
import { hexId } from '../../seeded/ids.ts';
import type { Provenance } from '../../wire/facts.ts';
import type { SpanAttributes } from '../../wire/otlp.ts';
import type { Run, Skill, Step, Twist } from '../run/run.ts';
import { TOOLS, type Tool } from '../run/tools.ts';
import { permitted } from './policies.ts';

export const provenance = (origin: string, source: string): Provenance => ({
  id: `prov-${hexId(8, origin, source)}`,
  origin,
  source,
});

export function think(run: Run): void {
  const output = Math.round(run.random.skewed(60, 900));
  run.aside(`chat ${run.agent.model}`, 'agent', 450 + output * 11, {
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'example',
      'gen_ai.request.model': run.agent.model,
      'gen_ai.usage.input_tokens': run.contextTokens,
      'gen_ai.usage.output_tokens': output,
    },
  });
  run.contextTokens += output;
}

/** Asks the Guardian about a tool call. Whether the tool then runs is the caller's story. */
export function request(run: Run, tool: Tool, twist: Twist = {}): Step {
  const attributes = { 'gen_ai.tool.name': tool, 'acs.capability': TOOLS[tool][0], 'acs.tool.version': '2.4.0' };
  return run.step('toolCallRequest', attributes, { decision: permitted(run, tool), ...run.weather, ...twist });
}

export function result(run: Run, tool: Tool, ref: string | undefined, twist: Twist = {}, exitStatus = 'success'): void {
  const started = run.clock;
  run.wait(TOOLS[tool][1], TOOLS[tool][2]);
  const attributes = {
    'gen_ai.tool.name': tool,
    'acs.exit_status': exitStatus,
    'acs.request_id_ref': ref,
    'acs.duration_ms': run.clock - started,
  };
  run.step('toolCallResult', attributes, twist);
  run.contextTokens += Math.round(run.random.skewed(400, 6000));
}

export function use(run: Run, tool: Tool, twist: Twist = {}): void {
  result(run, tool, request(run, tool, twist).request, twist.only && { only: twist.only });
}

export function retrieve(run: Run, source: Provenance): void {
  run.wait(60, 500);
  const attributes = { 'acs.results.count': run.random.int(1, 8), 'acs.source.type': 'search_index' };
  run.step('knowledgeRetrieval', attributes, { provenance: [source] });
}

export function remember(run: Run, source?: Provenance): void {
  const attributes = { 'acs.memory_store.name': run.agent.memory, 'acs.operation': 'create' };
  run.step('memoryStore', attributes, { provenance: source && [source] });
}

export function recall(run: Run, source?: Provenance): void {
  const attributes = { 'acs.memory_store.name': run.agent.memory, 'acs.results.count': run.random.int(1, 5) };
  run.step('memoryContextRetrieval', attributes, { provenance: source && [source] });
}

export function compact(run: Run): void {
  const entries = { 'acs.compact.entry_count': run.steps.length };
  run.step('preCompact', { ...entries, 'acs.compact.triggered_by': 'size_threshold' });
  run.wait(1500, 5000);
  run.step('postCompact', { ...entries, 'acs.compact.lineage_depth_after': 1 });
  run.contextTokens = 2600;
}

const skillIdentity = ({ id, version }: Skill): SpanAttributes => ({
  'acs.skill.id': id,
  'acs.skill.digest.algorithm': 'sha-256',
  'acs.skill.digest.value': hexId(64, id, version),
});

export function loadSkill(run: Run, registered: Skill, loaded: Skill = registered): void {
  const registration = run.step('skillRegister', {
    ...skillIdentity(registered),
    'acs.skill.declared_capabilities': registered.capabilities,
  });
  run.step('skillLoad', {
    ...skillIdentity(loaded),
    'acs.skill.load_trigger': 'system',
    'acs.skill.load_path': [loaded.id],
    'acs.skill.digest_verified': loaded.version === registered.version,
    'acs.skill.registration_ref': registration.request,
  });
}

/** The gateway's hold on an ask. An approved call is sent again under a new request id. */
export function resolveAsk(run: Run, ask: Step, outcome: 'approved' | 'rejected'): void {
  const waited = run.random.int(40, 170);
  const resend = outcome === 'approved' ? run.requestAfter(1) : undefined;
  const attributes = {
    'acs.lab.ask.outcome': outcome,
    'acs.lab.ask.approver': 'treasury-approver',
    'acs.lab.ask.ask_request_id': ask.request,
    'acs.lab.ask.request_id': resend,
    'acs.lab.ask.waited_s': waited,
  };
  run.aside('acs.lab.ask', 'agent', waited * 1000, {
    attributes: { 'gen_ai.operation.name': 'acs.lab.ask_hold' },
    events: [{ name: 'acs.lab.ask_resolved', attributes }],
  });
}
