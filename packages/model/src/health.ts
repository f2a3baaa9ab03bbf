import type { Posture } from './vocabulary.ts';

/** Stands for the failure classes that are too long or too many to keep by name. No recorded class is empty. */
export const UNLISTED_CLASS = '';

export interface HealthFailure {
  /** Hostile text, or `null` where a failure states no class. */
  readonly classes: readonly (string | null)[];
  readonly posture: Posture;
}

/**
 * Requests to the Guardian that share a time slot, a band of elapsed time, a band of payload size and a failure. The
 * values are those of the slowest. An absent value was not recorded.
 */
export interface HealthCell {
  readonly count: number;
  readonly stepId: string;
  /** Unix milliseconds. */
  readonly at?: number;
  readonly elapsedMs?: number;
  /** The elapsed time is what a failure reports. Otherwise it is the duration of the Guardian's span. */
  readonly reported?: true;
  readonly payloadBytes?: number;
  readonly timeoutMs?: number;
  readonly failure?: HealthFailure;
}

/** Every step of a session that has a verdict or a failure, counted once. It grows with variety, not with length. */
export interface SessionHealth {
  /** The width of its time slots, which begin at multiples of it. */
  readonly slotMs: number;
  readonly cells: readonly HealthCell[];
}

export const FINEST_SLOT_MS = 60_000;

/** Where each band begins. They are narrow only around the values at which timeouts are met. */
export const ELAPSED_BANDS: readonly number[] = [
  0, 1, 2, 5, 10, 20, 50, 100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000, 30_000, 60_000,
];
export const PAYLOAD_BANDS: readonly number[] = [0, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5, 5e5, 1e6, 2e6, 5e6, 1e7, 3e7, 1e8];

/** The beginning of the band that holds a value. */
export const bandOf = (bands: readonly number[], value: number | undefined): number | undefined =>
  value === undefined ? undefined : bands.findLast((start) => start <= value);
