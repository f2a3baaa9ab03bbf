import { ARRAY_KEYS, type Attributes, type SpanEvent, STEP_KINDS } from '@acs/model';
import { say } from '../base/wording.ts';
import { entriesOf, says, valuesOf } from './attributes.ts';
import { ProblemList } from './problem-list.ts';
import type { Problem, Witness } from './witness.ts';

interface SpanParts {
  readonly attributes: Attributes;
  readonly decisions: readonly Attributes[];
  /** Each failure event's attributes without `acs.failure.`. */
  readonly failures: readonly Attributes[];
  /** No event states a verdict, so the span's own attributes stand in. */
  readonly mirrored: boolean;
  /** The events that came under another name, with the one that they should have. */
  readonly misnamed: readonly SpanEvent[];
}

function checkDecision(problems: ProblemList, decision: Attributes): void {
  problems.verdicts('acs.decision', valuesOf(decision, 'acs.decision'));
  const ids = entriesOf(decision, 'acs.policy.ids').length;
  for (const key of ['acs.policy.versions', 'acs.policy.rule_ids']) {
    const { length } = entriesOf(decision, key);
    if (length === ids) continue;
    problems.add(
      'lengths',
      key,
      say`The lengths of ${[key]} (${length}) and acs.policy.ids (${ids}) differ, so only the ids are read.`,
    );
  }
}

function checkProvenance(problems: ProblemList, attributes: Attributes): void {
  const field = 'acs.provenance.source_id';
  const sources = entriesOf(attributes, field).length;
  if (sources === 0) return;
  const origins = entriesOf(attributes, 'acs.provenance.origin').length;
  if (sources === origins) return;
  problems.add(
    'lengths',
    field,
    say`The lengths of ${[field]} (${sources}) and acs.provenance.origin (${origins}) differ, so they are not lined up.`,
  );
}

export function spanProblems(witness: Witness, parts: SpanParts): readonly Problem[] {
  const { attributes } = parts;
  const problems = new ProblemList();
  if (witness.isLoose && !witness.isLogEvent) problems.missing('acs.session.id');

  // Only ACS steps have a table of required attributes.
  const required = STEP_KINDS.get(witness.kind ?? 'unknown')?.required;
  if (required && witness.requestId === null) problems.missing('acs.request_id');
  for (const key of required ?? []) problems.require(attributes, key);

  problems.emptyArrays(attributes, ARRAY_KEYS);
  checkProvenance(problems, attributes);
  if (parts.mirrored) checkDecision(problems, attributes);
  for (const { name } of parts.misnamed)
    problems.add('misplaced', name, say`The fields of an ${[name]} event stand in an event of another name.`);
  for (const decision of parts.decisions) {
    if (valuesOf(decision, 'acs.decision').length === 0) problems.missing('acs.decision');
    problems.emptyArrays(decision, ARRAY_KEYS);
    checkDecision(problems, decision);
  }
  for (const failure of parts.failures) {
    problems.failure(failure, 'acs.failure.', witness);
    problems.require(failure, 'reported_by', 'acs.failure.');
    if (witness.kind !== 'sessionStart' && says(failure, 'class', 'handshake_failure')) {
      problems.add('misplaced', 'acs.failure.class', say`A handshake failure belongs on the acs.session span.`);
    }
  }
  if (witness.substitution !== null && witness.party === 'guardian') {
    problems.add(
      'misplaced',
      'acs.decision.substituted',
      say`A Guardian's span records a substitution, which only the agent can make.`,
    );
  }
  return problems.all;
}
