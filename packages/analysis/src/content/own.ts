import type { Shape } from '@acs/frameworks';
import type { Step, Voice } from '@acs/model';
import { distinctBy, NONE } from '../base/lists.ts';
import { givenText, isEmpty, type Text } from '../witness/texts.ts';
import { isRuntime } from '../witness/witness.ts';
import type { Asked, Held } from './held.ts';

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
  ['knowledgeRetrieval', { payload: 'retrieval', result: 'retrieval' }],
  ['memoryContextRetrieval', { payload: 'memory', result: 'memory' }],
  ['memoryStore', { arguments: 'stored', payload: 'stored' }],
  ['subagentStart', { arguments: 'task', payload: 'task' }],
  ['modelCall', {}],
  ['agentRun', {}],
]);

const isKeyless = ({ text }: Voiced): boolean => text.leaves.every(({ path: [key = '0'] }) => /^\d+$/.test(key));

/** Equal for equal copies. Keys are numbered, since every leaf repeats those above it. */
function speller(): (each: Voiced) => string {
  const numbers = new Map<string, number>();
  const numberOf = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  return ({ voice, text }) =>
    `${voice} ${text.leaves.map(({ path, text }) => JSON.stringify([path.map(numberOf), text])).sort()}`;
}

/** The model's message stands in for arguments that no record has, and has the key that some frameworks leave out. */
function orAsked(own: readonly Voiced[], asked: readonly Asked[]): readonly Voiced[] {
  if (!own.every(isKeyless)) return own;
  const told = asked.map(
    ({ given, record }): Voiced => ({ voice: 'arguments', record, text: givenText(given, { of: 'arguments' }) }),
  );
  if (own.length === 0) return told;
  const byGist = new Map(told.map((each) => [each.text.gist, each]));
  return own.map((each) => byGist.get(each.text.gist) ?? each);
}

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
  const given = orAsked(read('arguments'), held.askedOf(step));
  return distinctBy(
    [...given, ...read('payload'), ...read('result')].filter(({ text }) => !isEmpty(text)),
    speller(),
  );
}
