import { words } from './capture.ts';
import { matchesPattern } from './search.ts';

const PLACE = /^\d{1,5}$/;
/** A name as a programmer gives one, such as `to`, `address1` or `sha256`. Capitals before digits are an id, such as `ZFA04Y`. */
const NAME = /^(?:[\p{L}_$-]{1,48}(?:(?<!\p{Lu}{2})\d{1,2}[\p{L}_-]{0,16})?|sha\d{3}|…)$/u;

export const isPlace = (key: string): boolean => PLACE.test(key);

/** The keys of an object can be ids, addresses or sentences, and a path is shown without Reveal. */
export const isPlainKey = (key: string): boolean => isPlace(key) || NAME.test(key);

/** What ACS and the frameworks put around an argument or a message. */
const FRAMING = new Set(
  words(`
    arguments content contents document function id message message_content name outputs payload provenance role text
    tool tool_call type value`),
);

/** Flattening loses which dots were in a key, so two names in a row may be a host, and four numbers an IP address. */
function isPlainPath(parts: readonly string[]): boolean {
  const isFree = (part?: string): boolean => part !== undefined && !isPlace(part) && !FRAMING.has(part);
  return parts.every(
    (part, at) =>
      isPlainKey(part) &&
      !(isFree(part) && isFree(parts[at - 1]) && !part.includes('_')) &&
      !(at >= 3 && parts.slice(at - 3, at + 1).every(isPlace)),
  );
}

/** Past so many parts a name is not searched for where its content begins, which would take their square. */
const PARTS_TRIED = 16;

/**
 * Emitters flatten content into the names of attributes, as in `acs.arguments.eve@x.example.value`. This gives the length
 * of the end of a dotted name that lies below one of the content fields and may itself be content, or 0.
 */
export function contentInName(fields: readonly string[]): (name: string) => number {
  const patterns = fields.map((field) => ['', ...`.${field.toLowerCase()}.`.split('*'), '']);
  const isContent = (parts: readonly string[]): boolean => {
    const text = `.${parts.join('.').toLowerCase()}.`;
    return patterns.some((pattern) => matchesPattern(text, pattern));
  };
  return (name) => {
    // Search indexes write `@` for the dots in a key.
    const parts = name.split(/[.@]/);
    if (!isContent(parts)) return 0;
    let own = 1;
    while (own < PARTS_TRIED && !isContent(parts.slice(0, own))) own++;
    const below = parts.slice(own);
    return isPlainPath(below) ? 0 : below.join('.').length;
  };
}
