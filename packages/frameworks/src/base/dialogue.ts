import { words } from '@acs/model';
import { closed } from './exact-json.ts';
import { type Given, isCutOff, isObject, items, looksLikeJson, member, parsed, WITHHELD } from './json.ts';
import { ID, NAME, nameIn, partIn, REPLY, type Side } from './parts.ts';
import { type Written, written } from './written.ts';

export type Speaker = 'user' | 'system' | 'model' | 'reasoning' | 'tool';

/** One part of a message. A model's call of a tool is one with no text. */
export interface Said extends Written {
  readonly speaker: Speaker;
  /** Of the call that a tool answers. */
  readonly id: string | null;
  readonly tool: string | null;
  readonly isCut?: true;
}

/** The messages in one field of a record, in order. */
export interface Telling<Part = Said> {
  readonly side: Side;
  readonly said: readonly Part[];
}

const SPEAKERS: ReadonlyMap<unknown, Speaker> = new Map(
  Object.entries({
    user: 'user human humanmessage',
    system: 'system developer systemmessage',
    model: 'assistant model ai agent chatbot aimessage aimessagechunk',
    tool: 'tool function ipython toolmessage functionmessage',
  }).flatMap(([speaker, roles]) => words(roles).map((role) => [role, speaker as Speaker] as const)),
);
const REASONING: ReadonlySet<unknown> = new Set(words('reasoning thinking'));
const MEDIA = /^(?:blob|(?:input_|output_)?(?:image|audio|video)(?:_url)?|redacted[_-]\w+)$/;
const BODY = words('parts content contents');
const TEXT = words('text content thinking refusal value summary');
/** Marks the string in which a list was cut off. It is a noncharacter, and forging it only adds a warning. */
const CUT = '\uFDD0';
const MAX_DEPTH = 10;

const speakerOf = (role: unknown): Speaker | undefined =>
  typeof role === 'string' ? SPEAKERS.get(role.toLowerCase()) : undefined;

/** The texts of a record's messages, in the shapes of any provider. A `field` is a vocabulary's own word. */
export class Dialogue {
  private readonly fields = new Map<string, { readonly side: Side; readonly said: Said[] }>();

  /** Instructions come first, wherever the record has them. */
  get tellings(): readonly Telling[] {
    const isInstructions = ({ said }: Telling): number => Number(said.every(({ speaker }) => speaker === 'system'));
    return [...this.fields.values()].sort((a, b) => isInstructions(b) - isInstructions(a));
  }

  /** Whether more than instructions has been read. */
  has(side: Side): boolean {
    return this.tellings.some((each) => each.side === side && each.said.some(({ speaker }) => speaker !== 'system'));
  }

  /** JSON text as a value, as far as it goes if it was cut off. Other text stays text. */
  open(json: Given): Given {
    if (typeof json !== 'string') return json;
    if (!looksLikeJson(json)) return (json.startsWith('"') ? parsed(json) : undefined) ?? json;
    return parsed(json) ?? (isCutOff(json) ? parsed(closed(json, CUT)) : undefined) ?? json;
  }

  /** A list of messages, one message, its parts or a bare text. What states no role is `speaker`'s. */
  add(field: string, side: Side, json: Given, speaker: Speaker = side === 'input' ? 'user' : 'model'): void {
    const key = `${side} ${field}`;
    const telling = this.fields.get(key) ?? { side, said: [] };
    readInto(telling.said, json, speaker, 0);
    if (telling.said.length > 0) this.fields.set(key, telling);
  }

  /** A list that was withheld, cut off or written as other text. Broken JSON has no one speaker, so it is not read. */
  addUnread(field: string, side: Side, given: Given): void {
    const json = this.open(given);
    if (typeof json !== 'string' || !/^\s*[[{]|^null$/.test(json)) this.add(field, side, json);
  }

  /** What a program passed to a run or got from it: messages in a member of that name, or else any value. */
  addValue(field: string, side: Side, given: Given): void {
    const json = this.open(given);
    if (json === undefined || (isObject(json) && written(json).text === '{}')) return;
    const list = member(json, 'messages', 'choices', 'new_message') ?? json;
    const [first] = items(list).flat();
    const isMessages = member(first, 'role', 'lc', 'choices', 'message') !== undefined || list !== json;
    this.add(field, side, isMessages || json === WITHHELD ? list : written(json).text);
  }
}

function say(said: Said[], speaker: Speaker, given: Given, call?: Given): void {
  const { text, isPartial } = written(given ?? '');
  const isCut = text.includes(CUT);
  said.push({
    speaker,
    text: isCut ? text.replaceAll(CUT, '') : text,
    id: nameIn(call, ID),
    tool: nameIn(call, NAME),
    ...(isPartial && { isPartial }),
    ...(isCut && { isCut }),
  });
}

/** Says whether it has the shape of a message. */
function readMessage(said: Said[], json: object, outer: Speaker, depth: number): boolean {
  // LangChain serialises a class, and names it last in `id`.
  const isClass = member(json, 'lc') !== undefined;
  const inner = isClass ? member(json, 'kwargs') : member(json, 'message', 'data');
  const message = isObject(inner) ? inner : json;
  const role = member(message, 'role') ?? (isClass ? items(member(json, 'id')).at(-1) : undefined);
  const stated = speakerOf(role ?? member(json, 'type'));
  const calls = member(message, 'tool_calls', 'toolCalls');
  if (role === undefined && stated === undefined && calls === undefined && member(json, 'message') === undefined)
    return false;
  const body = member(message, ...BODY) ?? (message === json ? inner : undefined);
  // A role that was withheld or is unknown must not pass for the user's.
  const unstated = role === undefined || outer === 'model' ? outer : 'tool';
  const speaker = nameIn(message, ['tool_call_id']) === null ? (stated ?? unstated) : 'tool';
  if (speaker === 'tool' && !items(body).some((part) => partIn('input', part))) {
    if (body !== undefined) say(said, 'tool', body, message);
  } else readInto(said, body, speaker, depth + 1);
  if (speaker === 'model' && (items(calls).length > 0 || member(message, 'function_call'))) say(said, 'model', '');
  return true;
}

function readPart(said: Said[], part: object, speaker: Speaker, depth: number): void {
  const type = member(part, 'type');
  if (MEDIA.test(typeof type === 'string' ? type : '') || member(part, 'inlineData', 'inline_data', 'image')) return;
  const reply = partIn('input', part);
  const isThought = REASONING.has(type) || member(part, 'thought') === true || member(part, 'reasoningContent');
  const inner = member(part, ...TEXT, 'parts', 'choices', 'message_content', 'reasoningContent', 'reasoningText');
  if (reply) say(said, 'tool', member(reply, ...REPLY), reply);
  else if (partIn('output', part)) say(said, 'model', '');
  else if (inner !== undefined) readInto(said, inner, isThought ? 'reasoning' : speaker, depth + 1);
  // A part of a kind that is not known may still be read by the model.
  else if (!isThought && type !== 'text' && written(part).text !== '{}') say(said, speaker, part);
}

function readInto(said: Said[], json: Given, speaker: Speaker, depth: number): void {
  if (json === undefined || json === null || json === '') return;
  const list = items(json);
  if (typeof json !== 'object' || depth > MAX_DEPTH) say(said, speaker, json);
  else if (list[0] !== json) for (const item of list) readInto(said, item, speaker, depth + 1);
  else if (!readMessage(said, json, speaker, depth)) readPart(said, json, speaker, depth);
}
