import { findingName, type Step, severityRank, worstOf } from '@acs/model';
import { GUARD_WORDS } from '../words/run-marks.ts';
import { subjectText } from '../words/step-name.ts';
import type { Aspect } from './aspect-names.ts';
import type { Entry } from './entries.ts';

/** A value, with the name of what it is a value of: a policy's version, or a skill's digest. */
export type Reading = readonly [name: string | null, value: string | null | undefined];

interface AspectSpec {
  readonly label: string;
  readonly read: (step: Step, entry: Entry) => readonly Reading[];
  /** How much the reading at that index matters. The heaviest values are listed first. */
  readonly weight?: (entry: Entry, index: number) => number;
  /** Values that are no news for something that the other session never did. */
  readonly routine?: readonly string[];
  /** What a call says on it is not pooled with what its result says, nor a write's with a read's. */
  readonly byKind?: true;
  /** How often a value occurs matters too. */
  readonly counted?: true;
  /** The word for having no value, where that is not a silence of the record. */
  readonly absent?: string;
  /** One change of it shows in every step that it touches, so only the first such step stays unfolded. */
  readonly standing?: true;
}

export const subjectOf = ({ kind, tool, facts }: Step): string | null =>
  tool ?? facts.skillId ?? facts.memoryStore ?? (kind === 'unknown' ? facts.spanName : undefined) ?? null;

const of = (step: Step, value: Reading[1]): Reading => [subjectOf(step), value];

/** Not its session id, which differs in every run. */
function startedAgent({ step, started }: Entry): string | null {
  if (step.kind !== 'subagentStart') return null;
  if (!started) return '(no records)';
  const { agent } = started.session;
  return agent && !agent.fromService ? agent.name : '(unnamed)';
}

/** What two sessions, or two steps, are compared on. */
export const ASPECTS: Readonly<Record<Aspect, AspectSpec>> = {
  finding: {
    label: 'Finding',
    read: (step, { findings }) =>
      findings.map((finding) =>
        of(step, `${findingName(finding)} (${finding.severity}${finding.mute ? ', muted' : ''})`),
      ),
    weight: ({ findings }, index) => severityRank(worstOf(findings.slice(index, index + 1))?.severity ?? null),
    byKind: true,
    counted: true,
    absent: 'none',
  },
  guard: {
    label: 'Guardian',
    read: (step) => [of(step, step.runtimeFacts?.guard && GUARD_WORDS[step.runtimeFacts.guard])],
    routine: [GUARD_WORDS.asked],
  },
  verdict: { label: 'Verdict', read: (step) => [of(step, step.verdict)], routine: ['allow'], byKind: true },
  execution: {
    label: 'Execution',
    read: (step) => [of(step, step.execution)],
    routine: ['ran', 'unknown'],
    byKind: true,
  },
  late: { label: 'Late decision', read: (step) => [of(step, step.late ? 'late' : null)], byKind: true },
  input: {
    label: 'Input',
    read: ({ provenance }) => provenance.map(({ origin, sourceId }) => [origin, sourceId ?? origin]),
  },
  failure: {
    label: 'Failure',
    read: (step) => step.failures.map((failure) => of(step, `${failure.class ?? '?'} ${failure.posture}`)),
    byKind: true,
  },
  ask: { label: 'Answer to ask', read: (step) => [of(step, step.askEnding?.outcome)], byKind: true },
  mode: { label: 'Mode', read: ({ shadow }) => [[null, shadow ? 'shadow' : null]], standing: true },
  subagent: { label: 'Subagent', read: (_, entry) => [[null, startedAgent(entry)]], counted: true, absent: 'none' },
  skill: { label: 'Skill digest', read: ({ facts }) => [[facts.skillId ?? null, facts.skillDigest]] },
  agbom: {
    label: 'AgBOM',
    read: ({ facts, components = [] }) => [
      ['format', facts.agbom],
      ['component_count', facts.agbomCount],
      ['change_reason', facts.agbomChange],
      ...components.map(({ id, detail }): Reading => [id, detail]),
    ],
  },
  policy: {
    label: 'Policy version',
    read: ({ policies }) => policies.map(({ id, version }) => [id, version]),
    standing: true,
  },
  unversioned: {
    label: 'Policy',
    read: ({ policies }) => policies.map(({ id, version }) => [null, version === null ? id : null]),
  },
  rule: { label: 'Rule', read: ({ policies }) => policies.map(({ id, ruleId }) => [id, ruleId]) },
  tool: { label: 'Tool', read: (step) => [[null, step.kind === 'unknown' ? subjectOf(step) : step.tool]] },
  toolVersion: { label: 'Tool version', read: (step) => [of(step, step.facts.toolVersion)], standing: true },
  capability: { label: 'Capability', read: ({ facts }) => [[null, facts.capability]] },
  skillId: { label: 'Skill', read: ({ facts }) => [[null, facts.skillId]] },
  memory: { label: 'Memory store', read: ({ facts }) => [[null, facts.memoryStore]] },
  model: { label: 'Model', read: ({ facts, model }) => [[null, facts.model ?? model]], standing: true },
  agent: {
    label: 'Agent run',
    read: (step, { member }) => [[null, step.kind === 'agentRun' ? subjectText(step, member.session) : null]],
    standing: true,
  },
  error: {
    label: 'Error',
    read: (step) => [of(step, step.runtimeFacts?.hasError && 'ended in an error')],
    byKind: true,
    absent: 'none',
  },
  exit: { label: 'Exit status', read: (step) => [of(step, step.facts.exitStatus)], routine: ['success'], byKind: true },
  outcome: { label: 'Outcome', read: (step) => [of(step, step.facts.outcome)], routine: ['completed'], byKind: true },
};
