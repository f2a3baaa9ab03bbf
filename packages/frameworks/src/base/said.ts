import { words } from '@acs/model';
import { type Given, isObject, items, member } from './json.ts';
import { ID, NAME, nameIn, partIn, REPLY } from './parts.ts';
import { type Written, written } from './written.ts';

export type Speaker = 'user' | 'system' | 'model' | 'reasoning' | 'tool';

/** One part of a message. A model's call of a tool is one with no text. */
export interface Said extends Written {
  readonly speaker: Speaker;
  /** Of the call that a tool answers. */
  readonly id: string | null;
  readonly tool: string | null;
  readonly isCut?: true;
  readonly hasBinary?: true;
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
export const CUT = '\uFDD0';
const MAX_DEPTH = 10;

const speakerOf = (role: unknown): Speaker | undefined =>
  typeof role === 'string' ? SPEAKERS.get(role.toLowerCase()) : undefined;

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
function readMessage(said: Said[], json: object, outer: Speaker): boolean {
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
  } else readParts(said, body, speaker, 0);
  if (speaker === 'model' && (items(calls).length > 0 || member(message, 'function_call'))) say(said, 'model', '');
  return true;
}

function readPart(said: Said[], part: object, speaker: Speaker, depth: number): void {
  const type = member(part, 'type');
  if (MEDIA.test(typeof type === 'string' ? type : '') || member(part, 'inlineData', 'inline_data', 'image')) {
    said.push({ speaker, text: '', id: null, tool: null, hasBinary: true });
    return;
  }
  const reply = partIn('input', part);
  const isThought = REASONING.has(type) || member(part, 'thought') === true || member(part, 'reasoningContent');
  const inner = member(part, ...TEXT, 'parts', 'message_content', 'reasoningContent', 'reasoningText');
  if (reply) say(said, 'tool', member(reply, ...REPLY), reply);
  else if (partIn('output', part)) say(said, 'model', '');
  else if (inner !== undefined) readParts(said, inner, isThought ? 'reasoning' : speaker, depth + 1);
  // A part of a kind that is not known may still be read by the model.
  else if (!isThought && type !== 'text' && written(part).text !== '{}') say(said, speaker, part);
}

/** No part is a message, so that nothing in one can speak in another's name. */
function readParts(said: Said[], json: Given, speaker: Speaker, depth: number): void {
  if (json === undefined || json === null || json === '') return;
  const list = items(json);
  if (typeof json !== 'object' || depth > MAX_DEPTH) say(said, speaker, json);
  else if (list[0] === json) readPart(said, json, speaker, depth);
  else for (const item of list) readParts(said, item, speaker, depth + 1);
}

/** Adds the parts of any provider's messages. What states no role is `speaker`'s. */
export function readMessages(said: Said[], json: Given, speaker: Speaker, depth: number): void {
  const list = items(member(json, 'choices') ?? json);
  // LangChain takes a pair of a role and a text for a message.
  const paired = depth > 0 && list.length === 2 ? speakerOf(list[0]) : undefined;
  if (paired) readParts(said, list[1], paired, 0);
  else if (list.length > 0 && list[0] !== json && depth < MAX_DEPTH)
    for (const item of list) readMessages(said, item, speaker, depth + 1);
  else if (!isObject(json) || !readMessage(said, json, speaker)) readParts(said, json, speaker, 0);
}
