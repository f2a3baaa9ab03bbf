import { type AskedCall, type MessageCall, type Reply, type UnreadField, words } from '@acs/model';
import { asName, type Given, isCutOff, isObject, items, looksLikeJson, member, parsed, WITHHELD } from './json.ts';

export type Side = 'input' | 'output';

/** A part is a call or a reply by its `type`, or holds one under a key. */
const PARTS: Readonly<Record<Side, { readonly types: ReadonlySet<unknown>; readonly keys: readonly string[] }>> = {
  output: {
    types: new Set(words('tool_call tool-call tool_use toolUse function_call custom_tool_call')),
    keys: words('toolUse functionCall function_call'),
  },
  input: {
    types: new Set(
      words('tool_call_response tool-result tool_result toolResult function_call_output custom_tool_call_output'),
    ),
    keys: words('toolResult functionResponse function_response'),
  },
};
const ID = words('call_id tool_call_id toolCallId tool_use_id toolUseId id');
const NAME = words('name toolName tool_name');
const REPLY = words('response result output content');

/** As a capture rule or a framework's own switch leaves a value: `[withheld]`, `[REDACTED]`, `<elided>`. */
const isLeftOut = (json: unknown): boolean =>
  json === WITHHELD || (typeof json === 'string' && /^[[<][a-z][\w ]{0,30}[\]>]/i.test(json));

const nameIn = (json: unknown, keys: readonly string[]): string | null => {
  const value = member(json, ...keys);
  return isLeftOut(value) ? null : asName(value);
};

/** A call's arguments, or its reply. */
export interface Told extends MessageCall {
  readonly given: Given;
}

const hasContent = ({ given }: Told): boolean => given !== undefined;

/** A record may tell the same messages in several fields, and the fullest stands. */
class ByField<T> {
  private readonly lists = new Map<string, T[]>();
  count = 0;

  add(field: string, item: T): void {
    const list = this.lists.get(field) ?? [];
    list.push(item);
    this.lists.set(field, list);
    this.count++;
  }

  get fullest(): readonly [field: string, items: readonly T[]] {
    return [...this.lists].reduce((best, each) => (each[1].length > best[1].length ? each : best), ['', []]);
  }
}

/**
 * The tool calls and replies in a record's messages. Frameworks pass on the message shapes of the model providers, so
 * those are known here once. Only a message's own structure is read: text in it that looks like a call is none.
 * A `field` is a vocabulary's own word, never one from the trace.
 */
export class Transcript {
  readonly asked: ByField<Told> = new ByField();
  private readonly told: ByField<Told & { readonly turn: number }> = new ByField();
  /** By field, how many messages of the model its input has held so far. */
  private readonly turns = new Map<string, number>();
  readonly unread: Map<string, UnreadField['why']> = new Map();

  get askedCalls(): readonly AskedCall[] {
    return this.asked.fullest[1].map((call) => ({ id: call.id, tool: call.tool, hasArguments: hasContent(call) }));
  }

  get given(): readonly Told[] {
    return this.asked.fullest[1].filter(hasContent);
  }

  /** Not the history, which every later call repeats. */
  get returned(): readonly Told[] {
    const [field, replies] = this.told.fullest;
    return replies.filter((reply) => reply.turn === (this.turns.get(field) ?? 0) && hasContent(reply));
  }

  get replies(): readonly Reply[] {
    const [field, replies] = this.told.fullest;
    const last = this.turns.get(field) ?? 0;
    return replies.map(({ id, tool, turn }) => (turn < last ? { id, tool, isOld: true } : { id, tool }));
  }

  private note(field: string, why: UnreadField['why']): void {
    if (!this.unread.has(field)) this.unread.set(field, why);
  }

  /** A value that may have been written as JSON text. Other text stays text, and broken JSON is noted. */
  open(field: string, json: unknown): unknown {
    if (typeof json !== 'string' || !looksLikeJson(json)) return json;
    const value = parsed(json);
    if (value === undefined) this.note(field, isCutOff(json) ? 'cut_off' : 'broken');
    return value;
  }

  /** A value that must be a list or an object. */
  structure(field: string, json: unknown): unknown {
    const value = this.open(field, json);
    if (value === undefined || typeof value === 'object') return value;
    if (!isLeftOut(value) && value !== '' && value !== 'null') this.note(field, 'broken');
    return undefined;
  }

  messages(field: string, side: Side, json: unknown): void {
    for (const item of items(this.structure(field, json))) {
      const message = this.open(field, item);
      if (message !== undefined && !isLeftOut(message) && !this.message(field, side, message))
        this.note(field, 'unknown_shape');
    }
  }

  /** Says whether it has the shape of a message. */
  message(field: string, side: Side, json: unknown): boolean {
    const inner = member(json, 'message');
    const message = isObject(inner) ? inner : json;
    const role = member(message, 'role');
    const calls = member(message, 'tool_calls', 'toolCalls', 'function_call');
    const body = member(message, 'parts', 'content', 'contents');
    const found = side === 'output' ? this.asked : this.told;
    const before = found.count;
    if (side === 'output') this.calls(field, calls);
    else if (role === 'assistant' || role === 'model') this.turns.set(field, (this.turns.get(field) ?? 0) + 1);
    // A provider's own item may be a call or a reply with no message around it.
    if (found.count === before && role === undefined) this.parts(field, side, [message]);
    if (found.count === before) this.parts(field, side, member(body, 'parts') ?? body);
    // Anthropic's replies are messages of the user.
    const isReply = role === 'tool' || role === 'function' || (role === 'user' && nameIn(message, ['tool_call_id']));
    if (found.count === before && side === 'input' && isReply) this.reply(field, message);
    return found.count > before || (role ?? body ?? calls ?? member(message, 'type')) !== undefined;
  }

  parts(field: string, side: Side, json: unknown): void {
    const { types, keys } = PARTS[side];
    for (const part of items(json)) {
      const found = member(part, ...keys) ?? (types.has(member(part, 'type')) ? part : null);
      if (!isObject(found)) continue;
      if (side === 'output') this.call(field, found);
      else this.reply(field, found);
    }
  }

  calls(field: string, json: unknown): void {
    for (const item of items(this.structure(field, json))) {
      const call = this.structure(field, item);
      if (call !== undefined) this.call(field, member(call, 'tool_call') ?? call);
    }
  }

  reply(field: string, json: unknown): void {
    const given = member(json, ...REPLY);
    this.told.add(field, { id: nameIn(json, ID), tool: nameIn(json, NAME), given, turn: this.turns.get(field) ?? 0 });
  }

  private call(field: string, json: unknown): void {
    const wrapped = member(json, 'function', 'custom');
    const inner = this.open(field, wrapped) ?? json;
    const [id, tool] = [nameIn(json, ID), nameIn(inner, NAME)];
    const given = member(inner, 'arguments', 'args', 'input');
    this.open(field, given);
    if (id !== null || tool !== null) this.asked.add(field, { id, tool, given });
    else if (![json, wrapped, member(inner, ...NAME)].some(isLeftOut)) this.note(field, 'unknown_shape');
  }
}
