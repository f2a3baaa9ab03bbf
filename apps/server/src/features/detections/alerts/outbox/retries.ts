import type { Outcome } from '../alert.ts';
import type { Held, Outbox } from './outbox-state.ts';

const HOUR_MS = 3_600_000;
const FIRST_WAIT_MS = 1000;
/** Every other try may go to another message, and one message's tries are to be at most a minute apart. */
const EARLY_WAIT_MS = 25_000;
const LATE_WAIT_MS = 120_000;

/** A longer wait is void, or a clock that was once ahead would stop all delivery until then. */
export const hasCome = (time: number, now: number, longestMs: number = HOUR_MS): boolean =>
  time <= now || time > now + longestMs + 60_000;

const waitAfter = (tries: number, failingMs: number): number =>
  Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), failingMs < HOUR_MS ? EARLY_WAIT_MS : LATE_WAIT_MS);

/** What is said of one finding arrives in order, so only the first message about each may go. */
export function unblocked({ held }: Outbox): Held[] {
  const uids = new Set<string>();
  return held.filter(({ uid }) => !uids.has(uid) && uids.add(uid));
}

/** Only trying another message tells a dead receiver from one that refuses just the first. */
export const isProbing = ({ failures }: Outbox): boolean => failures > 0 && failures % 2 === 0;

export function release(outbox: Outbox, message: Held): void {
  outbox.held = outbox.held.filter((each) => each !== message);
}

/** Notes what came of messages that were tried together. */
export function noteTries(
  outbox: Outbox,
  tried: readonly (readonly [Held, Outcome])[],
  start: number,
  now: number,
): void {
  for (const [message, { fault }] of tried.filter(([, { isDelivered }]) => isDelivered)) {
    if (fault) outbox.lastFault = { at: now, text: fault };
    release(outbox, message);
    Object.assign(outbox, { failures: 0, lastDeliveryAt: now });
    outbox.totals.sent++;
    for (const each of outbox.held) each.isSingledOut = each.tries > 0;
  }
  const failures = outbox.failures + 1;
  for (const [message, outcome] of tried) {
    if (outcome.isDelivered) continue;
    outbox.totals.failed++;
    outbox.lastFault = { at: now, text: outcome.fault };
    if (message.tries++ === 0) message.firstTriedAt = start;
    message.triedAt = start;
    message.dueAt = start + waitAfter(message.tries, now - message.firstTriedAt);
    const asked = now + Math.min(outcome.retryAfterMs || 0, HOUR_MS);
    outbox.pausedUntil = Math.max(hasCome(outbox.pausedUntil, now) ? 0 : outbox.pausedUntil, asked);
    if (message.isSingledOut) continue;
    if (failures === 1) outbox.failingSince = start;
    outbox.failures = failures;
    outbox.pausedUntil = Math.max(outbox.pausedUntil, start + waitAfter(failures, now - outbox.failingSince));
  }
}

/** When there is next something to send; `null` if nothing waits. */
export function nextTryOf(outbox: Outbox, untaken: number, now: number): number | null {
  const from = (time: number, longestMs?: number): number => (hasCome(time, now, longestMs) ? now : time);
  const times = unblocked(outbox).map(({ dueAt }) => from(dueAt));
  if (untaken > 0) times.push(now);
  if (outbox.period.leftOut > 0) times.push(from(outbox.period.endsAt, 24 * HOUR_MS));
  return times.length > 0 ? Math.max(from(outbox.pausedUntil), Math.min(...times)) : null;
}
