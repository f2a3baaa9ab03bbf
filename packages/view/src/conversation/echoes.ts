import type { Session, Speaker, Step } from '@acs/model';
import { memoByOwner } from '../family/memo.ts';

const TURNS: ReadonlySet<string> = new Set(['userMessage', 'agentResponse', 'modelCall', 'toolCallRequest']);

const says = (step: Step | undefined, speaker: Speaker): boolean => step?.speakers?.includes(speaker) === true;

function findEchoes({ steps }: Session): Set<Step> {
  const hasMessages = steps.some(({ speakers }) => speakers?.length);
  const hasResponses = steps.some(({ kind }) => kind === 'agentResponse');
  const turns = steps.filter((step) => TURNS.has(step.kind) || says(step, 'user') || says(step, 'model'));
  return new Set(
    turns.filter((step, at) => {
      const [before, after] = [turns[at - 1], turns[at + 1]];
      if (step.kind === 'userMessage') return says(after, 'user') || (says(before, 'user') && !says(before, 'model'));
      if (step.kind === 'agentResponse') return hasMessages && (before?.kind === 'modelCall' || says(before, 'model'));
      return step.kind === 'modelCall' && hasResponses && !hasMessages;
    }),
  );
}

const echoes = memoByOwner<Session, ReadonlySet<Step>>(1);

/** An ACS hook and a framework's step may both tell of one message. This is the one that does not speak it. */
export const isEcho = (session: Session, step: Step): boolean =>
  echoes(session, '', () => findEchoes(session)).has(step);
