import { createHmac, hash } from 'node:crypto';
import { createCapture, hasMarks, type ReadItem, withSalt } from '@acs/formats';
import type { Party } from '@acs/model';
import type { CaptureSettings } from '../../platform/config/capture.ts';

/** A record as it may be kept: nothing in it holds what the capture policy withholds. */
export interface Admitted {
  readonly type: 'record';
  readonly sessionId: string;
  readonly line: number | null;
  readonly body: string;
  readonly sha256: string;
  readonly identity: string;
}

export type Admit = (item: Extract<ReadItem, { type: 'record' }>) => Admitted | Exclude<ReadItem, { type: 'record' }>;

const RUNTIME_IS_OFF = 'runtime records with no acs.session.id, since runtime.enabled is false';

const ZEROS = '0'.repeat(32);

/** A pack's copy of a record with withheld values must not pass for a second record that is kept alike. */
const unsalted = (kept: string, isWhole: boolean): string => (isWhole ? kept : withSalt(kept, ZEROS, ZEROS));

/**
 * Applies the capture policy and gives each record its identity.
 *
 * The identity covers the content before withholding, so records that differ only in a secret stay two, and a change
 * of policy adds none. It is keyed, so it gives no way to guess that secret. It covers the configured party too:
 * otherwise an agent that sent a copy first would make the Guardian's own record a duplicate.
 *
 * The salt follows from the key, the tenant and the kept text, so records that are kept alike have one hash.
 */
export function createAdmission(
  key: Uint8Array,
  { capture: { rules }, decisionTraces: { prohibitedFragments }, runtime }: CaptureSettings,
  { salted = true }: { readonly salted?: boolean } = {},
): (tenant: string, party: Party | null) => Admit {
  const capture = createCapture({ rules, prohibitedFragments });
  // Cut to half its length, a hash that starts with the secret cannot be extended, and costs a fifth of an HMAC.
  const keyedHash = (purpose: string): ((text: string) => string) => {
    const secret = createHmac('sha256', key).update(purpose).digest('hex');
    return (text) => hash('sha256', secret + text).slice(0, 32);
  };
  const identify = keyedHash('record identity');
  return (tenant, party) => {
    // Keys of its own for each tenant, so that an import into one cannot test guesses at another's values.
    const saltOf = keyedHash(`record salt/${tenant}`);
    const keeper = saltOf('keeper');
    const digestKey = createHmac('sha256', key).update(`value digest/${tenant}`).digest();
    // UTF-16 keeps unpaired surrogates apart, which UTF-8 would merge.
    const digest = (text: string): string =>
      createHmac('sha256', digestKey).update(text, 'utf16le').digest('hex').slice(0, 32);
    return (item) => {
      if (item.isLooseRuntime && !runtime.enabled) return { type: 'skipped', reason: RUNTIME_IS_OFF };
      const { sessionId, line, content } = item;
      const kept = capture(item, digest);
      if (typeof kept !== 'string') return { type: 'rejected', line, reason: kept.reason };
      const contentHash = hash('sha256', content);
      const isWhole = kept === content;
      // A pack's record keeps its text where it can, so that it is cited here by the hash that the pack gives it.
      const body =
        (isWhole ? item.stored : undefined) ??
        (salted
          ? withSalt(kept, saltOf(isWhole ? contentHash : hash('sha256', kept)), keeper)
          : unsalted(kept, isWhole));
      const sha256 = body === content ? contentHash : hash('sha256', body);
      // A pack's record has already lost what set it apart from its like, so the pack's word on that counts too.
      const apart = item.packed && hasMarks(item) ? `:${item.packed.storedSha256}:${item.packed.copy}` : '';
      const identity = identify(`${party ?? ''}:${contentHash}${apart}`);
      return { type: 'record', sessionId, line, body, sha256, identity };
    };
  };
}
