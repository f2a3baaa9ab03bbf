import { readRuntime } from '@acs/frameworks';
import { isOneOf, type KeptCalls, type MessageCall, type TraceRecord } from '@acs/model';
import { asList, isObject, type JsonObject } from '../json/value.ts';

/**
 * The member of an envelope that keeps the tool names and call ids of a record's messages, for when those messages are
 * withheld or left out. Steps and joins rest on them, and they are no content. The same goes for a tool's mark as a handoff.
 */
export function keepingCalls(record: TraceRecord | null | undefined): { readonly calls?: KeptCalls } {
  const reading = record?.format === 'span' ? readRuntime(record) : null;
  if (reading === null) return {};
  const { asked, replies, unread, isHandoff, tool } = reading;
  if (isHandoff && tool !== null) return { calls: { asked, replies, unread, isHandoff } };
  return asked.length + replies.length + unread.length === 0 ? {} : { calls: { asked, replies, unread } };
}

const textOrNull = (json: unknown): string | null => (typeof json === 'string' ? json : null);
const callIn = ({ id, tool }: JsonObject): MessageCall => ({ id: textOrNull(id), tool: textOrNull(tool) });
const objectsIn = (json: unknown): JsonObject[] => asList(json).filter(isObject);

/** An evidence pack may hold anything here. */
export const keptCallsIn = ({ asked, replies, unread, isHandoff }: JsonObject): KeptCalls => ({
  ...(isHandoff === true && { isHandoff }),
  asked: objectsIn(asked).map((call) => ({ ...callIn(call), hasArguments: call.hasArguments === true })),
  replies: objectsIn(replies).map((reply) => ({ ...callIn(reply), ...(reply.isOld === true && { isOld: true }) })),
  unread: objectsIn(unread).flatMap(({ field, why }) =>
    typeof field === 'string' &&
    /^[\w.]{1,80}$/.test(field) &&
    isOneOf(['broken', 'cut_off', 'unknown_shape'] as const, why)
      ? { field, why }
      : [],
  ),
});
