const END_LENGTH = 20;
const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/\\?#]*/i;
const HASH = /^(\w+:)?[\da-f-]+$/i;
/** Words with a folder among them, or that end in a file's type or a number. */
const FILE_NAME = /\S[/\\]\S|\.\w{1,5}$|\d$/;

/** A URL's scheme and host, if more follows them. Otherwise empty. */
export function originOf(value: string): string {
  const origin = ORIGIN.exec(value)?.[0] ?? '';
  return value.length > origin.length + 1 ? origin : '';
}

/** Names that begin alike, such as an MCP server's tools or a folder's files, differ at the end. Prose and hashes do not. */
export const isLongName = (value: string): boolean =>
  value.length >= 16 && !HASH.test(value) && (!/\s/.test(value) || FILE_NAME.test(value));

/**
 * How a name is cut: `end` stays in sight, in the room that its first `start` characters leave. More than those come
 * before `end`, so whenever `end` is clipped an ellipsis shows.
 */
export function cutOf(value: string): { readonly start: number; readonly end: string } {
  const start = originOf(value).length + 2;
  const length = Math.min(END_LENGTH, Math.floor(value.length * 0.6), value.length - start - 2);
  const end = isLongName(value) && length > 0 ? /(?:[!-~][ -~]*)?$/.exec(value.slice(-length))?.[0] : '';
  return { start, end: end ?? '' };
}
