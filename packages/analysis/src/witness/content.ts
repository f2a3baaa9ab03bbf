import { type Given, givenOf, type SpanContent } from '@acs/frameworks';
import type { Attributes } from '@acs/model';
import { NONE } from '../base/lists.ts';

/** The members of a hook's payload, as an ACS span or an OCSF event copies them. */
const PAYLOAD = /^(?:unmapped\.)?acs\.(?:params\.)?(?:payload\.)?(?:(arguments|raw_command)|outputs?|results?)(?:\.|$)/;
/** ACS wraps each argument in its value and its provenance. */
const PROVENANCE = /\.arguments\.[^.]+\.provenance\./;

/** Adds what a record copies of the hook's payload to what it says in a framework's vocabulary. */
export function withPayload(said: SpanContent | null, attributes: Attributes): SpanContent | null {
  let found: { arguments: Given[]; result: Given[] } | undefined;
  for (const attribute of attributes) {
    const match = PAYLOAD.exec(attribute.key);
    const isCommand = attribute.key === 'process.cmd_line';
    if (!(match || isCommand) || PROVENANCE.test(attribute.key)) continue;
    found ??= { arguments: [...(said?.arguments ?? NONE)], result: [...(said?.result ?? NONE)] };
    (isCommand || match?.[1] ? found.arguments : found.result).push(givenOf(attribute));
  }
  return found ? { asked: NONE, replies: NONE, ...said, ...found } : said;
}
