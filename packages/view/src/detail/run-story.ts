import { type GuardState, quote, type Sentence, type Step } from '@acs/model';

const GUARD_SENTENCES: Readonly<Record<Exclude<GuardState, 'asked' | 'unknown'>, string>> = {
  bypassed: 'No ACS call is on record for it, although this session records its allows: it ran without the Guardian.',
  unguarded:
    'No ACS call is on record for it, and none is expected: the configuration lists it as unguarded by design.',
  not_governed: 'This session has no ACS record, so it is not governed, as far as recorded.',
};

function guardSentence({ runtimeFacts: { guard, messagesOnly } = {} }: Step): string {
  if (guard === 'bypassed' && messagesOnly)
    return "No ACS call is on record for it, although this session records its allows: if the reply is the tool's, it ran without the Guardian.";
  if (guard && guard !== 'asked' && guard !== 'unknown') return GUARD_SENTENCES[guard];
  return messagesOnly === 'unanswered'
    ? 'No ACS call is on record for it either.'
    : 'No ACS call is on record for it, but nor is any allow in this session, so the Guardian may have been asked.';
}

const MESSAGE_SENTENCES = {
  answered: 'A model asked for this tool, and a later input holds a reply. No span shows its run.',
  unanswered:
    'A model asked for this tool. No span shows a run and no later input holds a reply, so it may not have run.',
} as const;

function deed({ kind, model, runtimeFacts }: Step): Sentence {
  if (kind === 'toolCallRequest') return ['that the tool ran'];
  if (kind === 'modelCall') return model ? ['a call to the model ', quote(model, 64)] : ['a call to a model'];
  if (kind === 'agentRun') return [runtimeFacts?.isHandoff ? 'a handoff between agents' : 'the run of an agent'];
  return ['a retrieval'];
}

/** A step that only a framework recorded. All of it is the agent's claim. */
export function tellRun(step: Step): Sentence {
  const { messagesOnly, hasError } = step.runtimeFacts ?? {};
  const told = messagesOnly
    ? [MESSAGE_SENTENCES[messagesOnly]]
    : ["The agent's own trace reports ", ...deed(step), hasError ? ', ending in an error.' : '.'];
  if (step.kind === 'toolCallRequest') return [...told, ` ${guardSentence(step)}`];
  return step.kind === 'knowledgeRetrieval' ? [...told, ' No ACS record is joined to it.'] : told;
}

/** What the framework adds to an ACS call that it is one step with. */
export function joinedSentence({ runtimeFacts: facts, execution }: Step): string {
  if (facts?.guard !== 'asked') return '';
  if (facts.messagesOnly) return " The agent's own trace shows a model asking for it, and no span of its run.";
  if (facts.hasError) return " Its span in the agent's own trace ends in an error.";
  return execution === 'ran'
    ? ''
    : " The agent's own trace has a span for it. Such a span often wraps the call to the Guardian, so it does not prove a run.";
}
