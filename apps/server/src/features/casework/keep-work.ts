import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { workFollower } from './follow-work.ts';
import type { CaseworkNeeds } from './needs.ts';

const POLL_MS = 500;

/** Until the signal, keeps people's work in step with the evidence that arrives. */
export async function keepWork(
  needs: CaseworkNeeds & { readonly now: () => number; readonly log: Logger },
  signal: AbortSignal,
): Promise<void> {
  const { triage, log } = needs;
  const follow = workFollower(needs);
  while (!signal.aborted) {
    await follow().catch((error: unknown) => log.error({ err: error }, 'work did not follow absorbed sessions'));
    await triage
      .review(signal)
      .catch((error: unknown) => log.error({ err: error }, 'closed sessions were not reviewed'));
    await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}
