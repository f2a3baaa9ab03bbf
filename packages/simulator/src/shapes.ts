/** Sessions of extreme shape, as JSON Lines. Where a Guardian alone tells of one, its request ids are `r0`, `r1` and so on, in time order. */
import { conversation } from './framework/conversation.ts';
import type { Turn } from './framework/script.ts';
import { DEFAULT_TIME } from './wire/facts.ts';
import { otlpLines, type SpanIds, type SpanOptions, span, type WireSpan } from './wire/otlp.ts';
import { decisionEvent } from './wire/span-events.ts';

const STEP_MS = 10;
const TURN_LENGTH = 20;

type Shape = Pick<SpanOptions, 'name' | 'attributes' | 'parent' | 'links' | 'at'>;

const tick = (count: number): number => DEFAULT_TIME + count * STEP_MS;

const step = (session: string, index: number, shape: Shape, verdict = 'allow'): WireSpan =>
  span({ session, request: `r${index}`, at: tick(index), events: [decisionEvent({ verdict })], ...shape });

const call = (tool: string): Shape => ({ name: 'gen_ai.tool.call', attributes: { 'gen_ai.tool.name': tool } });

const spawn = (parent: string, child: string): Shape => ({
  name: 'acs.subagent',
  attributes: {
    'acs.subagent.session_id': child,
    'acs.subagent.parent_session_id': parent,
    'acs.subagent.intent_derivation': 'inherit_subset',
  },
});

function turnStep(index: number): Shape {
  const position = index % TURN_LENGTH;
  const turn = { 'acs.turn.id': `r${index - position}` };
  if (position === 0) return { name: 'acs.turn', attributes: { ...turn, 'acs.turn.triggered_by': 'agent_loop' } };
  if (position === TURN_LENGTH - 1) {
    return { name: 'acs.turn.end', attributes: { ...turn, 'acs.turn.outcome': 'completed' } };
  }
  if (position % 2 === 1) return call('fs.read');
  return {
    name: 'gen_ai.tool.result',
    attributes: { 'gen_ai.tool.name': 'fs.read', 'acs.exit_status': 'success', 'acs.request_id_ref': `r${index - 1}` },
  };
}

const lines = (spans: () => Iterable<WireSpan>): Iterable<string> => otlpLines(spans());

/** Turns of 20 steps. The last step, a call of `email.send`, is the only deny. */
export const longSession = (session: string, steps: number): Iterable<string> =>
  lines(function* () {
    let turn: SpanIds | undefined;
    for (let index = 0; index < steps; index++) {
      if (index % TURN_LENGTH === 0) turn = undefined;
      const next =
        index === steps - 1
          ? step(session, index, { ...call('email.send'), parent: turn }, 'deny')
          : step(session, index, { ...turnStep(index), parent: turn });
      turn ??= next;
      yield next;
    }
  });

const RUN_STEPS = 5;

const lookups = (count: number): Turn[] =>
  Array.from({ length: count }, (_, order) => ({
    prompt: `Where is order ${order}?`,
    calls: [
      { tool: 'order.lookup', arguments: { order }, result: { status: 'shipped' }, decision: { verdict: 'allow' } },
    ],
    answer: `Order ${order} has been shipped.`,
  }));

/** Each turn is a trace of five steps: the run, two model calls, a guarded tool and its result. Each model call repeats all that went before. */
export const longConversation = (id: string, turns: number): Iterable<string> =>
  otlpLines(conversation({ id, turns: lookups(turns) }), RUN_STEPS + 1);

/** The same turns with no history, until there are that many steps with a framework's record: four in each. */
export const longRuntimeSession = (id: string, steps: number): Iterable<string> =>
  otlpLines(conversation({ id, turns: lookups(steps / (RUN_STEPS - 1)), forgets: true }));

/** Each span is the child of the one before. */
export const deepChain = (session: string, depth: number): Iterable<string> =>
  lines(function* () {
    let parent: WireSpan | undefined;
    for (let index = 0; index < depth; index++) {
      parent = step(session, index, { ...call('task.run'), parent });
      yield parent;
    }
  });

/** Each span links to all earlier ones. */
export const denseLinks = (session: string, steps: number): Iterable<string> =>
  lines(function* () {
    const links: SpanIds[] = [];
    for (let index = 0; index < steps; index++) {
      const next = step(session, index, { ...call('db.query'), links });
      links.push(next);
      yield next;
    }
  });

/** Subagents run one after another, each with three steps, in the sessions `<session>-sub-0` and so on. */
export const manySubagents = (session: string, subagents: number): Iterable<string> =>
  lines(function* () {
    for (let index = 0; index < subagents; index++) {
      const child = `${session}-sub-${index}`;
      const at = (offset: number): number => tick(index * 5 + offset);
      const outcome = { 'acs.subagent.session_id': child, 'acs.subagent.outcome': 'completed' };
      yield step(session, index * 2, { ...spawn(session, child), at: at(0) });
      yield step(child, 0, { name: 'acs.session', at: at(1) });
      yield step(child, 1, { ...call('db.query'), at: at(2) });
      yield step(child, 2, { name: 'acs.session.end', attributes: { 'acs.session.reason': 'completed' }, at: at(3) });
      yield step(session, index * 2 + 1, { name: 'acs.subagent.end', attributes: outcome, at: at(4) });
    }
  });

/** Two sessions that name each other as subagent. */
export const mutualSubagents = (first: string, second: string): Iterable<string> =>
  otlpLines([
    step(first, 0, { name: 'acs.session' }),
    step(first, 1, spawn(first, second)),
    step(second, 0, { name: 'acs.session', at: tick(2) }),
    step(second, 1, { ...spawn(second, first), at: tick(3) }),
  ]);
