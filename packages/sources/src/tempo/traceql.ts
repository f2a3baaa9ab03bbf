import { CLAIMED_SESSION_KEY, SESSION_KEY, type Wanted } from '../contract/wanted.ts';

const anyOf = (conditions: readonly string[]): string => `{ ${conditions.join(' || ')} }`;
const literal = (name: string): string => name.replaceAll('.', '[.]');

/**
 * TraceQL cannot ask for a key's beginning. It need not: the whole trace is fetched, with the spans around its steps.
 * A conversation id alone is not asked for, since web traffic has one too.
 */
export function stepSpans({ stepKeys, names }: Wanted): string {
  const patterns = [
    ...names.whole.map(literal),
    ...names.start.map((start) => `${literal(start)}.*`),
    ...names.end.map((end) => `.*${literal(end)}`),
  ];
  return anyOf([...stepKeys.map((key) => `span.${key} != nil`), `name =~ "(${patterns.join('|')})"`]);
}

/** TraceQL reads a string as Go does. Go has all of JSON's escapes, save for half a surrogate pair. */
export function spansNaming(id: string, conversationKeys: readonly string[]): string {
  const fields = [SESSION_KEY, CLAIMED_SESSION_KEY, ...conversationKeys].map((key) => `span.${key}`);
  return anyOf(
    [...fields, `resource.${SESSION_KEY}`].map((field) => `${field} = ${JSON.stringify(id.toWellFormed())}`),
  );
}
