import type { ReadyRule } from './base/detections.ts';
import { accuses, memberOf, type Reading } from './base/member.ts';

/** Whether one of the rules takes a step of the session: only then need its relatives, or its records, be read. */
export function isTakenBy(reading: Reading, rules: readonly ReadyRule[]): boolean {
  const nodes = rules.length > 0 ? memberOf(reading, '').nodes : [];
  return rules.some(({ step }) => nodes.some((node) => accuses(step, node)));
}
