import { hasDecision, hasFailure, isAgent, isGuardian, type Witness } from './witness.ts';

/**
 * Tells the Guardians of a session apart: the configured one, and each service that is one by its name alone. `null`
 * for any other party, and for the OCSF events that a Guardian sends beside its spans, unless they are configured and
 * state a decision or a failure.
 */
export function voiceOf(witness: Witness): string | null {
  if (!isGuardian(witness)) return null;
  const isSpan = witness.format === 'span';
  if (witness.partyConfigured) return isSpan || hasDecision(witness) || hasFailure(witness) ? 'configured' : null;
  return isSpan ? `named ${witness.service ?? ''}` : null;
}

/**
 * Whether a record's word counts against what the Guardians among `recorded` say, so that it may resolve or lower it.
 * The agent's never does. A name is only a claim, so it does not count against a configured Guardian or another name.
 */
export function countsAgainst(recorded: readonly Witness[]): (witness: Witness) => boolean {
  const voices = new Set(recorded.filter(isGuardian).map(voiceOf));
  if (voices.size === 0) return () => true;
  voices.delete(null);
  return (witness) => {
    if (!isGuardian(witness)) return !isAgent(witness);
    if (witness.partyConfigured) return true;
    const voice = voiceOf(witness);
    return voice === null ? !voices.has('configured') : voices.size === Number(voices.has(voice));
  };
}
