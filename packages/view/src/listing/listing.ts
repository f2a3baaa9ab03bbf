import { type Quoted, quote, type Severity, type Step, usualTimes } from '@acs/model';
import { quoteOrNull } from '@acs/text';
import { familyIndex } from '../family/family.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { hull, type Interval, type StepTiming, timingOf } from '../family/timing.ts';
import { tokensText } from '../words/run-marks.ts';
import { nameStep, type StepName } from '../words/step-name.ts';
import { isQuietKind } from '../words/words.ts';

export interface Entry {
  /** Its place in causal order, from 1. */
  readonly position: number;
  readonly step: Step;
  readonly member: KeyedSession;
  readonly severity: Severity | null;
  readonly findingCount: number;
  readonly mutedCount: number;
  readonly timing: StepTiming;
  /** `null` when no record of it has a usual time. */
  readonly extent: Interval | null;
}

/** A session and its subagents as one flat list, for the table and the timeline. */
export interface Listing {
  readonly root: KeyedSession | undefined;
  /** The time that all others are measured from: the start of the first step that has a usual one. */
  readonly originUnixNano: string | null;
  readonly entries: readonly Entry[];
}

export interface ListedStep
  extends Pick<Step, 'verdict' | 'late' | 'enforcement' | 'execution' | 'posture' | 'startTimeUnixNano'> {
  readonly position: number;
  readonly name: StepName;
  /** It is a model call or an agent's run. */
  readonly quiet: boolean;
  /** A model call's, in words. */
  readonly tokens: string | null;
  readonly sessionKey: string;
  /** The id of the subagent session that holds it. */
  readonly subagent: Quoted | null;
  readonly failureClass: Quoted | null;
  readonly severity: Severity | null;
  readonly findingCount: number;
  readonly mutedCount: number;
  readonly timing: StepTiming;
  readonly extent: Interval | null;
}

const VALUE_LENGTH = 80;

export function listSteps(members: readonly KeyedSession[]): Listing {
  const { rows, marks, muted } = familyIndex(members);
  const isUsual = usualTimes(rows.map(({ step }) => step));
  const usualStart = ({ step }: (typeof rows)[number]): string | undefined =>
    [step, ...step.witnesses]
      .flatMap(({ startTimeUnixNano }) => startTimeUnixNano ?? [])
      .concat(step.endTimeUnixNano ?? [])
      .find(isUsual);
  const first = rows.find(usualStart);
  const originUnixNano = (first && usualStart(first)) ?? null;
  const entries = rows.map(({ index, step, member }): Entry => {
    const timing = timingOf(step, originUnixNano ?? '0', isUsual);
    const { severity = null, findingCount = 0 } = marks.get(step.id) ?? {};
    return {
      position: index + 1,
      step,
      member,
      severity,
      findingCount,
      mutedCount: muted.get(step.id) ?? 0,
      timing,
      extent: timing.bars.reduce<Interval | null>(hull, null),
    };
  });
  return { root: members[0], originUnixNano, entries };
}

export function listedStep({ root }: Listing, { step, member, ...entry }: Entry): ListedStep {
  const { verdict, late, enforcement, execution, posture, startTimeUnixNano, failures } = step;
  return {
    ...entry,
    name: nameStep(step, member.session),
    quiet: isQuietKind(step.kind),
    tokens: step.kind === 'modelCall' ? tokensText(step.usage) : null,
    sessionKey: member.key,
    subagent: member === root ? null : quote(member.session.id, VALUE_LENGTH),
    verdict,
    late,
    enforcement,
    execution,
    posture,
    startTimeUnixNano,
    failureClass: quoteOrNull(failures[0]?.class, VALUE_LENGTH),
  };
}
