import type { AddressKind, Filter } from '@acs/model';
import { isLoose, parseQuery, QUERY_LIMITS, tokenize, typedValues, writeValue } from '@acs/query';
import type { Store } from '@acs/store';
import { tenantDigests } from '../../engine/analysis/tenant-digests.ts';
import { ApiError } from '../../platform/errors.ts';
import { type Address, readAddresses } from './read-address.ts';

/** With more, a query would be all digests, so only those of the tenants that hold the value are written. */
const FEW_TENANTS = 4;

const UNREAD =
  'This is no whole e-mail address, host, URL or IBAN. There are no wildcards, and the check digits of an IBAN must hold.';
const TOO_MANY = `This makes more than ${QUERY_LIMITS.terms} terms, one for each value and tenant. Give fewer values, or add tenant:NAME.`;

async function digestsOf(store: Store, tenants: readonly string[], { kind, value }: Address): Promise<string[]> {
  const all = await Promise.all(tenants.map(async (tenant) => (await tenantDigests(store, tenant))(kind, value)));
  if (all.length <= FEW_TENANTS) return all;
  const held: string[] = [];
  for (const [at, digest] of all.entries()) {
    const filter: Filter = { op: 'term', field: 'value', value: digest };
    if ((await store.countSessions(tenants.slice(at, at + 1), filter)) > 0) held.push(digest);
  }
  return held.length > 0 ? held : all.slice(0, 1);
}

/** An address that is part of a source's or an agent's name is shown to every reader, and is searched as before. */
async function isName(store: Store, tenants: readonly string[], query: string): Promise<boolean> {
  const { filter } = parseQuery(query);
  return filter !== undefined && (await store.countSessions(tenants, filter)) > 0;
}

/** Where the display name begins that stands before a bare `<address>`. */
function nameStart(query: string, start: number): number {
  if (!/^[^\s<@]* ?</.test(query.slice(start))) return start;
  const before = tokenize(query.slice(0, start));
  return before[before.findLastIndex((token) => !isLoose(token)) + 1]?.start ?? start;
}

/** The query with a digest, for each of the tenants, in place of each value that was typed. Errors never quote it. */
export async function withDigests(
  store: Store,
  tenants: readonly string[],
  query: string,
): Promise<{ readonly q: string; readonly kinds: readonly AddressKind[] }> {
  const kinds: AddressKind[] = [];
  let [q, done, terms] = ['', 0, 0];
  for (const { isBare, start: at } of typedValues(query, true)) {
    if (at < done) continue;
    const start = isBare ? Math.max(done, nameStart(query, at)) : at;
    const read = readAddresses(query.slice(start));
    if (read === null && isBare) continue;
    if (read === null) throw new ApiError('bad_request', `At character ${start + 1}: ${UNREAD}`);
    const typed = query.slice(start, start + read.length);
    const name = writeValue(typed);
    // A source is often named by its URL, and whoever gives that does not ask for all of its host.
    if (isBare && typed.includes('/') && (await isName(store, tenants, name))) continue;
    const digests = new Set<string>();
    for (const item of read.items) {
      if (typeof item !== 'string') kinds.push(item.kind);
      for (const digest of typeof item === 'string' ? [item] : await digestsOf(store, tenants, item))
        digests.add(digest);
      if (terms + digests.size > QUERY_LIMITS.terms) throw new ApiError('bad_request', TOO_MANY);
    }
    terms += digests.size;
    const term = `${isBare ? 'value:' : ''}${[...digests].join()}`;
    const alsoName = isBare && (await isName(store, tenants, `${name} OR *${name}*`));
    q += query.slice(done, start) + (alsoName ? `(${name} OR ${term})` : term);
    done = start + read.length;
  }
  return { q: q + query.slice(done), kinds };
}
