import { type Answer, amountText, type Sentence, type Spend } from '@acs/model';
import { indexOf } from '../base/session-index.ts';
import { say } from '../base/wording.ts';
import type { ConeCost } from '../cost/cost.ts';
import { type Judge, NO_ANSWER } from './base/judge.ts';

function tokens(spend: Spend, kind: 'input' | 'output'): string[] {
  const name = `${kind}Tokens` as const;
  return spend[name] === null ? [] : [`${amountText(spend, name)} ${kind} ${spend[name] === '1' ? 'token' : 'tokens'}`];
}

function spent(spend: Spend): Sentence {
  const price = amountText(spend, 'costMicroUsd') ?? 'price not recorded';
  return [[price, ...tokens(spend, 'input'), ...tokens(spend, 'output')].join(', ')];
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
