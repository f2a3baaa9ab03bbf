import { countsAgainst, isAgentsProduct } from './standing.ts';
import { isAgent, isGuardian, isRuntime, type Witness } from './witness.ts';

/** Whose word may excuse a step from a rule, or bring it under a mute. */
export interface Vouching {
  /** For any step. */
  readonly outright: ReadonlySet<Witness>;
  /** Several services are the Guardian by name alone, so each speaks for its own steps only. */
  readonly rivals: ReadonlySet<Witness>;
}

/** `null` where no Guardian reports the session. */
export function vouchingIn(all: readonly Witness[]): Vouching | null {
  const guardians = all.filter(isGuardian);
  if (guardians.length === 0) return null;
  const counts = countsAgainst(guardians);
  // The agent names its own service, so beside a configured Guardian any other party may well be it.
  const isConfigured = guardians.some(({ partyConfigured }) => partyConfigured);
  const servicesOf = (witnesses: readonly Witness[]): Set<string | null> =>
    new Set(witnesses.map(({ service }) => service));
  const [ofGuardians, ofAgent] = [servicesOf(guardians), servicesOf(all.filter(isAgent))];
  const seemsAgent = (each: Witness): boolean =>
    !ofGuardians.has(each.service) && (isAgentsProduct(each) || (each.service !== null && ofAgent.has(each.service)));

  const [outright, rivals] = [new Set<Witness>(), new Set<Witness>()];
  for (const each of all) {
    if (isRuntime(each) || (isConfigured && !each.partyConfigured) || seemsAgent(each)) continue;
    if (counts(each)) outright.add(each);
    else if (isGuardian(each) && !isAgentsProduct(each)) rivals.add(each);
  }
  return { outright, rivals };
}
