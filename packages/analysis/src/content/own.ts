import type { Shape } from '@acs/frameworks';
import type { Step } from '@acs/model';
import { distinctBy, NONE } from '../base/lists.ts';
import { isRuntime } from '../witness/witness.ts';
import type { Held } from './held.ts';
import type { Voice } from './piece.ts';
import { givenText, isEmpty, type Text } from './texts.ts';

export interface Voiced {
  readonly voice: Voice;
  readonly record: string;
  readonly text: Text;
}

type Voices = { readonly [Member in 'arguments' | 'payload' | 'result']?: Voice };

const all = (voice: Voice): Voices => ({ arguments: voice, payload: voice, result: voice });
const TOOL: Voices = { arguments: 'arguments', result: 'tool' };
/** A decision event alone does not tell the kind, so any other step with such content is taken for a tool's. */
const VOICES: ReadonlyMap<string, Voices> = new Map([
  ['userMessage', all('user')],
  ['agentResponse', all('model')],
  ['agentTrigger', all('trigger')],
  ['knowledgeRetrieval', { result: 'retrieval' }],
  ['memoryContextRetrieval', { payload: 'memory', result: 'memory' }],
  ['memoryStore', { arguments: 'stored', payload: 'stored' }],
  ['subagentStart', { arguments: 'task', payload: 'task' }],
  ['modelCall', {}],
  ['agentRun', {}],
]);

const spelling = ({ voice, text }: Voiced): string =>
  `${voice} ${text.leaves.map(({ path, text }) => JSON.stringify([path, text])).sort()}`;

/** What a step's own records hold beside messages, the outlet first. Copies that differ all count. */
export function ownOf(step: Step, held: Held): readonly Voiced[] {
  const voices = VOICES.get(step.kind) ?? TOOL;
  const witnesses = held.witnessesOf(step);
  const read = (member: keyof Voices): Voiced[] => {
    const voice = voices[member];
    if (voice === undefined) return [];
    const of: Shape['of'] =
      member === 'arguments' ? member : voice === 'user' || voice === 'model' ? 'message' : 'result';
    return witnesses.flatMap((witness) =>
      (witness.content?.[member] ?? NONE).map((given) => ({
        voice,
        record: witness.record,
        text: givenText(given, { of, isAcs: !isRuntime(witness) }),
      })),
    );
  };
  let given = read('arguments');
  const [first] = given;
  // Some frameworks write a lone argument without its key, which the model's message has.
  if (
    given.length <= 1 &&
    (first?.text.leaves ?? NONE).every(({ path }) => path.length === 0 || /^\d+$/.test(path[0] ?? ''))
  ) {
    const asked = held
      .askedOf(step)
      .map(
        ({ given, record }): Voiced => ({ voice: 'arguments', record, text: givenText(given, { of: 'arguments' }) }),
      );
    if (first === undefined) given = asked;
    else given = [asked.find(({ text }) => text.gist === first.text.gist) ?? first];
  }
  return distinctBy(
    [...given, ...read('payload'), ...read('result')].filter(({ text }) => !isEmpty(text)),
    spelling,
  );
}
