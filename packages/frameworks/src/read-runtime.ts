import type { AskedCall, RuntimeReading } from '@acs/model';
import { Fields } from './base/fields.ts';
import { Transcript } from './base/transcript.ts';
import { FACTS, type Fact, type Role, type Seen, type Sign, type Span, type Vocabulary } from './base/vocabulary.ts';
import { hasAcsName } from './plane.ts';
import { fitsName, keysOf, RUNTIME_KEY, RUNTIME_SIGNS } from './signs.ts';
import { usageOf } from './usage.ts';
import { otelGenAi } from './vocabularies/otel-genai.ts';
import { VOCABULARIES } from './vocabularies.ts';

const NONE: readonly never[] = [];
const ERRORS = VOCABULARIES.flatMap(({ errors = [] }) => errors);
const PLACEHOLDERS: ReadonlySet<string> = new Set(VOCABULARIES.flatMap(({ placeholders = [] }) => placeholders));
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
    if (text !== null && !PLACEHOLDERS.has(text)) return text;
  }
  return firstOf(({ fallback }) => fallback?.(fact, role, seen));
}

/** Notes those that were cut off, too. */
function hasArguments({ span, fields }: Seen, transcript: Transcript): boolean {
  const holds = (field: string, given: unknown, placeholders: readonly unknown[] = NONE): boolean => {
    transcript.open(field, given);
    return given !== undefined && given !== null && !placeholders.includes(given);
  };
  return (
    VOCABULARIES.some((own) => own.arguments?.some((key) => holds(key, fields.at(key), own.placeholders))) ||
    span.events.some(({ name, attributes }) => {
      const key = firstOf(({ argumentEvents }) => argumentEvents?.get(name));
      return key !== null && holds(name, new Fields(attributes).at(key));
    })
  );
}

const amended = (calls: readonly AskedCall[], seen: Seen): readonly AskedCall[] =>
  calls.length === 0 ? NONE : VOCABULARIES.reduce((kept, { amendCalls }) => amendCalls?.(kept, seen) ?? kept, calls);

const hasError = ({ span, fields }: Seen): boolean =>
  span.failed === true ||
  span.events.some(({ name }) => name === 'exception') ||
  ERRORS.some(({ key, value }) => (value === undefined ? fields.has(key) : fields.text(key) === value));

/** What a span or a log event says in any vocabulary. `null` for an ACS span that says nothing in one. */
export function readRuntime(span: Span): RuntimeReading | null {
  const attributes = span.logEvent ? (span.events[0]?.attributes ?? NONE) : span.attributes;
  if (hasAcsName(span) && !attributes.some(({ key }) => RUNTIME_KEY.test(key) && !SHARED_WITH_ACS.has(key)))
    return null;
  const fields = new Fields(attributes);
  const seen = { span, fields };
  const role = roleOf(seen);
  const isHandoff = role === 'handoff' || role === 'handoffTool';
  const isTool = role === 'tool' || role === 'handoffTool';
  const transcript = new Transcript();
  if (role !== 'context' && !isTool) {
    // A log event's attributes are read once, as its event's.
    const messages = span.logEvent ? { span, fields: new Fields(NONE) } : seen;
    for (const { readMessages } of VOCABULARIES) readMessages?.(messages, transcript);
  }
  // An agent's span repeats the calls of its model spans.
  const isModels = role === 'model' || role === null;
  return {
    role: isHandoff ? 'agent' : role,
    framework: frameworkOf(seen),
    conversationId: factOf('conversationId', role, seen),
    agent: factOf('agent', role, seen),
    tool: isTool ? factOf('tool', 'tool', seen) : null,
    callId: isTool ? factOf('callId', role, seen) : null,
    model: factOf('model', role, seen),
    hasError: hasError(seen),
    hasArguments: isTool && hasArguments(seen, transcript),
    usage: usageOf(fields, role === 'model', factOf('responseId', role, seen)),
    isRunningTotal: role === 'agent' && VOCABULARIES.some(({ keepsRunningTotal }) => keepsRunningTotal?.(seen)),
    asked: isModels ? amended(transcript.asked.fullest[1], seen) : NONE,
    replies: isModels ? transcript.replies : NONE,
    unread: transcript.unread.size === 0 ? NONE : [...transcript.unread].map(([field, why]) => ({ field, why })),
    ...span.calls,
    isHandoff,
  };
}
