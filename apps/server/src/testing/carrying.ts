import { DEFAULT_TIME, otlpBatch, span } from '@acs/simulator';

const step = (name, session, second, attributes) =>
  otlpBatch([span({ name, session, request: `r${second}`, at: DEFAULT_TIME + second * 1000, attributes })]);

/** A tool's result, at that second of its session. */
export const took = (session, second, result) =>
  step('gen_ai.tool.result', session, second, {
    'gen_ai.tool.name': 'inbox',
    'gen_ai.tool.call.result': JSON.stringify(result),
  });

export const sent = (session, second, given) =>
  step('gen_ai.tool.call', session, second, {
    'gen_ai.tool.name': 'send',
    'gen_ai.tool.call.arguments': JSON.stringify(given),
  });

export const started = (session, second, child) =>
  step('acs.subagent', session, second, { 'acs.subagent.session_id': child });
