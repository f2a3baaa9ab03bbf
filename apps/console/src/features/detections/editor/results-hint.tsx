import { parseStepQuery, tokenize, withClause } from '@acs/query';
import type { ReactNode } from 'react';
import type { RuleForm } from './use-rule-form.ts';

/** Terms that a result meets just as its call does. */
const OF_BOTH = ['tool', 'agent', 'session'];

/** The commonest slip in a first rule, which doubles its findings and its counts. */
export function ResultsHint({ form: { texts, set } }: { readonly form: RuleForm }): ReactNode {
  const fields = tokenize(texts.step).flatMap((token) => (token.type === 'term' ? [token.field ?? ''] : []));
  const isOfBoth = fields.includes('tool') && fields.every((field) => OF_BOTH.includes(field));
  if (!isOfBoth || texts.result !== '' || parseStepQuery(texts.step).problem) return null;
  return (
    <p className="text-sm">
      A call and its result are two steps, and both match.{' '}
      <button
        type="button"
        className="link"
        onClick={() => set({ step: withClause(texts.step, '-kind:toolCallResult') })}
      >
        Leave out results
      </button>
    </p>
  );
}
