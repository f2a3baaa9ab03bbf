import type { WorkStore } from '@acs/store';
import pLimit from 'p-limit';
import type { Read } from '../journal/documents.ts';
import type { Outbox } from './outbox-state.ts';
import { hasCome } from './retries.ts';

const CLAIM_MS = 10_000;
const RENEW_MS = 1000;

export interface Claim {
  /** Aborted once another replica may have taken over. */
  readonly lost: AbortSignal;
  /** The process has stood still, and only saving shows whether the claim is still its own. */
  hasLapsed(): boolean;
  save(): Promise<void>;
}

export const isClaimed = ({ claimedUntil }: Outbox, now: number): boolean => !hasCome(claimedUntil, now, CLAIM_MS);

/**
 * Runs `work` unless another replica claims the outbox first. Renewing the claim stores the progress too, so a crash
 * repeats about a second of messages.
 */
export async function withClaim(
  store: WorkStore,
  outbox: Read<Outbox>,
  now: () => number,
  work: (claim: Claim) => Promise<void>,
): Promise<void> {
  const inTurn = pLimit(1);
  const lost = new AbortController();
  let { version } = outbox;
  let claimedUntil = 0;
  const write = (forMs: number): Promise<void> =>
    inTurn(async () => {
      if (lost.signal.aborted) return;
      const until = forMs && now() + forMs;
      version = await store.putWork(outbox, structuredClone({ ...outbox.value, claimedUntil: until }), version);
      claimedUntil = until;
      if (version === null) lost.abort();
    });
  await write(CLAIM_MS);
  if (lost.signal.aborted) return;
  const renewal = setInterval(() => {
    // A store that is slow or down lets the claim lapse, and sending on would double the other replica's messages.
    if (inTurn.activeCount > 0 && now() >= claimedUntil) lost.abort();
    else if (inTurn.activeCount === 0) write(CLAIM_MS).catch(() => now() + RENEW_MS >= claimedUntil && lost.abort());
  }, RENEW_MS);
  try {
    await work({ lost: lost.signal, hasLapsed: () => now() >= claimedUntil, save: () => write(CLAIM_MS) });
  } finally {
    clearInterval(renewal);
    await write(0);
  }
}
