import {
  ID_FIELDS,
  isOneOf,
  matchesPattern,
  type SearchedStep,
  type SearchField,
  type StepFilter,
  type ValueLeaf,
} from '@acs/model';

type Test = (step: SearchedStep) => boolean;

/** Step terms, made ready to be asked of many steps. */
export interface Condition {
  readonly test: Test;
  /** It has a NOT, so a step with fewer or other values may meet it. */
  readonly excludes: boolean;
  /** It asks for a request or a trace, in which steps that are otherwise alike differ. */
  readonly asksId: boolean;
}

const REMEMBERED = 2000;
const REMEMBERED_LENGTH = 200;

/** Agents repeat a few names, so each is held against the wildcards once. */
function anyOf(field: SearchField, leaves: readonly ValueLeaf[]): Test {
  const values = new Set(leaves.flatMap((leaf) => (leaf.op === 'term' ? leaf.value : [])));
  const patterns = leaves.flatMap((leaf) => (leaf.op === 'pattern' ? [leaf.pattern] : []));
  const known = new Map<string, boolean>();
  function fits(value: string): boolean {
    let answer = known.get(value);
    if (answer !== undefined) return answer;
    answer = values.has(value) || patterns.some((pattern) => matchesPattern(value, pattern));
    if (known.size === REMEMBERED) known.clear();
    if (value.length <= REMEMBERED_LENGTH) known.set(value, answer);
    return answer;
  }
  return ({ terms }) => {
    for (const term of terms) if (term.field === field && fits(term.value)) return true;
    return false;
  };
}

const alternatives = (filter: StepFilter): readonly StepFilter[] =>
  filter.op === 'or' ? filter.of.flatMap(alternatives) : [filter];

function testOf(filter: StepFilter): Test {
  if (filter.op === 'severity') return ({ severity }) => severity >= filter.min && severity <= filter.max;
  if (filter.op === 'not') {
    const inner = testOf(filter.of);
    return (step) => !inner(step);
  }
  if (filter.op === 'and') return filter.of.map(testOf).reduce((a, b) => (step) => a(step) && b(step));
  const all = alternatives(filter);
  const leaves = all.filter((each) => 'field' in each);
  return [
    ...[...new Set(leaves.map(({ field }) => field))].map((field) =>
      anyOf(
        field,
        leaves.filter((leaf) => leaf.field === field),
      ),
    ),
    ...all.filter((each) => !('field' in each)).map(testOf),
  ].reduce((a, b) => (step) => a(step) || b(step));
}

const excludes = (filter: StepFilter): boolean => filter.op === 'not' || ('of' in filter && filter.of.some(excludes));

const asksId = (filter: StepFilter): boolean =>
  'of' in filter ? [filter.of].flat().some(asksId) : 'field' in filter && isOneOf(ID_FIELDS, filter.field);

/** Its test answers as `matchesStep` does. */
export const conditionOf = (filter: StepFilter): Condition => ({
  test: testOf(filter),
  excludes: excludes(filter),
  asksId: asksId(filter),
});
