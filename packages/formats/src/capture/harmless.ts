import { STEP_KINDS, type TraceRecord, words } from '@acs/model';
import { below } from './vocabulary.ts';

/** Where frameworks, models, tools and databases record what passed through them. */
const FRAMEWORKS = words(`
  ai anthropic braintrust crewai db document embedding gcp.vertex gen_ai input langchain langfuse langsmith llm logfire
  mastra mcp openai openinference output reranker retrieval tool traceloop`);

/** Ids, names, kinds, models, versions and times, in lower case. Each is one field, and says nothing of those below it. */
const FIELDS = new Set([
  ...below(
    'ai',
    `model.id model.provider operationid response.finishreason response.id response.model response.timestamp
    settings.context.sessionid telemetry.functionid telemetry.metadata.sessionid toolcall.id toolcall.name`,
  ),
  ...below(
    'db',
    'collection.name name namespace operation operation.name response.status_code sql.table system system.name',
  ),
  ...below('gcp.vertex.agent', 'event_id invocation_id session_id'),
  ...below(
    'gen_ai',
    `agent.id agent.name agent.version conversation.id data_source.id event.end_time event.start_time output.type
    provider.name response.finish_reasons response.model system token.type tool.call.id tool.status tool.type`,
  ),
  ...below('llm', 'finish_reason model_name provider request.type system'),
  ...below('mastra', 'completion_start_time span.type'),
  ...below('mastra.metadata', 'runid threadid toolcallid toolname'),
  ...below('mcp', 'method.name protocol.version session.id'),
  ...below('otel', 'library.version scope.version status_code'),
  ...below('tool', 'id name type version'),
  ...below('traceloop', 'association.properties.session_id entity.name entity.path span.kind workflow.name'),
  ...words(`
    agent_loop.cycle_id error.type event exception.type graph.node.id http.method http.request.method input.mime_type
    openinference.span.kind operation.name output.mime_type resource.name server.address session.id span.kind`),
]);

/** All below these is ACS's own, a count, or says where a program ran. */
const TREES = words('acs ai.usage cloud container.id deployment host k8s llm.token_count os service telemetry');

const GROUPS = new Set(
  [...FIELDS, ...TREES].flatMap((name) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index))),
);

const isWithin = (name: string, trees: readonly string[]): boolean =>
  trees.some((tree) => name.startsWith(tree) && (name.length === tree.length || name[tree.length] === '.'));

/** `all` of a field may be content, or only its `text`, if fields below it are known. Figures and flags never count. */
export type Doubt = 'all' | 'text' | null;

/** Content is hidden unless it is known to be harmless, so a framework's new attribute leaks nothing. */
export function doubtOf(field: string, isRuntimeRecord: boolean): Doubt {
  const name = field.toLowerCase().replace(/^unmapped\.(?:(?:span\.)?(?:attributes|tags?|fields)\.)?/, '');
  if (FIELDS.has(name) || isWithin(name, TREES) || !(isRuntimeRecord || isWithin(name, FRAMEWORKS))) return null;
  return GROUPS.has(name) ? 'text' : 'all';
}

const ACS_SPANS = new Set([
  'guardian.rejected_request',
  ...[...STEP_KINDS].flatMap(([kind, { span }]) => (span === undefined ? [] : [span, `steps/${kind}`])),
]);

/** Whether it is a span of an agent's own program, which names a session but is none of ACS's. */
export const isRuntimeRecord = (record: TraceRecord): boolean =>
  record.format === 'span' &&
  !record.name.startsWith('acs.') &&
  !ACS_SPANS.has(record.name) &&
  !record.events.some(({ name }) => name.startsWith('acs.decision'));
