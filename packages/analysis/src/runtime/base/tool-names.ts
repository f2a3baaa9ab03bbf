const SEPARATORS = ['__', '.', '/', ':'];
/** Bounds the work on a name that is all separators. */
const MOST_TAILS = 16;

const followsSeparator = (name: string, at: number): boolean => SEPARATORS.some((each) => name.endsWith(each, at));

const endsWithTool = (name: string, tail: string): boolean =>
  name.endsWith(tail) && followsSeparator(name, name.length - tail.length);

/** Equal, or one is the other with a server or a namespace before it. */
export const toolsMatch = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && (a === b || endsWithTool(a, b) || endsWithTool(b, a));

/** The shorter names that match this one. */
export function tailsOf(name: string): readonly string[] {
  const tails: string[] = [];
  for (let at = name.length - 1; at > 0 && tails.length < MOST_TAILS; at--)
    if (followsSeparator(name, at)) tails.push(name.slice(at));
  return tails;
}
