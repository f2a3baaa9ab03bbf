import { hasReceipt, receiptOf } from '@acs/analysis';
import type { Check, CheckState, Predicate, Question, Receipt, Session, SufficiencyTest } from '@acs/model';
import { sentenceText } from '@acs/text';

/** A receipt without what a script can look up: the report holds one for every tool call. */
export interface ReceiptReport extends Pick<Receipt, 'stepId' | 'format' | 'state' | 'decision' | 'effect'> {
  /** `null` is "not recorded". */
  readonly answers: Readonly<Record<Question, string | null>>;
  readonly predicates: Readonly<Record<Predicate, CheckState>>;
  readonly tests: Readonly<Record<SufficiencyTest, CheckState>>;
  /** Why each check failed, once for each reason. */
  readonly failures: readonly string[];
  /** The steps that it rests on. */
  readonly basis: readonly string[];
}

/** Summing every action's whole cone would cost the square of the session's length. */
const CONE_EDGES = 256;

function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

function reportOf({ stepId, format, state, decision, effect, answers, predicates, tests }: Receipt): ReceiptReport {
  const checks: Check[] = [...Object.values(predicates), ...Object.values(tests)];
  const failed = checks.filter((check) => check.state === 'failed');
  const basis = [...Object.values(answers), ...checks].flatMap((each) => each.basis);
  return {
    stepId,
    format,
    state,
    decision,
    effect,
    answers: mapValues(answers, ({ sentence }) => sentence && sentenceText(sentence)),
    predicates: mapValues(predicates, (check) => check.state),
    tests: mapValues(tests, (check) => check.state),
    failures: [...new Set(failed.map(({ sentence }) => sentenceText(sentence)))],
    basis: [...new Set(basis.map((each) => each.stepId))],
  };
}

export const receiptReports = (session: Session): readonly ReceiptReport[] =>
  session.steps.filter(hasReceipt).map((step) => reportOf(receiptOf(session, step, CONE_EDGES)));
