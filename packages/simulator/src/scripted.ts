import { DEFAULT_TIME } from './wire/facts.ts';
import { span, type WireSpan } from './wire/otlp.ts';
import { decisionEvent } from './wire/span-events.ts';

const SPAN_NAMES = { tool: 'gen_ai.tool.call', retrieval: 'acs.knowledge.retrieval', memory: 'acs.memory.store' };

export interface ScriptedStep {
  /** `tool` unless given. */
  readonly kind?: keyof typeof SPAN_NAMES;
  readonly tool?: string;
  readonly capability?: string;
  readonly arguments?: object;
  /** The call is followed by a result that holds this. */
  readonly result?: string;
  /** `allow` unless given. */
  readonly verdict?: string;
  readonly from?: readonly [origin: string, source: string];
  /** Since the step before; 1 unless given. */
  readonly afterSeconds?: number;
}

/** A Guardian's spans of exactly these steps, whose requests are `r1`, `r2` and so on. */
export function* scripted(session: string, steps: readonly ScriptedStep[]): Iterable<WireSpan> {
  let at = DEFAULT_TIME;
  for (const [index, step] of steps.entries()) {
    const { kind = 'tool', tool, verdict = 'allow', from, result } = step;
    const request = `r${index + 1}`;
    at += (step.afterSeconds ?? 1) * 1000;
    const attributes = {
      'gen_ai.tool.name': tool,
      'acs.capability': step.capability,
      'gen_ai.tool.call.arguments': step.arguments && JSON.stringify(step.arguments),
      'acs.results.count': kind === 'retrieval' ? 1 : undefined,
      'acs.provenance.origin': from && [from[0]],
      'acs.provenance.source_id': from && [from[1]],
    };
    yield span({ name: SPAN_NAMES[kind], session, request, at, attributes, events: [decisionEvent({ verdict })] });
    if (result === undefined) continue;
    yield span({
      name: 'gen_ai.tool.result',
      session,
      request: `${request}-result`,
      at: at + 500,
      attributes: {
        'gen_ai.tool.name': tool,
        'acs.exit_status': 'success',
        'acs.request_id_ref': request,
        'gen_ai.tool.call.result': result,
      },
      events: [decisionEvent({ verdict: 'allow' })],
    });
  }
}
