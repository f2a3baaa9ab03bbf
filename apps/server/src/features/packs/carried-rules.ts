import { type Finding, isCustomCode, type Mute, quote, type Rule, type Session } from '@acs/model';
import { parseAs, type VerifiedPack } from '@acs/pack';
import { checkMute, checkRule, type Detections, detectionsOf } from '@acs/rules';
import { plural, quotedText } from '@acs/text';
import { z } from 'zod';

/** A pack's own rules and mutes, for reading its sessions as its console did. */
export interface PackRules {
  readonly detections: Detections;
  readonly tenant: string;
  /** What was applied, and how the findings of these sessions differ from those that the pack lists. */
  notices(sessions: readonly Session[]): string[];
}

const MOST = { rules: 1000, mutes: 10_000 };
const LISTED_CODES = 20;

const time = z.iso.datetime().transform((text) => Date.parse(text));
const muteSchema = z.object({
  id: z.string(),
  code: z.string(),
  step: z.string().optional(),
  session: z.string().optional(),
  reason: z.string(),
  author: z.object({ id: z.string(), name: z.string() }),
  createdAt: time,
  endsAt: time,
  coversCritical: z.boolean(),
});
const findingSchema = z.object({
  code: z.string(),
  stepId: z.string().nullable(),
  mute: z.object({}).optional(),
  restsOnWithheldContent: z.boolean(),
});

const ruleIn = (line: string): Rule | undefined => checkRule(parseAs(z.unknown(), line)).rule;

function muteIn(line: string): Mute | undefined {
  const mute = parseAs(muteSchema, line);
  return mute && checkMute(mute).length === 0 ? mute : undefined;
}

/** Anyone can sign a pack, so each line is checked as if it had been typed in. */
async function readAll<T>(
  lines: AsyncIterable<string>,
  most: number,
  read: (line: string) => T | undefined,
): Promise<{ items: T[]; refused: number }> {
  const all = { items: [] as T[], refused: 0 };
  let count = 0;
  for await (const line of lines) {
    const item = ++count <= most ? read(line) : undefined;
    if (item === undefined) all.refused++;
    else all.items.push(item);
  }
  return all;
}

type Listed = Pick<Finding, 'stepId'> & { readonly code: string; readonly mute?: object };

/** By what they are and their step. Only those that a rule or a mute has a part in. */
type Tally = Map<string, { readonly code: string; readonly isMuted: boolean; readonly count: number }>;

function add(tally: Tally, { code, stepId, mute }: Listed, amount: number): void {
  const isMuted = mute !== undefined;
  if (!isMuted && !isCustomCode(code)) return;
  const key = JSON.stringify([code, stepId, isMuted]);
  tally.set(key, { code, isMuted, count: (tally.get(key)?.count ?? 0) + amount });
}

function differences(tally: Tally, sign: number): string {
  const sums: Tally = new Map();
  for (const { code, isMuted, count } of tally.values())
    if (count * sign > 0) add(sums, { code, stepId: null, mute: isMuted ? {} : undefined }, count * sign);
  const named = [...sums.values()]
    .slice(0, LISTED_CODES)
    .map(
      ({ code, isMuted, count }) =>
        `${plural(count, isMuted ? 'muted finding' : 'finding')} ${quotedText(quote(code))}`,
    );
  return `${named.join(', ')}${sums.size > LISTED_CODES ? ' and others' : ''}`;
}

/** `null` if it carries none. */
export async function rulesOfPack(pack: VerifiedPack): Promise<PackRules | null> {
  const rules = await readAll(pack.lines('rules.jsonl'), MOST.rules, ruleIn);
  const mutes = await readAll(pack.lines('mutes.jsonl'), MOST.mutes, muteIn);
  const refused = rules.refused + mutes.refused;
  if (rules.items.length + mutes.items.length + refused === 0) return null;

  const listed: Tally = new Map();
  for await (const line of pack.lines('findings.jsonl')) {
    const finding = parseAs(findingSchema, line);
    // The receipt tells of those already.
    if (finding && !finding.restsOnWithheldContent) add(listed, finding, 1);
  }
  return {
    detections: detectionsOf(rules.items, mutes.items),
    tenant: pack.description.subject.tenant,
    notices(sessions) {
      const left = new Map(listed);
      for (const { findings } of sessions) for (const finding of findings) add(left, finding, -1);
      const [lost, gained] = [differences(left, 1), differences(left, -1)];
      return [
        `It carries ${plural(rules.items.length, 'rule')} and ${plural(mutes.items.length, 'mute')}, which are applied here as at its export, unless --config is given.`,
        refused > 0 && `${plural(refused, 'more line')} of rules.jsonl and mutes.jsonl could not be used.`,
        lost &&
          `Not reached from this pack alone: ${lost}. A rule also sees a session's parents and their other subagents, which a pack may lack. See findings.jsonl in the pack.`,
        gained &&
          `Found here and not listed in the pack: ${gained}. What ruled that out may lie in a session or in content that the pack lacks.`,
      ].filter((notice) => typeof notice === 'string' && notice !== '') as string[];
    },
  };
}
