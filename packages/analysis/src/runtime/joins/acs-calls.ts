import type { EdgeBasis } from '@acs/model';
import { distinct, gather } from '../../base/lists.ts';
import type { StepState } from '../../steps/step-state.ts';
import type { Activity } from '../base/activity.ts';
import { NEVER } from '../base/times.ts';

/** An ACS tool call, as the joins see it. */
export interface AcsCall {
  readonly step: StepState;
  readonly tool: string | null;
  readonly callIds: readonly string[];
  readonly start: bigint;
  readonly position: number;
  isJoined: boolean;
}

/** `byTime` are the ACS steps in order of time. */
export function acsCallsOf(byTime: readonly StepState[], tools: readonly Activity[]): readonly AcsCall[] {
  const joined = new Set(tools.map(({ step }) => step));
  return byTime
    .filter(({ kind }) => kind === 'toolCallRequest')
    .map((step, position) => ({
      step,
      tool: step.tool,
      callIds: distinct(gather(step.witnesses, ({ callIds }) => callIds)),
      start: step.time ?? NEVER,
      position,
      isJoined: joined.has(step),
    }));
}

export const isJoined = (call: AcsCall): boolean => call.isJoined;
export const isUnjoined = ({ step }: Activity): boolean => step === null;

export function join(tool: Activity, call: AcsCall, basis: EdgeBasis, via: string): void {
  tool.step = call.step;
  tool.join = { basis, via };
  call.isJoined = true;
}
