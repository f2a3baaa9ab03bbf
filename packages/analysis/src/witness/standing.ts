import type { Party } from '@acs/model';
import { NONE } from '../base/lists.ts';
import { hasDecision, hasFailure, isAgent, isGuardian, type Witness } from './witness.ts';

export function partyOfService(name: string): readonly Party[] {
  if (/guardian/i.test(name)) return ['guardian'];
  return /agent|gateway|converter/i.test(name) ? ['agent'] : NONE;
}

/** The product that an OCSF event names, where nothing but its format makes it the Guardian's. */
export const productOf = (witness: Witness): string | null =>
  witness.format === 'span' || witness.partyConfigured ? null : witness.service;

export const isAgentsProduct = (witness: Witness): boolean => partyOfService(productOf(witness) ?? '')[0] === 'agent';

const wordsOf = ({ service }: Witness): readonly string[] => service?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? NONE;

/**
 * Whether a span and an OCSF event seem to be two Guardians'. One spells its service and its product differently, so
 * only a word that the other's name lacks tells a stranger.
 */
export function isStrangerTo(witness: Witness, other: Witness): boolean {
  if (witness.format === other.format || witness.partyConfigured || other.service === null) return false;
  const known = new Set(['acs', 'guardian', ...wordsOf(other)]);
  return wordsOf(witness).some((word) => !known.has(word));
}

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
 * Here a product's name is compared only with a product's, and a service's with a service's.
 */
export function countsAgainst(recorded: readonly Witness[]): (witness: Witness) => boolean {
  const guardians = recorded.filter(isGuardian);
  if (guardians.length === 0) return () => true;
  const voices = new Set(guardians.map(voiceOf));
  const products = new Set(guardians.map(productOf));
  const hasOthers = products.delete(null);
  voices.delete(null);
  return (witness) => {
    if (!isGuardian(witness)) return !isAgent(witness);
    if (witness.partyConfigured) return true;
    const product = productOf(witness);
    if (product !== null && products.size > Number(products.has(product))) return false;
    if (hasOthers && isAgentsProduct(witness)) return false;
    const voice = voiceOf(witness);
    return voice === null ? !voices.has('configured') : voices.size === Number(voices.has(voice));
  };
}
