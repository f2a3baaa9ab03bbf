import type { Step } from '@acs/model';

/** A value, with the name of what it is a value of: a policy's version, or a skill's digest. */
export type Reading = readonly [name: string | null, value: string | null | undefined];

interface AspectSpec {
  readonly label: string;
  readonly read: (step: Step) => readonly Reading[];
  /** A value that is no news for something that the other session never did. */
  readonly routine?: string;
  /** One change of it shows in every step that it touches, so only the first such step stays unfolded. */
  readonly standing?: true;
}

export const subjectOf = ({ kind, tool, facts }: Step): string | null =>
  tool ?? facts.skillId ?? facts.memoryStore ?? (kind === 'unknown' ? facts.spanName : undefined) ?? null;

const of = (step: Step, value: Reading[1]): Reading => [subjectOf(step) ?? step.kind, value];

/** What two sessions, or two steps, are compared on. The most telling come first. */
const SPECS = {
  verdict: { label: 'Verdict', read: (step) => [of(step, step.verdict)], routine: 'allow' },
  input: {
    label: 'Input',
    read: ({ provenance }) => provenance.map(({ origin, sourceId }) => [origin, sourceId ?? origin]),
  },
  failure: {
    label: 'Failure',
    read: (step) => step.failures.map((failure) => of(step, `${failure.class ?? '?'} ${failure.posture}`)),
  },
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
  model: { label: 'Model', read: ({ facts }) => [[null, facts.model]], standing: true },
  exit: { label: 'Exit status', read: (step) => [of(step, step.facts.exitStatus)], routine: 'success' },
  outcome: { label: 'Outcome', read: (step) => [of(step, step.facts.outcome)], routine: 'completed' },
} satisfies Record<string, AspectSpec>;

export type Aspect = keyof typeof SPECS;
export const ASPECTS: Readonly<Record<Aspect, AspectSpec>> = SPECS;
export const ASPECT_NAMES = Object.keys(SPECS) as [Aspect, ...Aspect[]];
