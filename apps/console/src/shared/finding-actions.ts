import type { FindingBrief } from '@acs/view';
import { type ComponentType, createContext } from 'react';

export interface FindingAt {
  readonly sessionKey: string;
  readonly finding: FindingBrief;
  /** In the list of findings, where there is little room. */
  readonly isBrief?: boolean;
}

/** What can be done about a finding. Other features keep that, and the page brings it in. */
export const FindingActions = createContext<ComponentType<FindingAt>>(() => null);
