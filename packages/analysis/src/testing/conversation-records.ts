import { DEFAULT_RULE_SETTINGS } from '@acs/model';
import { read } from './records.ts';
import { chat, toolRun } from './runtime-records.ts';

const json = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/** Each of these takes its place in the session, which is its time. A step's name is its span id. */
export const prompt =
  (name, content, { role = 'user', ...rest } = {}) =>
  (at) =>
    chat(name, at, {
      fields: { 'gen_ai.input.messages': json([{ role, parts: [{ type: 'text', content }] }]) },
      ...rest,
    });

export const used =
  (name, args, result?, { fields, ...rest } = {}) =>
  (at) =>
    toolRun(name, at, {
      tool: name.replace(/\d+$/, ''),
      fields: { 'gen_ai.tool.call.arguments': json(args), 'gen_ai.tool.call.result': json(result), ...fields },
      ...rest,
    });

export function converse(makers, dataFlow = {}) {
  const settings = { ...DEFAULT_RULE_SETTINGS, dataFlow: { outside: [], trusted: [], ...dataFlow } };
  const reading = read(
    makers.map((make, at) => make(10 * (at + 1))),
    settings,
  );
  const { session, name, found } = reading;
  return {
    ...reading,
    steered: found('steered_destination'),
    flows: session.flows.map(
      ({ stepId, argument, kind, origin, from }) =>
        `${name(stepId)}.${argument} ${kind} < ${from ? `${origin} ${name(from)}` : 'none'}`,
    ),
  };
}
