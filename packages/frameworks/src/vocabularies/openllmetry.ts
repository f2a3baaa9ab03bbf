import { items } from '../base/json.ts';
import { isPlainName } from '../base/names.ts';
import { below, type Vocabulary } from '../base/vocabulary.ts';

const KIND = 'traceloop.span.kind';
const REQUEST_TYPE = 'llm.request.type';
const ENTITY = 'traceloop.entity.name';

export const openLlmetry: Vocabulary = {
  name: 'OpenLLMetry',
  prefixes: ['traceloop.'],
  signs: [
    { role: 'tool', key: KIND, values: ['tool'] },
    { role: 'model', key: REQUEST_TYPE, values: ['chat', 'completion'] },
    { role: 'agent', key: KIND, values: ['agent'] },
  ],
  overrule: ({ fields }) => (fields.text(KIND) === 'handoff' ? 'handoff' : null),
  facts: { conversationId: ['traceloop.association.properties.session_id'] },
  fallback(fact, role, { span, fields }) {
    if (fact !== role || !fields.has(KIND)) return null;
    const named = span.name.endsWith(`.${role}`) ? span.name.slice(0, -role.length - 1) : '';
    return fields.text(ENTITY) ?? ((role === 'tool' && named) || isPlainName(named) ? named : null);
  },
  amounts: { reasoningTokens: ['llm.usage.reasoning_tokens'] },
  arguments: ['traceloop.entity.input'],
  // Older releases number the messages, a key for each member.
  readMessages({ fields }, transcript) {
    for (const [field, side] of [
      ['gen_ai.prompt', 'input'],
      ['gen_ai.completion', 'output'],
    ] as const) {
      const list = fields.at(field);
      if (items(list).some((message) => message !== list)) transcript.messages(field, side, list);
    }
  },
  alsoReads: [ENTITY],
  harmless: below('traceloop', 'entity.path entity.version workflow.name'),
  namespaces: ['traceloop'],
  content: below('traceloop.entity', 'input output'),
};
