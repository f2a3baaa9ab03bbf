import { formatTime } from '@acs/text';
import { roundStep } from '@acs/view';

const DAY = 86_400_000;
const MOST_TICKS = 8;

const timeText = (ms: number): string =>
  formatTime(BigInt(ms) * 1_000_000n, { zone: false }).replace(/(:\d\d):00$/, '$1');

/** "2026-12-14 09:30 to 10:00 UTC". */
export function periodText(from: number, to: number): string {
  const sameDay = Math.floor(from / DAY) === Math.floor(to / DAY);
  return `${timeText(from)} to ${sameDay ? timeText(to).replace(/^\S+ /, '') : timeText(to)} UTC`;
}

/** A label for each bucket that starts at a round time: the date at midnight, and otherwise the time of day. */
export function ticksOf(
  starts: readonly number[],
  widthMs: number,
  most: number = MOST_TICKS,
): { index: number; label: string }[] {
  const step = roundStep((starts.length * widthMs) / most, widthMs);
  return starts.flatMap((start, index) => {
    if (start % step !== 0) return [];
    return { index, label: timeText(start).replace(start % DAY === 0 ? / 00:00$/ : /^\S+ /, '') };
  });
}
