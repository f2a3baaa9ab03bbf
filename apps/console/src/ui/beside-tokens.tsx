import type { Amounts } from '@acs/model';
import { tokenCount } from '@acs/view';
import type { ReactNode } from 'react';

/** The cached tokens below the input, or the reasoning tokens below the output. Many calls state none, so a zero is left out. */
export function BesideTokens({ of, name }: { readonly of: Amounts; readonly name: keyof Amounts }): ReactNode {
  const isInput = name === 'inputTokens';
  const amount = isInput ? of.cachedTokens : name === 'outputTokens' && of.reasoningTokens;
  return (
    amount &&
    amount !== '0' && (
      <span title="As recorded, and not added to the figure above" className="block font-normal text-muted text-xs">
        {tokenCount(amount)} {isInput ? 'cached' : 'reasoning'}
      </span>
    )
  );
}
