import type { AskedCall, MessageCall, Reply, UnreadField } from '@acs/model';
import { Dialogue } from './dialogue.ts';
import { type Given, isCutOff, isObject, items, looksLikeJson, member, parsed } from './json.ts';
import { ID, isLeftOut, NAME, nameIn, partIn, type Side } from './parts.ts';

/** A call with its arguments. */
interface Told extends MessageCall {
  readonly given: Given;
}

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
  /** Their texts. */
  readonly dialogue: Dialogue = new Dialogue();
  readonly asked: ByField<Told> = new ByField();
  private readonly told: ByField<MessageCall & { readonly turn: number }> = new ByField();
  /** By field, how many messages of the model its input has held so far. */
  private readonly turns = new Map<string, number>();
  readonly unread: Map<string, UnreadField['why']> = new Map();

  get askedCalls(): readonly (AskedCall & Told)[] {
    return this.asked.fullest[1].map((call) => ({ ...call, hasArguments: call.given !== undefined }));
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
    const list = this.structure(field, json);
    if (list === undefined) this.dialogue.addUnread(field, side, json);
    for (const item of items(list)) {
      const message = this.open(field, item);
      this.dialogue.add(field, side, message ?? this.dialogue.open(item));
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
    for (const part of items(json)) {
      const found = partIn(side, part);
      if (found === null) continue;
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
    this.told.add(field, { id: nameIn(json, ID), tool: nameIn(json, NAME), turn: this.turns.get(field) ?? 0 });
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
