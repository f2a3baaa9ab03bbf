import {
  type BlindSpot,
  type Finding,
  findingRank,
  isCustomCode,
  type MuteMark,
  type Session,
  type Severity,
  severityRank,
} from '@acs/model';
import { RULE_LIMITS } from './base/check-rule.ts';
import type { Detections, ReadyRule } from './base/detections.ts';
import { familyOf } from './base/family.ts';
import { accuses, type Member, memberOf, type Node, type Reading } from './base/member.ts';
import { covers } from './cover.ts';
import { familySpot, findingOf, limitSpot, severityOf, type Undecided, uncheckedSpots } from './finding.ts';
import type { Doubt, Match } from './match/match.ts';
import { matchesOf } from './match/matches.ts';
import { kinshipOf, scenesOf } from './relatives.ts';

/** What rules have made of one session. */
interface Made {
  readonly matches: Map<ReadyRule, Match[]>;
  readonly undecided: Map<string, Undecided>;
}

function sorted(session: Session, findings: Finding[]): Finding[] {
  const places = new Map<string | null, number>(session.steps.map(({ id }, at) => [id, at]));
  const placeOf = ({ stepId }: Finding): number => places.get(stepId) ?? -1;
  return findings.sort((a, b) => findingRank(b) - findingRank(a) || placeOf(a) - placeOf(b));
}

const isDetected = ({ code, mute }: Finding): boolean => isCustomCode(code) || mute !== undefined;

/** All that rules and mutes have added to a session, for comparing. */
export const detectedPart = ({ findings, blindSpots }: Session): string =>
  JSON.stringify([findings.filter(isDetected), blindSpots.filter(({ rules }) => rules)]);

/** A stored session as it was before rules and mutes. */
export function undetected(session: Session): Session {
  if (!session.findings.some(isDetected) && !session.blindSpots.some(({ rules }) => rules)) return session;
  const builtIn = session.findings.flatMap(({ mute: _, ...finding }) => (isCustomCode(finding.code) ? [] : finding));
  return {
    ...session,
    findings: sorted(session, builtIn),
    blindSpots: session.blindSpots.filter(({ rules }) => !rules),
  };
}

function finished(member: Member, { matches, undecided }: Made, { mutes }: Detections, unseen: BlindSpot[]): Session {
  const { session } = member;
  function muteOf(code: string, severity: Severity, node?: Node): MuteMark | undefined {
    const found = mutes.get(code)?.find((mute) => covers(mute, severity, member, node))?.written;
    return found && { id: found.id, reason: found.reason, author: found.author, endsAt: found.endsAt };
  }
  const mayBeMuted = session.findings.some(({ code }) => mutes.has(code));
  const nodes = new Map<string | null, Node>(mayBeMuted ? member.nodes.map((node) => [node.step.id, node]) : []);
  const findings = session.findings.map((finding) => {
    const mute = muteOf(finding.code, finding.severity, nodes.get(finding.stepId));
    return mute ? { ...finding, mute } : finding;
  });
  const spots = [...uncheckedSpots(undecided), ...unseen];
  for (const [rule, all] of matches) {
    // The worst first, and the muted counted apart, so that neither can crowd out a finding that matters.
    const rankOf = (match: Match): number => severityRank(severityOf(rule, match));
    const listed = { muted: 0, open: 0 };
    const left = all
      .sort((a, b) => rankOf(b) - rankOf(a))
      .filter((match) => {
        const mute = muteOf(rule.code, severityOf(rule, match), match.node);
        if (++listed[mute ? 'muted' : 'open'] > RULE_LIMITS.findings) return true;
        findings.push({ ...findingOf(rule, match), ...(mute && { mute }) });
        return false;
      });
    if (left.length > 0) spots.push(limitSpot(rule, left));
  }
  if (spots.length === 0 && !findings.some(isDetected)) return session;
  return { ...session, findings: sorted(session, findings), blindSpots: [...session.blindSpots, ...spots] };
}

interface Scene {
  readonly tenant: string;
  readonly readings: readonly Reading[];
  /** Their parents and subagents, which rules see but raise nothing in. */
  readonly relatives?: readonly Reading[];
  /** It has relatives that are not given: too many, or some that could not be read. */
  readonly isCut?: boolean;
}

/** The sessions of one family, with the rules' findings and the mutes' marks. One that gains neither is the same object. */
export function detect({ tenant, readings, relatives = [], isCut }: Scene, detections: Detections): Session[] {
  const members = readings.map((reading) => memberOf(reading, tenant));
  const made = new Map<Member, Made>(members.map((member) => [member, { matches: new Map(), undecided: new Map() }]));
  const family = familyOf([...members, ...relatives.map((reading) => memberOf(reading, tenant))]);
  const wanted = new Set(members);
  for (const rule of detections.rules) {
    const doubt: Doubt = (node, why) => {
      const { undecided } = made.get(node.member) ?? {};
      const { rules, nodes } = undecided?.get(why) ?? { rules: new Set(), nodes: new Set() };
      undecided?.set(why, { rules: rules.add(rule.code), nodes: nodes.add(node) });
    };
    for (const match of matchesOf(rule, family, wanted, doubt)) {
      const { matches } = made.get(match.node.member) ?? {};
      matches?.get(rule)?.push(match) ?? matches?.set(rule, [match]);
    }
  }
  return Array.from(made, ([member, its]) => {
    const applies = ({ seesFamily, step }: ReadyRule): boolean =>
      seesFamily && member.nodes.some((node) => accuses(step, node));
    const blind = isCut ? detections.rules.filter(applies) : [];
    return finished(member, its, detections, blind.length > 0 ? [familySpot(blind)] : []);
  });
}

/** The same for any sessions in memory, in the order given. Each sees its parents and subagents among them. */
export function detectAll(readings: readonly Reading[], detections: Detections, tenant: string): Session[] {
  if (detections.rules.length + detections.mutes.size === 0) return readings.map(({ session }) => session);
  const byId = new Map(readings.map((reading) => [reading.session.id, reading]));
  const read = (ids: readonly string[]): Reading[] => ids.flatMap((id) => byId.get(id) ?? []);
  const done = new Map<string, Session>();
  for (const { of, others, isCut } of scenesOf(byId.keys(), kinshipOf(readings.map(({ session }) => session))))
    for (const session of detect({ tenant, readings: read(of), relatives: read(others), isCut }, detections))
      done.set(session.id, session);
  return readings.map(({ session }) => done.get(session.id) ?? session);
}
