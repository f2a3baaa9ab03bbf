import { Fields } from '../fields.ts';
import { below, type Seen, type Vocabulary } from '../vocabulary.ts';

const wrote = ({ span, fields }: Seen): boolean =>
  fields.has('gen_ai.event.start_time') ||
  (fields.text('gen_ai.system') ?? fields.text('gen_ai.provider.name') ?? span.scopeName ?? '').startsWith('strands');

/** The GenAI convention, with lists of content blocks in its span events. */
export const strands: Vocabulary = {
  name: 'Strands',
  prefixes: [],
  wrote,
  overrule: (seen) => (seen.span.name === 'execute_tool handoff_to_agent' && wrote(seen) ? 'handoff' : null),
  facts: {},
  hasError: ({ fields }) => (fields.text('gen_ai.tool.status') ?? fields.text('tool.status')) === 'error',
  readMessages({ span }, transcript) {
    for (const { name, attributes } of span.events) {
      const isOutput = name === 'gen_ai.choice';
      // A reply is a block in a message of the tool or, in older releases, of the user.
      if (!isOutput && name !== 'gen_ai.tool.message' && name !== 'gen_ai.user.message') continue;
      const fields = new Fields(attributes);
      const blocks = fields.at(isOutput ? 'message' : 'content');
      if (typeof blocks !== 'string' || !blocks.startsWith('[') || span.logEvent || (!isOutput && fields.has('id')))
        continue;
      transcript.parts(name, isOutput ? 'output' : 'input', transcript.open(name, blocks));
    }
  },
  harmless: [
    ...below('gen_ai', 'event.end_time event.start_time tool.status'),
    ...below('event_loop', 'cycle_id parent_cycle_id'),
    'agent_loop.cycle_id',
    'tool.status',
  ],
  namespaces: [],
};
