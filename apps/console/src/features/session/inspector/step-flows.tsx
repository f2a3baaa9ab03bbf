import { FLOW_DIRECTIONS, type FlowCounts } from '@acs/view';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import type { StepAddress } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { OpeningContext } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { FlowItem } from './flow-item.tsx';
import { RevealButton, ValueChip } from './flow-parts.tsx';
import { flowsSource, revealValues, VALUES_A_PAGE, valuesSource } from './flow-queries.ts';
import { Section } from './parts.tsx';

const TITLES = { in: 'Where its arguments came from', out: 'Where its values went' } as const;

interface Place {
  readonly at: StepAddress;
  readonly within: string;
}

/** What is revealed lives here alone, and goes with the page. */
function ValuePage({ at, within, digests, offset }: Place & { digests: readonly string[]; offset: number }): ReactNode {
  const { data, error, mutate, reset } = useMutation({
    mutationFn: () => revealValues(at, { offset, limit: VALUES_A_PAGE }, within),
    gcTime: 0,
  });
  return (
    <div className="flex flex-wrap items-center gap-1">
      {digests.map((digest) => (
        <ValueChip key={digest} digest={digest} value={data?.values.find((each) => each.digest === digest)?.value} />
      ))}
      <RevealButton icon={data ? EyeOff : Eye} onClick={() => (data ? reset() : mutate())}>
        {data ? 'Hide' : 'Reveal'} these
      </RevealButton>
      {error && <p className="basis-full text-deny text-sm">{error.message}</p>}
    </div>
  );
}

/** A page holds a session and its subagents, so only a parent's page can match a value with what that took in. */
function InParent({ at, within }: Place): ReactNode {
  const [parent] = useQuery(sessionQuery(within)).data?.parents.items ?? [];
  return (
    parent && (
      <Link
        to="/sessions/$key"
        params={{ key: parent.key }}
        search={{ step: at.step, in: at.key }}
        className="link mt-1 block text-sm"
      >
        Look for earlier sources in the parent session
      </Link>
    )
  );
}

export function StepFlows({ at, counts }: { readonly at: StepAddress; readonly counts: FlowCounts }): ReactNode {
  const within = useContext(OpeningContext).sessionKey;
  return (
    <>
      {FLOW_DIRECTIONS.filter((direction) => counts[direction] > 0).map((direction) => (
        <Section key={direction} title={TITLES[direction]} note="inferred from equal text">
          <Paged source={flowsSource(at, direction, within)} what="flows">
            {({ items }) => (
              <ul className="space-y-2.5">
                {items.map((flow) => (
                  <FlowItem key={`${flow.outlet.stepId} ${flow.id}`} {...{ flow, direction, within }} />
                ))}
              </ul>
            )}
          </Paged>
          {direction === 'in' && <InParent at={at} within={within} />}
        </Section>
      ))}
      {counts.values > 0 && (
        <Section title={counts.in + counts.out > 0 ? 'Other addresses in it' : 'Addresses in it'}>
          <Paged source={valuesSource(at, within)} what="addresses">
            {({ items }, offset) => <ValuePage key={offset} {...{ at, within, offset }} digests={items} />}
          </Paged>
        </Section>
      )}
    </>
  );
}
