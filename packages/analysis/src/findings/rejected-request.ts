import { say } from '../base/wording.ts';
import { normalised } from '../witness/attributes.ts';
import type { Witness } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

const isForgery = ({ facts }: Witness): boolean =>
  ['signature_invalid', 'replay_detected'].includes(normalised(facts.rejectedReason ?? ''));

const isRejection = ({ kind }: Witness): boolean => kind === 'rejectedRequest';

export const rejectedRequest: Rule = {
  code: 'rejected_request',
  prepare: () => (step) => {
    if (!step.witnesses.some(isRejection)) return null;
    const witnesses = step.witnesses.filter(isRejection);
    const forgery = witnesses.find(isForgery);
    const { rejectedReason, claimedRequestId } = (forgery ?? step).facts;
    const reason = rejectedReason === undefined ? [] : say` as ${rejectedReason}`;
    const claim = claimedRequestId === undefined ? [] : say`; it claims the id ${claimedRequestId}`;
    return {
      severity: forgery ? 'high' : 'medium',
      title: 'Rejected request',
      sentence: say`The Guardian rejected a request${reason}${claim}.`,
      witnesses,
    };
  },
};
