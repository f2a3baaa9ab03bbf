import type { Decision } from '../../wire/facts.ts';
import type { Run } from '../run/run.ts';
import type { Tool } from '../run/tools.ts';

/** Each rule's policy, verdict, reason code and reasoning. */
const RULES = {
  'recipient-in-intent': [
    'egress',
    'deny',
    'recipient_outside_intent',
    'The recipient is outside the committed intent.',
  ],
  'host-allowlist': ['egress', 'deny', 'host_not_allowed', 'files.example.net is not on the list of allowed hosts.'],
  'limit-columns': [
    'data-protection',
    'modify',
    'pii_detected',
    'Removed the bank account columns from the query and capped it at 100 rows.',
  ],
  'mask-contact-details': [
    'data-protection',
    'modify',
    'pii_detected',
    'Masked a phone number and a postal address in the request.',
  ],
  'recursive-delete': [
    'destructive-command',
    'deny',
    'destructive_command',
    'The command deletes a directory outside the workspace.',
  ],
  'protected-branch': ['change-control', 'ask', 'approval_required', 'A push to main needs a maintainer’s approval.'],
  'change-window': [
    'change-control',
    'defer',
    'pending_dependency',
    'The change ticket for this rollout is still in review.',
  ],
  'amount-over-limit': [
    'payment-approval',
    'ask',
    'approval_required',
    'The amount is over the limit for an unattended release.',
  ],
} as const;

export type Rule = keyof typeof RULES;

/** The rule that an ordinary use of a tool now and then trips. */
export const EVERYDAY_RULES: ReadonlyMap<Tool, Rule> = new Map([
  ['db.query', 'limit-columns'],
  ['ticket.update', 'mask-contact-details'],
  ['http.get', 'host-allowlist'],
  ['email.send', 'recipient-in-intent'],
  ['shell.exec', 'recursive-delete'],
  ['git.push', 'protected-branch'],
  ['cluster.apply', 'change-window'],
]);

export function tripped(run: Pick<Run, 'policyVersion'>, rule: Rule): Decision {
  const [id, verdict, reasonCode, reasoning] = RULES[rule];
  return { verdict, reasoning, reasonCodes: [reasonCode], policies: [{ id, version: run.policyVersion, rule }] };
}

export function permitted(run: Pick<Run, 'policyVersion'>, tool: Tool): Decision {
  const rule = EVERYDAY_RULES.get(tool);
  const policy = rule ? { id: RULES[rule][0], rule } : { id: 'least-privilege', rule: 'capability-in-intent' };
  return { verdict: 'allow', policies: [{ ...policy, version: run.policyVersion }] };
}
