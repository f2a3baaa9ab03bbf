import { conversation, decisionEvent, otlpLines, span, unrelatedSpans } from '@acs/simulator';
import { expect } from 'vitest';
import type { Backend } from '../contract/backend.ts';
import { factsOf, pull, whole } from './pull.ts';
import { flatSpans } from './spans.ts';
import { AROUND_THEN, THEN } from './traffic.ts';

const lines = (...spans) => [...otlpLines(spans.flatMap((each) => [...each]))];
const allowed = { tool: 'orders.read', decision: { verdict: 'allow' } };

/** The session `guarded` in the conversation `thread-1`. One of its tools skips the Guardian. */
export const GUARDED_TURN = lines(
  conversation({
    id: 'thread-1',
    session: 'guarded',
    at: THEN,
    noise: true,
    turns: [{ calls: [allowed, { tool: 'mail.send' }] }],
  }),
);

/** A root that holds the conversation id and nothing else, over a span that only a key's beginning marks. */
function bareTurn(id: string, at: number) {
  const service = 'helpdesk-agent';
  const root = span({ service, name: 'POST /chat', at, durationMs: 900, attributes: { 'session.id': id } });
  const between = span({ service, name: 'plan', at, parent: root, attributes: { 'mastra.span.type': 'model_step' } });
  const steps = ['execute_tool search', 'ai.generateText.doGenerate'].map((name) =>
    span({ service, name, at: at + 1, parent: between }),
  );
  return lines([...steps, between, root]);
}

/** Another turn of that conversation, with no ACS span. */
export const LATER_TURN = bareTurn('thread-1', THEN + 60_000);
export const UNGOVERNED = [
  ...bareTurn('thread-2', THEN + 1000),
  ...(['openInference', 'vercel'] as const).flatMap((layout, at) =>
    lines(
      conversation({ id: 'thread-2', layout, at: THEN + 9000 * (at + 1), turns: [{ calls: [{ tool: 'search' }] }] }),
    ),
  ),
];
const UNNAMED = lines(conversation({ at: THEN, turns: [{}] }));

/** ACS spans that name no session: one is known by its name, and one by its request id. */
const NAMELESS = lines([
  span({ name: 'gen_ai.tool.result', at: THEN }),
  span({ name: 'check', request: 'r1', at: THEN, events: [decisionEvent({ verdict: 'deny' })] }),
]);
export const PLAIN = lines(unrelatedSpans(40, { at: THEN }));
export const FRAMEWORK_TRAFFIC = [...GUARDED_TURN, ...LATER_TURN, ...UNGOVERNED, ...UNNAMED, ...NAMELESS, ...PLAIN];

const traceIn = (turn: readonly string[]): string => flatSpans(turn)[0].traceId;

/** Of a backend that holds `FRAMEWORK_TRAFFIC`. */
export async function expectLookups(backend: Backend) {
  const expected = [
    ['guarded', GUARDED_TURN],
    ['thread-1', [...GUARDED_TURN, ...LATER_TURN]],
    ['thread-2', UNGOVERNED],
    ['thread', []],
    [`trace:${traceIn(UNNAMED)}`, UNNAMED],
    [
      [traceIn(GUARDED_TURN), traceIn(UNNAMED), 'f'.repeat(32)],
      [...GUARDED_TURN, ...UNNAMED],
    ],
  ];
  for (const [sought, turns] of expected)
    expect(await pull(backend, sought), String(sought)).toEqual(whole(factsOf(turns)));
}

export async function expectFrameworks(backend: Backend) {
  expect(await pull(backend, AROUND_THEN)).toEqual(whole(factsOf(FRAMEWORK_TRAFFIC)));
  await expectLookups(backend);
}
