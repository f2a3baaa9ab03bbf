import { createHmac, hash } from 'node:crypto';
import type { Party } from '@acs/model';

interface Digests {
  readonly sha256: string;
  readonly identity: string;
}

/**
 * The identity covers the content before withholding, so records that differ only in a secret stay two, and it is
 * keyed, so it gives no way to guess that secret. It covers the configured party too: otherwise an agent that sent a
 * copy first would make the Guardian's own record a duplicate.
 */
export function identify(
  key: Uint8Array,
  party: Party | null,
  { content, body }: { content: string; body: string },
): Digests {
  const sha256 = hash('sha256', body);
  const contentHash = content === body ? sha256 : hash('sha256', content);
  return {
    sha256,
    identity: createHmac('sha256', key)
      .update(`${party ?? ''}:${contentHash}`)
      .digest('hex')
      .slice(0, 32),
  };
}
