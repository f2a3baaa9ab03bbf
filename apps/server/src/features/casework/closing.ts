import { type Finding, severityRank } from '@acs/model';
import { z } from 'zod';

export const subagentCountsSchema = z.array(z.tuple([z.string(), z.number()]));

/** What someone had seen of a session and its subagents when they closed it. */
export const closingSchema = z.object({
  /** The session's own. Counts those that retention has removed too, so that it never falls. */
  records: z.number(),
  /** The same for each subagent session, by its key. */
  subagents: subagentCountsSchema.default([]),
  /** The identity and the severity rank of each finding that counts as seen. */
  findings: z.array(z.tuple([z.string(), z.number()])),
  /** The version of the rules at the closing; `null` in one that a release made without regard to subagents. */
  rules: z.string().nullable().default(null),
  /** Stands for the analyses that it was last compared with. */
  checked: z.number(),
});
export type Closing = z.infer<typeof closingSchema>;

export type RecordsSeen = Pick<Closing, 'records' | 'subagents'>;

export interface Sighting extends Pick<Finding, 'stepId' | 'severity' | 'title' | 'mute'> {
  readonly code: string;
  /** The session that holds it, unless that is the closed one. */
  readonly subagent?: { readonly key: string; readonly id: string } | undefined;
}

export const identity = ({ code, stepId, subagent }: Sighting): string => `${code} ${stepId ?? subagent?.key ?? ''}`;

/** The worst rank under each identity. */
export function ranksOf(findings: readonly Sighting[]): Map<string, number> {
  const ranks = new Map<string, number>();
  for (const each of findings)
    ranks.set(identity(each), Math.max(ranks.get(identity(each)) ?? 0, severityRank(each.severity)));
  return ranks;
}

export const isUnseen = (finding: Sighting, seen: ReadonlyMap<string, number>): boolean =>
  severityRank(finding.severity) > (seen.get(identity(finding)) ?? -1);

export function sawMore(closing: RecordsSeen | null, earlier: RecordsSeen | null): boolean {
  if (closing === null) return false;
  const before = new Map(earlier?.subagents);
  return (
    closing.records > (earlier?.records ?? 0) ||
    closing.subagents.some(([key, records]) => records > (before.get(key) ?? 0))
  );
}
