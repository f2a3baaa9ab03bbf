import { type Answer, formatUsd, type Sentence, type Spend } from '@acs/model';
import { indexOf } from '../base/session-index.ts';
import { say } from '../base/wording.ts';
import type { ConeCost } from '../cost/cost.ts';
import { type Judge, NO_ANSWER } from './base/judge.ts';

const tokens = (count: string | null, kind: string): string[] =>
  count === null ? [] : [`${BigInt(count).toLocaleString('en-US')} ${kind} ${count === '1' ? 'token' : 'tokens'}`];

function spent({ costMicroUsd, unpriced, inputTokens, outputTokens }: Spend): Sentence {
  const price =
    costMicroUsd === null ? 'price not recorded' : `${unpriced > 0 ? 'at least ' : ''}${formatUsd(costMicroUsd)}`;
  return [[price, ...tokens(inputTokens, 'input'), ...tokens(outputTokens, 'output')].join(', ')];
}

export function costAnswer(judge: Judge, cone: ConeCost | null): Answer {
  if (cone === null) return judge.answer(say`Its causal cone is too large to sum here. The Receipt view has it.`, []);
  if (cone.total.reports === 0) return NO_ANSWER;
  const { steps } = indexOf(judge.session);
  const retries = cone.retries.reports > 0 ? say` Of that, retries: ${spent(cone.retries)}.` : [];
  return judge.answer(
    say`${spent(cone.total)}.${retries}`,
    cone.stepIds.flatMap((id) => steps.get(id) ?? []),
  );
}
