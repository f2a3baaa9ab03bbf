import type { EdgeRole } from '@acs/model';
import { formatCount } from '@acs/text';
import { LINK_DIRECTIONS, ROLE_WORDS, type StepDetail, type StepLink } from '@acs/view';
import { useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactNode, useContext } from 'react';
import { linksSource, type StepAddress } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { OpeningContext, useSelection } from '#shared/selection.ts';
import { InSubagent } from '#ui/holder.tsx';
import { ranBypassed, StepVerdict } from '#ui/run-marks.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { each, Jump, Section, Value } from './parts.tsx';

const TITLES = { causes: 'Causes', effects: 'Effects' } as const;

const roleWords = (role: EdgeRole): string => (role === 'carries' ? ROLE_WORDS[role] : role.replaceAll('_', ' '));

export function Links({ at, gaps }: { readonly at: StepAddress; readonly gaps: StepDetail['gaps'] }): ReactNode {
  const pageKey = useContext(OpeningContext).sessionKey;
  return (
    <>
      {LINK_DIRECTIONS.map((direction) => (
        <Section key={direction} title={TITLES[direction]}>
          <Paged source={linksSource(at, direction, pageKey)} what={direction}>
            {({ items, total }) =>
              total === 0 ? (
                <p className="text-muted">none recorded</p>
              ) : (
                <ul className="space-y-1.5">
                  {each(items, (link) => (
                    <LinkItem at={at} link={link} />
                  ))}
                </ul>
              )
            }
          </Paged>
        </Section>
      ))}
      {gaps.total > 0 && (
        <Section title="Gaps" note="referred to, but not on record">
          <ul className="space-y-1.5">
            {each(gaps.items, ({ role, via, reference }) => (
              <li className="border-line-strong border-l-2 border-dotted pl-2.5">
                <Value of={reference} />
                <p className="wrap-anywhere text-muted text-sm">
                  {roleWords(role)} · {via}
                </p>
              </li>
            ))}
          </ul>
          {gaps.total > gaps.items.length && (
            <p className="mt-1 text-muted text-sm">
              {formatCount(gaps.total - gaps.items.length)} more; every reference is under Attributes.
            </p>
          )}
        </Section>
      )}
    </>
  );
}

function LinkItem({ at, link }: { readonly at: StepAddress; readonly link: StepLink }): ReactNode {
  const { role, basis, via, other } = link;
  const elsewhere = other?.sessionKey === at.key ? null : other;
  const { select } = useSelection();
  const navigate = useNavigate();
  const pageKey = useContext(OpeningContext).sessionKey;

  // The page draws a session and its subagents, so the parent of its own session is another page.
  function follow({ sessionKey, inParent, step }: NonNullable<StepLink['other']>): void {
    if (!inParent || at.key !== pageKey) select({ stepId: step.id, sessionKey });
    else void navigate({ to: '/sessions/$key', params: { key: sessionKey }, search: { step: step.id } });
  }

  return (
    <li className={clsx('border-edge border-l-2 pl-2.5', basis === 'inferred' && 'border-dashed')}>
      {other ? (
        <p className={clsx('flex items-center justify-between gap-x-2', ranBypassed(other.step) && 'flex-wrap')}>
          <Jump className="min-w-0 text-left text-focus hover:underline" onJump={() => follow(other)}>
            <StepLabel step={other.step} />
          </Jump>
          <StepVerdict step={other.step} verdict={other.verdict} />
        </p>
      ) : (
        <p>A step in a subagent session that is not loaded</p>
      )}
      <p className="wrap-anywhere text-muted text-sm">
        {roleWords(role)} · {basis} · {via}
        {link.fails && <span className="font-medium text-deny"> · fails</span>}
        {elsewhere?.inParent && ' · in the parent session'}
        {elsewhere && !elsewhere.inParent && !elsewhere.subagent && ' · in the main session'}
      </p>
      {elsewhere && !elsewhere.inParent && <InSubagent holder={elsewhere} />}
    </li>
  );
}
