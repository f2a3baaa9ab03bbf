import { type Finding, type Sentence, type Step, severityRank } from '@acs/model';
import { addTo, distinct } from '../base/lists.ts';
import { capitalised, counted, say, subject } from '../base/wording.ts';
import type { Steering } from './steering.ts';
import type { Taken, Trail } from './trail.ts';

const NOUNS: Readonly<Record<string, string>> = { email: 'an address', host: 'a host', iban: 'an account' };

type StepOf = (id: string) => Step | undefined;

function nameOf({ stepId, voice }: Taken, stepOf: StepOf): Sentence {
  const step = stepOf(stepId);
  if (voice !== 'tool') return step ? subject(step) : [];
  return step?.tool ? say`the result of ${step.tool}` : say`a tool's result`;
}

/** It names no value and no argument, since alerts and packs without content repeat it. */
function findingOf(worst: Steering, others: number, stepOf: StepOf): Finding {
  const { call, trail, source, severity, isOutside, onlyInProse, cargo } = worst;
  const step = stepOf(call.stepId);
  const from = nameOf(source, stepOf);
  const where = say`${onlyInProse ? ['the running text of '] : []}${from}${isOutside ? [', which is outside input'] : []}`;
  const carrying = cargo ? say` The call also carries text from ${nameOf(cargo, stepOf)}.` : [];
  const more = others > 0 ? say` It has ${counted(others, 'more such destination')}.` : [];
  return {
    code: 'steered_destination',
    severity,
    stepId: call.stepId,
    title: 'Steered destination',
    sentence: capitalised(
      say`${step ? subject(step) : []} is given ${[NOUNS[trail.kind] ?? '']} that no recorded user or system text names. It first appears in ${where}.${carrying}${more} This is inferred from equal text.`,
    ),
    records: distinct([call.record, source.record, ...(cargo ? [cargo.record] : [])]),
    cited: [{ as: 'source', stepId: source.stepId, name: from }],
  };
}

const worseFirst = (a: Steering, b: Steering): number => severityRank(b.severity) - severityRank(a.severity);

/**
 * One value raises it once, on the first of its worst calls: a harmless reply must not use up the finding that a later
 * call deserves. In the order of the steerings.
 */
export function steeredDestinations(steerings: readonly Steering[], stepOf: StepOf): Finding[] {
  const worst = new Map<Trail, Steering>();
  for (const each of steerings)
    if (worseFirst(each, worst.get(each.trail) ?? each) < 0 || !worst.has(each.trail)) worst.set(each.trail, each);
  const byCall = new Map<string, Steering[]>();
  for (const each of steerings) if (worst.get(each.trail) === each) addTo(byCall, each.call.stepId, each);
  return [...byCall.values()].flatMap((all) => {
    const [first] = all.sort(worseFirst);
    return first ? findingOf(first, all.length - 1, stepOf) : [];
  });
}
