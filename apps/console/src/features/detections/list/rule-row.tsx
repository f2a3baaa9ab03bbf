import { formatCount, plural } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SeverityBadge } from '#ui/badge.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { addressOf, type RuleItem, searchFor, useRuleChange } from '../queries.ts';
import { RuleMarks, StateSwitch } from '../rule-state.tsx';

export function RuleRow({ of }: { readonly of: RuleItem }): ReactNode {
  const change = useRuleChange(of);
  const { rule, sessions, unchecked } = of;
  const at = addressOf(of);
  const isInForce = of.state === 'on' && !of.isOverridden;
  return (
    <li className="relative flex items-start gap-3 px-3 py-2 hover:bg-hover">
      <span className="flex h-5 w-14 shrink-0 items-center">
        <SeverityBadge severity={rule.severity} />
      </span>
      <div className="min-w-0 flex-1">
        <Link
          to="/rules/$tenant/$id"
          params={at}
          className={clsx('block font-semibold after:absolute after:inset-0', !isInForce && 'text-muted')}
        >
          <Written text={rule.title} />
        </Link>
        <div className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
          <Untrusted value={rule.id} />
          <RuleMarks of={of} />
        </div>
        <Refusal error={change.error} />
      </div>
      <span className="relative flex shrink-0 flex-col items-end text-sm/5 tabular-nums">
        {sessions > 0 ? (
          <Link to="/" search={{ q: searchFor('finding', at) }} className="link">
            {plural(sessions, 'session')}
          </Link>
        ) : (
          isInForce && !of.isApplying && <span className="text-muted">No matches</span>
        )}
        {unchecked > 0 && (
          <Link
            to="/"
            search={{ q: searchFor('unchecked', at) }}
            className="text-muted leading-6 underline decoration-line-strong underline-offset-2 hover:text-text"
          >
            {formatCount(unchecked)} not checked
          </Link>
        )}
      </span>
      <span className="relative flex h-5 w-14 shrink-0 items-center justify-end">
        <StateSwitch of={of} change={change} />
      </span>
    </li>
  );
}
