import type { SamplingSign, SpanRecord } from '@acs/model';
import { numberOf, says, textOf } from './attributes.ts';

/** The members of the `ot` entry of a W3C tracestate, such as `th:c`. */
const otMembers = (traceState: string): readonly string[] =>
  traceState
    .split(',')
    .map((entry) => entry.trim())
    .flatMap((entry) => (entry.startsWith('ot=') ? entry.slice('ot='.length).split(';') : []));

/** `th:0` and `p:0` keep every span, and `r` and `rv` only carry randomness, so none of those is a sign. */
export function samplingOf({ traceState, unsampled, attributes }: SpanRecord): SamplingSign | null {
  const state = traceState ?? textOf(attributes, 'w3c.tracestate');
  if (state !== null) {
    const members = otMembers(state);
    if (members.some((member) => /^th:(?!0+$)[0-9a-f]{1,14}$/i.test(member))) return 'threshold';
    if (members.some((member) => /^p:(?!0+$)\d{1,2}$/.test(member))) return 'p_value';
  }
  if (textOf(attributes, 'sampler.type') !== null) {
    const byShare = says(attributes, 'sampler.type', 'const') || says(attributes, 'sampler.type', 'probabilistic');
    const all = says(attributes, 'sampler.param', 'true') || (numberOf(attributes, 'sampler.param') ?? 0) >= 1;
    if (!(byShare && all)) return 'jaeger';
  }
  return unsampled ? 'flag' : null;
}
