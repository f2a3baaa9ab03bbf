import { createHmac, hash } from 'node:crypto';
import { createCapture, hasMarks, type ReadItem } from '@acs/formats';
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

export type Admit = (item: Extract<ReadItem, { type: 'record' }>) => Admitted | Extract<ReadItem, { type: 'rejected' }>;

/**
 * Applies the capture policy and gives each record its identity.
 *
 * The identity covers the content before withholding, so records that differ only in a secret stay two, and a change
 * of policy adds none. It is keyed, so it gives no way to guess that secret. It covers the configured party too:
 * otherwise an agent that sent a copy first would make the Guardian's own record a duplicate.
 */
export function createAdmission(
  key: Uint8Array,
  { capture: { rules }, decisionTraces: { prohibitedFragments } }: CaptureSettings,
): (tenant: string, party: Party | null) => Admit {
  const capture = createCapture({ rules, prohibitedFragments });
  // Cut to half its length, a hash that starts with the secret cannot be extended, and costs a fifth of an HMAC.
  const secret = createHmac('sha256', key).update('record identity').digest('hex');
  const identify = (text: string): string => hash('sha256', secret + text).slice(0, 32);
  return (tenant, party) => {
    // A key of its own for each tenant, so that an import into one cannot test guesses at another's values.
    const digestKey = createHmac('sha256', key).update(`value digest/${tenant}`).digest();
    // UTF-16 keeps unpaired surrogates apart, which UTF-8 would merge.
    const digest = (text: string): string =>
      createHmac('sha256', digestKey).update(text, 'utf16le').digest('hex').slice(0, 32);
    return (item) => {
      const { sessionId, line, content } = item;
      const body = capture(item, digest);
      if (typeof body !== 'string') return { type: 'rejected', line, reason: body.reason };
      const sha256 = hash('sha256', body);
      // A pack's record has already lost what set it apart from its like, so the pack's word on that counts too.
      const apart = item.packed && hasMarks(item) ? `:${item.packed.storedSha256}:${item.packed.copy}` : '';
      const identity = identify(`${party ?? ''}:${content === body ? sha256 : hash('sha256', content)}${apart}`);
      return { type: 'record', sessionId, line, body, sha256, identity };
    };
  };
}
