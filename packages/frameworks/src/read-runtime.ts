import type { AskedCall, RuntimeReading } from '@acs/model';
import type { Dialogue, Telling } from './base/dialogue.ts';
import { Fields, NONE } from './base/fields.ts';
import type { Given } from './base/json.ts';
import type { Said } from './base/said.ts';
import { Transcript } from './base/transcript.ts';
import { FACTS, type Fact, type Role, type Seen, type Sign, type Span, type Vocabulary } from './base/vocabulary.ts';
import { hasAcsName } from './plane.ts';
import { fitsName, keysOf, RUNTIME_KEY, RUNTIME_SIGNS } from './signs.ts';
import { toolContent } from './tool-content.ts';
import { usageOf } from './usage.ts';
import { otelGenAi } from './vocabularies/otel-genai.ts';
import { VOCABULARIES } from './vocabularies.ts';

const ERRORS = VOCABULARIES.flatMap(({ errors = [] }) => errors);
const PLACEHOLDERS: ReadonlySet<string> = new Set(VOCABULARIES.flatMap(({ placeholders = [] }) => placeholders));
const NO_CALL_IDS: ReadonlySet<string> = new Set(VOCABULARIES.flatMap(({ noCallId = [] }) => noCallId));
const FACT_KEYS = new Map(FACTS.map((fact) => [fact, keysOf(fact)]));
const NAMING_ORDER = [...VOCABULARIES.filter((vocabulary) => vocabulary !== otelGenAi), otelGenAi];

/** ACS uses these itself, so they do not make one of its spans worth a second reading. */
const SHARED_WITH_ACS: ReadonlySet<string> = new Set(['gen_ai.tool.name', 'gen_ai.tool.call.id']);

const fits = (sign: Sign, { span, fields }: Seen): boolean =>
  'key' in sign ? sign.values.includes(fields.text(sign.key) ?? '') : fitsName(sign, span.name);

function firstOf<T>(answer: (vocabulary: Vocabulary) => T | null | undefined): T | null {
  for (const vocabulary of VOCABULARIES) {
    const found = answer(vocabulary);
    if (found !== null && found !== undefined) return found;
  }
  return null;
}

function roleOf(seen: Seen): Role | null {
  if (seen.span.logEvent) return null;
  const overruled = firstOf(({ overrule }) => overrule?.(seen));
  const role = overruled ?? RUNTIME_SIGNS.roles.find((sign) => fits(sign, seen))?.role ?? 'context';
  return role === 'tool' && seen.span.calls?.isHandoff ? 'handoffTool' : role;
}

function frameworkOf(seen: Seen): string | null {
  const wrote = ({ prefixes: [own], signs, wrote }: Vocabulary): boolean =>
    !!signs?.some((sign) => fits(sign, seen)) ||
    !!wrote?.(seen) ||
    (own !== undefined && seen.fields.attributes.some(({ key }) => key.startsWith(own)));
  return NAMING_ORDER.find(wrote)?.name ?? null;
}

function factOf(fact: Fact, role: Role | null, seen: Seen): string | null {
  for (const key of FACT_KEYS.get(fact) ?? NONE) {
    const text = seen.fields.text(key);
    if (text !== null && !PLACEHOLDERS.has(text) && !(fact === 'callId' && NO_CALL_IDS.has(text))) return text;
  }
  return firstOf(({ fallback }) => fallback?.(fact, role, seen));
}

const amended = <Call extends AskedCall>(calls: readonly Call[], seen: Seen): readonly Call[] =>
  calls.length === 0 ? NONE : VOCABULARIES.reduce((kept, { amendCalls }) => amendCalls?.(kept, seen) ?? kept, calls);

const hasError = ({ span, fields }: Seen): boolean =>
  span.failed === true ||
  span.events.some(({ name }) => name === 'exception') ||
  ERRORS.some(({ key, value }) => (value === undefined ? fields.has(key) : fields.text(key) === value));

