import { Fields } from '../base/fields.ts';
import { below, type Seen, type Vocabulary } from '../base/vocabulary.ts';

const CHOICE = 'gen_ai.choice';
const DETAILS = 'gen_ai.client.inference.operation.details';
const TOOL_MESSAGE = 'gen_ai.tool.message';

const wrote = ({ span, fields }: Seen): boolean =>
  fields.has('gen_ai.event.start_time') ||
  [fields.text('gen_ai.system'), fields.text('gen_ai.provider.name'), span.scopeName].some((name) =>
    name?.startsWith('strands'),
  );

/** The GenAI convention, with lists of content blocks in its span events. */
export const strands: Vocabulary = {
  name: 'Strands',
  prefixes: [],
  wrote,
  overrule: (seen) => (seen.span.name === 'execute_tool handoff_to_agent' && wrote(seen) ? 'handoffTool' : null),
  facts: {},
  keepsRunningTotal: wrote,
  errors: [
    { key: 'gen_ai.tool.status', value: 'error' },
    { key: 'tool.status', value: 'error' },
  ],
  arguments: {
    events: new Map([
      [TOOL_MESSAGE, 'content'],
      [DETAILS, 'gen_ai.input.messages'],
    ]),
  },
  result: {
    events: new Map([
      [CHOICE, 'message'],
      [DETAILS, 'gen_ai.output.messages'],
    ]),
  },
  readMessages({ span }, transcript) {
    for (const { name, attributes } of span.events) {
      // A reply is a block in a message of the tool or, in older releases, of the user.
      if (name !== CHOICE && name !== TOOL_MESSAGE && name !== 'gen_ai.user.message') continue;
      const fields = new Fields(attributes);
      const blocks = fields.text(name === CHOICE ? 'message' : 'content');
      // With an id, the content is a tool's own arguments or result.
      if (!blocks?.startsWith('[') || fields.has('id')) continue;
      if (name === CHOICE) transcript.parts(name, 'output', transcript.open(name, blocks));
      else if (blocks.includes('"toolResult"')) transcript.parts(TOOL_MESSAGE, 'input', transcript.open(name, blocks));
    }
  },
  readTexts({ fields }, dialogue) {
    dialogue.add('system_prompt', 'input', dialogue.open(fields.at('system_prompt')), 'system');
  },
  harmless: [
    ...below('gen_ai', 'event.end_time event.start_time'),
    ...below('event_loop', 'cycle_id parent_cycle_id'),
    'agent_loop.cycle_id',
  ],
  namespaces: [],
  content: ['system_prompt'],
};
