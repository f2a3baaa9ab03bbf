import { amountText, type Spend } from '@acs/model';
import type { ReactNode } from 'react';
import { BesideTokens } from '#ui/beside-tokens.tsx';
import { NotRecorded } from '#ui/text.tsx';

interface TokensProps {
  readonly of: { readonly total: Spend; readonly partial: boolean };
  readonly name: 'inputTokens' | 'outputTokens';
}

export function Tokens({ of: { total, partial }, name }: TokensProps): ReactNode {
  return (
    <>
      {amountText(total, name, partial) ?? <NotRecorded />}
      <BesideTokens of={total} name={name} />
    </>
  );
}
