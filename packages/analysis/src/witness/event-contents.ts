import type { DecisionEvent } from '@acs/model';
import { addTo } from '../base/lists.ts';
import { type EventAccount, jsonOf } from './read-event.ts';
import type { Witness } from './witness.ts';

/** A secret inside a reference is withheld on arrival, or hidden on export if an earlier release stored it. */
const MARKS = /\[(?:hidden|withheld)\](?::[\da-f]{12})?/g;

function differing(witnesses: readonly Witness[]): readonly EventAccount[] {
  const accounts: EventAccount[] = [];
  const digests = new Set<string>();
  let previous: Witness | undefined;
  for (const witness of witnesses) {
    const { event, record, party, partyConfigured } = witness;
    if (event === null) continue;
    const alike =
      previous?.record === record && previous.party === party && previous.partyConfigured === partyConfigured;
    if (!digests.has(event.digest) || (alike && event.withheld)) accounts.push(event);
    digests.add(event.digest);
    previous = witness;
  }
  return accounts;
}

/** All that the rules read of an event. */
const outlineOf = ({ content, references }: EventAccount): string =>
  jsonOf([{ ...content, nestedKeys: null }, references]).replace(MARKS, '[]');

/** Of accounts with one outline, the partial ones that may be copies: no keeper shows that there are so many contents. */
function copiesAmong(accounts: readonly EventAccount[]): readonly EventAccount[] {
  const kept = new Map<string, number>();
  let most = 0;
  for (const { keeper } of accounts)
    most = Math.max(most, kept.set(keeper, (kept.get(keeper) ?? 0) + 1).get(keeper) ?? 0);
  const partial = accounts.filter((each) => each.partial);
  return partial.slice(Math.max(0, most - (accounts.length - partial.length)));
}

/**
 * The different contents of one event id. Records that differ only in a withheld value are stored alike, but each is
 * stored: a true repeat would have been dropped on arrival. A copy from a pack is no other content than its original,
 * with which it agrees in all that the rules read.
 */
export function contentsOf(witnesses: readonly Witness[]): readonly DecisionEvent[] {
  const accounts = differing(witnesses);
  const outlines = new Map<string, EventAccount[]>();
  if (accounts.length > 1) for (const account of accounts) addTo(outlines, outlineOf(account), account);
  const copies = new Set([...outlines.values()].flatMap(copiesAmong));
  return accounts.filter((account) => !copies.has(account)).map(({ content }) => content);
}