/** What passed through a tool, a retrieval, a model call or an agent run. */
export interface SpanContent<Part = Said> {
  readonly arguments: readonly Given[];
  readonly result: readonly Given[];
  /** The arguments of each call that the reading lists as asked for. */
  readonly asked: readonly Given[];
  readonly tellings: readonly Telling<Part>[];
}

function tellingsOf(seen: Seen, dialogue: Dialogue): readonly Telling[] {
  for (const { readTexts } of VOCABULARIES) readTexts?.(seen, dialogue);
  for (const side of ['input', 'output'] as const)
    for (const { values } of VOCABULARIES)
      if (values && seen.fields.has(values[side]) && !dialogue.has(side))
        dialogue.addValue(values[side], side, seen.fields.at(values[side]));
  return dialogue.tellings;
}

function documentsOf({ fields }: Seen): readonly Given[] {
  const found = firstOf(({ documents }) => documents?.map((key) => fields.at(key)).find((each) => each !== undefined));
  return found === null ? NONE : [found];
}

const givenIn = (found: readonly (readonly [string, Given])[]): readonly Given[] =>
  found.length === 0 ? NONE : found.map(([, given]) => given);

/** What a span or a log event says in any vocabulary. `null` for an ACS span that says nothing in one. */
export function readRuntime(span: Span, takeContent?: (content: SpanContent) => void): RuntimeReading | null {
  const attributes = span.logEvent ? (span.events[0]?.attributes ?? NONE) : span.attributes;
  if (hasAcsName(span) && !attributes.some(({ key }) => RUNTIME_KEY.test(key) && !SHARED_WITH_ACS.has(key)))
    return null;
  const fields = new Fields(attributes);
  const seen = { span, fields };
  const role = roleOf(seen);
  const isHandoff = role === 'handoff' || role === 'handoffTool';
  const isTool = role === 'tool' || role === 'handoffTool';
  const transcript = new Transcript();
  // A log event's attributes are read once, as its event's.
  const messages = span.logEvent ? { span, fields: new Fields(NONE) } : seen;
  const hasMessages = (role !== 'context' || hasAcsName(span)) && !isTool;
  if (hasMessages) for (const { readMessages } of VOCABULARIES) readMessages?.(messages, transcript);
  // An agent's span repeats the calls of its model spans.
  const isModels = role === 'model' || role === null;
  const given = toolContent(seen, role, 'arguments');
  // Notes those that were cut off.
  if (isTool) for (const [field, json] of given) transcript.open(field, json);
  const asked = isModels ? amended(transcript.askedCalls, seen) : NONE;
  if (takeContent) {
    const result = givenIn(toolContent(seen, role, 'result'));
    const isRetrieval = role === 'retrieval' || (hasAcsName(span) && span.name.endsWith('.retrieval'));
    const content: SpanContent = {
      arguments: givenIn(given),
      result: isRetrieval && result.length === 0 ? documentsOf(seen) : result,
      asked: asked.length === 0 ? NONE : asked.map((call) => call.given),
      tellings: hasMessages && !isRetrieval ? tellingsOf(messages, transcript.dialogue) : NONE,
    };
    if (Object.values(content).some(({ length }) => length > 0)) takeContent(content);
  }
  return {
    role: isHandoff ? 'agent' : role,
    framework: frameworkOf(seen),
    conversationId: factOf('conversationId', role, seen),
    agent: factOf('agent', role, seen),
    tool: isTool ? factOf('tool', 'tool', seen) : null,
    callId: isTool ? factOf('callId', role, seen) : null,
    model: factOf('model', role, seen),
    hasError: hasError(seen),
    hasArguments: isTool && given.length > 0,
    usage: usageOf(fields, role === 'model', factOf('responseId', role, seen)),
    isRunningTotal: role === 'agent' && VOCABULARIES.some(({ keepsRunningTotal }) => keepsRunningTotal?.(seen)),
    asked: asked.length === 0 ? NONE : asked.map(({ id, tool, hasArguments }) => ({ id, tool, hasArguments })),
    replies: isModels ? transcript.replies : NONE,
    unread: transcript.unread.size === 0 ? NONE : [...transcript.unread].map(([field, why]) => ({ field, why })),
    ...span.calls,
    isHandoff,
  };
}
