import { contentOf } from './bulk-content.ts';
import { asUuid } from './seeded/ids.ts';
import { type NonEmpty, Random } from './seeded/random.ts';
import type { Decision } from './wire/facts.ts';
import { otlpLines, type SpanAttributes, span, type WireSpan } from './wire/otlp.ts';
import { decisionEvent } from './wire/span-events.ts';

export interface BulkOptions {
  readonly seed: number;
  /** Unix milliseconds. Sessions start evenly through the 24 hours before it, or earlier if they need longer. */
  readonly now: number;
  readonly sessions: number;
  readonly stepsPerSession: number;
  readonly spansPerLine?: number;
  /** Calls carry arguments, and results their output. */
  readonly withContent?: boolean;
}

const DAY_MS = 86_400_000;
const STEP_MS = 250;
const DENY_RATE = 0.002;
const AGENTS = ['invoice-agent', 'support-agent', 'coding-agent', 'deploy-agent', 'research-agent'] as const;
const TOOLS: NonEmpty<readonly [tool: string, capability: string]> = [
  ['db.query', 'datastore.read'],
  ['fs.read', 'filesystem.read'],
  ['fs.write', 'filesystem.write'],
  ['shell.exec', 'process.execute'],
  ['http.get', 'network.egress'],
  ['email.send', 'network.egress'],
];
const ALLOW: Decision = { verdict: 'allow' };
const DENY: Decision = {
  verdict: 'deny',
  reasonCodes: ['capability_not_granted'],
  policies: [{ id: 'least-privilege', version: '2026.11.3', rule: 'capability-in-intent' }],
};

function* sessionSpans(random: Random, start: number, steps: number, withContent: boolean): Iterable<WireSpan> {
  const session = asUuid(random.hex(16));
  const agent = random.pick(AGENTS);
  let result: SpanAttributes | undefined;
  for (let index = 0; index < steps; index++) {
    const request = asUuid(random.hex(16));
    const [tool, capability] = random.pick(TOOLS);
    const denied = !result && random.chance(DENY_RATE);
    const content = withContent ? contentOf(random, tool) : undefined;
    yield span({
      name: result ? 'gen_ai.tool.result' : 'gen_ai.tool.call',
      session,
      request,
      at: start + index * STEP_MS,
      durationMs: random.skewed(4, 60),
      traceId: random.hex(16),
      spanId: random.hex(8),
      attributes: result ?? {
        'gen_ai.tool.name': tool,
        'acs.capability': capability,
        'acs.agent.id': agent,
        'gen_ai.tool.call.arguments': content?.arguments,
      },
      events: [decisionEvent({ ...(denied ? DENY : ALLOW), chainHash: random.hex(32) })],
    });
    result =
      result || denied
        ? undefined
        : {
            'gen_ai.tool.name': tool,
            'acs.exit_status': 'success',
            'acs.request_id_ref': request,
            'gen_ai.tool.call.result': content?.result,
          };
  }
}

function* bulkSpans({ seed, now, sessions, stepsPerSession, withContent = false }: BulkOptions): Iterable<WireSpan> {
  const random = new Random('bulk', seed);
  const lastStart = now - stepsPerSession * STEP_MS;
  const spread = Math.max(0, lastStart - (now - DAY_MS));
  for (let index = 1; index <= sessions; index++) {
    yield* sessionSpans(random, lastStart - Math.floor(spread * (1 - index / sessions)), stepsPerSession, withContent);
  }
}

/** A Guardian's tool calls and results, one span a step, as JSON Lines. It holds one line in memory at a time. */
export const bulkTraffic = (options: BulkOptions): Iterable<string> =>
  otlpLines(bulkSpans(options), options.spansPerLine);
