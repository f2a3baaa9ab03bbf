import { type Given, givenOf, type SpanContent } from '@acs/frameworks';
import type { Attributes, Value } from '@acs/model';
import { NONE } from '../base/lists.ts';
import { isList } from './attributes.ts';

/** The members of a hook's payload, as an ACS span or an OCSF event copies them. */
const PAYLOAD = /^(?:unmapped\.)?acs\.(?:params\.)?(?:payload\.)?(?:(arguments|raw_command)|outputs?|results?)(?:\.|$)/;
/** How many results there were, and where an argument came from. */
const NO_CONTENT = /\.results\.count$|\.arguments\.[^.]+\.provenance(?:\.|$)/;
const PROVENANCE = /^provenance(?:\.|$)/;

/** ACS lists each output with its provenance. */
const unwrapped = (item: Value): Value =>
  typeof item === 'object' && item !== null && !isList(item)
    ? { attributes: item.attributes.filter(({ key }) => !PROVENANCE.test(key)) }
    : item;

/** Adds what a record copies of the hook's payload to what it says in a framework's vocabulary. */
export function withPayload(said: SpanContent | null, attributes: Attributes): SpanContent | null {
  let found: { arguments: Given[]; result: Given[] } | undefined;
  for (const attribute of attributes) {
    const match = PAYLOAD.exec(attribute.key);
    const isCommand = attribute.key === 'process.cmd_line';
    if (!(match || isCommand) || NO_CONTENT.test(attribute.key)) continue;
    found ??= { arguments: [...(said?.arguments ?? NONE)], result: [...(said?.result ?? NONE)] };
    const { value } = attribute;
    if (isCommand || match?.[1]) found.arguments.push(givenOf(attribute));
    else found.result.push(givenOf(isList(value) ? { ...attribute, value: value.map(unwrapped) } : attribute));
  }
  return found ? { asked: NONE, replies: NONE, ...said, ...found } : said;
}
