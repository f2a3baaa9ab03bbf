import type { AskedCall, MessageCall, UnreadField } from '@acs/model';
import { asName, isCutOff, isObject, items, looksLikeJson, member, parsed, WITHHELD } from './json.ts';

export type Side = 'input' | 'output';

const CALL_TYPES: ReadonlySet<unknown> = new Set([
  'tool_call',
  'tool-call',
  'tool_use',
  'toolUse',
  'function_call',
  'custom_tool_call',
]);
const REPLY_TYPES: ReadonlySet<unknown> = new Set([
  'tool_call_response',
  'tool-result',
  'tool_result',
  'toolResult',
  'function_call_output',
  'custom_tool_call_output',
]);
const ID = ['call_id', 'tool_call_id', 'toolCallId', 'tool_use_id', 'toolUseId', 'id'];
const NAME = ['name', 'toolName', 'tool_name'];

/**
 * The tool calls and replies in a record's messages. Frameworks pass on the message shapes of the model providers, so
 * those are known here once. Only a message's own structure is read: text in it that looks like a call is none.
 */
export class Transcript {
  readonly asked: AskedCall[] = [];
  readonly replies: MessageCall[] = [];
  private readonly faults = new Map<string, UnreadField>();

  get unread(): readonly UnreadField[] {
    return [...this.faults.values()];
  }

  /** `field` must be the vocabulary's own word, never one from the trace. */
  note(field: string, why: UnreadField['why']): void {
    if (!this.faults.has(field)) this.faults.set(field, { field, why });
  }

  /** A value that may have been written as JSON text. Other text stays text, and broken JSON is noted. */
  open(field: string, json: unknown): unknown {
    if (typeof json !== 'string' || !looksLikeJson(json)) return json;
    const value = parsed(json);
    if (value === undefined) this.note(field, isCutOff(json) ? 'cut_off' : 'broken');
    return value;
  }

  /** A field that must hold a list of messages. */
  messages(field: string, side: Side, json: unknown): void {
    const list = this.open(field, json);
    if (list === undefined || list === WITHHELD) return;
    if (typeof list !== 'object') this.note(field, 'broken');
    for (const item of items(list)) {
      const message = this.open(field, item);
      if (message !== undefined && !this.message(field, side, message)) this.note(field, 'unknown_shape');
    }
  }

  /** Says whether it has the shape of a message. */
  message(field: string, side: Side, json: unknown): boolean {
    const inner = member(json, 'message');
    const message = isObject(inner) ? inner : json;
    const body = member(message, 'parts', 'content', 'contents');
    const role = member(message, 'role');
    const known = this.asked.length + this.replies.length;
    const calls = member(message, 'tool_calls', 'toolCalls', 'function_call');
    if (side === 'output') this.calls(field, calls);
    // A provider's own item may be a call or a reply with no message around it.
    if (role === undefined) this.parts(field, side, [message]);
    const before = this.replies.length;
    this.parts(field, side, body);
    if (side === 'input' && this.replies.length === before && (role === 'tool' || role === 'function'))
      this.reply(message);
    return (
      (role ?? body ?? calls ?? member(message, 'type')) !== undefined ||
      this.asked.length + this.replies.length > known
    );
  }

  parts(field: string, side: Side, json: unknown): void {
    for (const part of items(json)) {
      const type = member(part, 'type');
      if (side === 'output') {
        const call = member(part, 'toolUse', 'functionCall', 'function_call') ?? (CALL_TYPES.has(type) ? part : null);
        if (isObject(call)) this.call(field, call);
      } else {
        const reply =
          member(part, 'toolResult', 'functionResponse', 'function_response') ?? (REPLY_TYPES.has(type) ? part : null);
        if (isObject(reply)) this.reply(reply);
      }
    }
  }

  /** A field that must hold a list of calls. */
  calls(field: string, json: unknown): void {
    const list = this.open(field, json);
    if (typeof list === 'string') this.note(field, 'broken');
    for (const item of items(list)) {
      const call = this.open(field, item);
      if (call !== undefined) this.call(field, member(call, 'tool_call') ?? call);
    }
  }

  reply(json: unknown): void {
    this.replies.push({ id: asName(member(json, ...ID)), tool: asName(member(json, ...NAME)) });
  }

  private call(field: string, json: unknown): void {
    // The provider ran it, not the agent.
    if (member(json, 'providerExecuted') === true) return;
    const inner = this.open(field, member(json, 'function', 'custom')) ?? json;
    const [id, tool] = [asName(member(json, ...ID)), asName(member(inner, ...NAME))];
    const given = member(inner, 'arguments', 'args', 'input');
    this.open(field, given);
    if (id !== null || tool !== null) this.asked.push({ id, tool, hasArguments: given !== undefined });
    else if (member(inner, ...NAME) !== WITHHELD) this.note(field, 'unknown_shape');
  }
}
