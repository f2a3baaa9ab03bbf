import type { Actor } from './access.ts';
import type { Sentence } from './sentence.ts';
import type { Severity } from './vocabulary.ts';

/** The code of a rule's findings. */
export type CustomCode = `custom.${string}`;

const CUSTOM = 'custom.';
export const RULE_ID = /^[a-z\d][a-z\d-]{0,63}$/;

export const codeOfRule = (id: string): CustomCode => `${CUSTOM}${id}`;
export const isCustomCode = (code: string): code is CustomCode => code.startsWith(CUSTOM);
export const ruleOfCode = (code: CustomCode): string => code.slice(CUSTOM.length);

/** A rule as its author wrote it. Its words are untrusted text. */
export interface Rule {
  readonly id: string;
  readonly title: string;
  readonly severity: Severity;
  readonly description?: string;
  readonly tags?: readonly string[];
  readonly step: string;
  readonly session?: string;
  readonly arguments?: string;
  readonly result?: string;
  readonly after?: string;
  readonly notAfter?: string;
  readonly causedBy?: string;
  readonly count?: number;
  readonly distinct?: string;
  readonly same?: readonly string[];
  readonly within?: string;
}

/** Writing or backtesting such a rule tests a guess at content, so it takes the permission to reveal. */
export const readsContent = (rule: Pick<Rule, 'arguments' | 'result'>): boolean =>
  rule.arguments !== undefined || rule.result !== undefined;

export interface RuleProblem {
  /** Empty for the rule as a whole. */
  readonly key: string;
  readonly message: string;
  /** Where in a query, in UTF-16 units. */
  readonly start?: number;
  readonly end?: number;
}

export const CITED_AS = ['after', 'causedBy', 'count', 'source'] as const;

/** Another step that met one of a rule's conditions, or the source of a steered destination. */
export interface Citation {
  readonly as: (typeof CITED_AS)[number];
  readonly stepId: string;
  readonly name: Sentence;
  /** Only if it is not the finding's session. */
  readonly sessionId?: string;
}

export const MUTE_LIMITS = { days: 365, reason: 1000, inForce: 1000 } as const;

export interface Mute {
  readonly id: string;
  readonly code: string;
  readonly step?: string;
  readonly session?: string;
  readonly reason: string;
  readonly author: Actor;
  /** Unix milliseconds. */
  readonly createdAt: number;
  readonly endsAt: number;
  /** Only an admin's can. */
  readonly coversCritical: boolean;
  /** Who ended it before its time. `endsAt` is then when they did. */
  readonly endedBy?: Actor;
}

export interface ListedMute extends Mute {
  readonly tenant: string;
  readonly isInForce: boolean;
  /** What it covers now. */
  readonly findings: number;
  readonly sessions: number;
}

/** What a muted finding says of its mute. */
export type MuteMark = Pick<Mute, 'id' | 'reason' | 'author' | 'endsAt'>;

/** The name and vendor in `metadata.product` of the OCSF events that the console writes. */
export const OWN_PRODUCT = 'ACS Console';
