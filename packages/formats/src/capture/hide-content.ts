import { isObject, type JsonObject } from '../json/value.ts';
import { parseEnvelope, writeParts } from '../record/envelope.ts';
import { isMark, textOf } from './modes.ts';
import { placesOf } from './place.ts';
import { rewrite } from './walk.ts';

interface Shown {
  /** An envelope like the stored one, and that very text if it has no content. */
  readonly body: string;
  /** How many values were left out. */
  readonly hidden: number;
}

export type HideContent = (body: string) => Shown;

const MESSAGE_EVENT = /^gen_ai\.(?:choice|\w+\.message|content\.\w+)$/;
const EVENT_NAME_KEYS = ['event', 'event.name', 'message'];

const namesMessage = (json: unknown): boolean => typeof json === 'string' && MESSAGE_EVENT.test(json);
const isNamingTag = (tag: unknown): boolean =>
  isObject(tag) && EVENT_NAME_KEYS.some((key) => tag.key === key) && namesMessage(textOf(tag.value));

/** The attributes of these events are the message, under whatever keys their emitter chose. */
const isMessageEvent = ({ name, event_name, fields, attributes }: JsonObject): boolean =>
  namesMessage(name ?? event_name) ||
  [fields, attributes].some((tags) => Array.isArray(tags) && tags.some(isNamingTag));

/** Leaves the content fields out of a stored record. It works on reading, so a change of patterns covers all evidence. */
export function contentHider(fields: readonly string[]): HideContent {
  const rootOf = placesOf({ rules: fields.map((field) => ({ field, mode: 'none' })), secrecyOf: () => null });
  return (body) => {
    const { dialect, exact: _, withheld, hidden, ...parts } = parseEnvelope(body);
    const marks = typeof withheld === 'string' ? { withheld } : {};
    const counts = new Map<string, number>();
    const result = rewrite(parts, rootOf(String(dialect)), {
      word: 'hidden',
      covers: isMessageEvent,
      mark(json, _mode, fresh) {
        const text = textOf(json);
        // Nothing of it was stored, so there is nothing to reveal.
        if (text === withheld || isMark(json, { hidden })) return null;
        counts.set(fresh, (counts.get(fresh) ?? 0) + 1);
        return `${hidden ?? fresh} ${Buffer.byteLength(text)} bytes`;
      },
    });
    if (result === null) return { body, hidden: 0 };
    const { json, placeholder } = result;
    return {
      body: writeParts(String(dialect), json, { hidden: hidden ?? placeholder, ...marks }),
      hidden: counts.get(placeholder) ?? 0,
    };
  };
}
