import type { Sentence, Session, Step, Voice } from '@acs/model';

/** What was read of one session. */
export interface Heard {
  /** By step id, the voices of what counts for it. */
  readonly voices: ReadonlyMap<string, ReadonlySet<Voice>>;
  /** The records that hold any content, repeated or not. */
  readonly withContent: ReadonlySet<string>;
}

/** The kinds of step, beside a tool's call and result, that have something to say. */
const SPEAKING: ReadonlySet<string> = new Set([
  'userMessage',
  'agentResponse',
  'agentTrigger',
  'knowledgeRetrieval',
  'memoryContextRetrieval',
  'memoryStore',
  'subagentStart',
  'modelCall',
]);

export const recordsOf = ({ witnesses, context = [], runtimeFacts }: Step): string[] => [
  ...new Set([...witnesses.map(({ record }) => record), ...context, ...[runtimeFacts?.argumentsIn ?? []].flat()]),
];

/** For each step of a session, why something that a reader would expect of it is not there. */
export function absences({ edges }: Session, { voices, withContent }: Heard): (step: Step) => string[] {
  const has = (id: string, voice: Voice): boolean => voices.get(id)?.has(voice) === true;
  const results = edges.filter(({ role }) => role === 'result');
  const hasResultStep = new Set(results.map(({ from }) => from));
  const answeredAtCall = new Set(results.flatMap(({ from, to }) => (has(from, 'tool') ? to : [])));
  const noResult = 'What it returned is not recorded.';

  return (step) => {
    const { id, kind } = step;
    if (kind === 'toolCallRequest') {
      const lacksResult = step.execution === 'ran' && !has(id, 'tool') && !hasResultStep.has(id);
      const isBlank = step.runtimeFacts?.messagesOnly === 'answered' && !has(id, 'tool');
      return [
        ...(has(id, 'arguments') ? [] : ['Its arguments are not recorded.']),
        ...(isBlank ? ['Its reply holds no text.'] : lacksResult ? [noResult] : []),
      ];
    }
    if (voices.has(id)) return [];
    if (kind === 'toolCallResult') return answeredAtCall.has(id) ? [] : [noResult];
    if (!SPEAKING.has(kind)) return [];
    if (!recordsOf(step).some((record) => withContent.has(record))) return ['No text is recorded for this step.'];
    return kind === 'modelCall' ? [] : ['It holds no text beyond what another step shows.'];
  };
}

export const unreadNotes = ({ runtimeFacts }: Step): readonly Sentence[] => runtimeFacts?.unread ?? [];
