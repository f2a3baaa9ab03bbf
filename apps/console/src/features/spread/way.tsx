import { STEP_KINDS } from '@acs/model';
import { plural } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { type Item, timeText, type Way } from './reply.ts';

const DOUBT_WORDS: Readonly<Record<Way['doubts'][number], string>> = {
  same_time: 'two steps on this route have the same time',
  no_time: 'a step on this route has no time',
};

interface StepLinkProps {
  readonly session: string;
  readonly stepId: string | null | undefined;
  readonly className?: string;
  readonly children: ReactNode;
}

export function StepLink({ session: key, stepId, ...link }: StepLinkProps): ReactNode {
  return <Link to="/sessions/$key" params={{ key }} search={{ step: stepId ?? undefined }} {...link} />;
}

function Denied({ what }: { readonly what: string }): ReactNode {
  return (
    <Badge tone="deny" icon={Ban} title="It counts all the same, since a verdict is no proof of enforcement">
      {what} denied
    </Badge>
  );
}

function Route({ way: { route, store, step, from } }: { readonly way: Way }): ReactNode {
  const giver = from && (
    <StepLink session={from.key} stepId={from.step.stepId} className="link flex min-w-0 max-w-44">
      <Untrusted value={{ value: from.id, omitted: from.idOmitted }} />
    </StepLink>
  );
  const kind = step && (STEP_KINDS.get(step.kind)?.label ?? <Untrusted value={step.kind} />);
  return (
    <span className="flex flex-wrap items-center gap-x-1">
      {route === 'match' && (
        <>
          Matching step: {kind} {step?.name && <Untrusted value={step.name} />}
        </>
      )}
      {route === 'subagent' && <>Started by {giver}</>}
      {store && (
        <>
          Read <Untrusted value={store} /> after a write by {giver}
        </>
      )}
      {from?.step.denied && <Denied what={store ? 'Write' : 'Start'} />}
      {route !== 'subagent' && step?.denied && <Denied what={store ? 'Read' : 'Step'} />}
    </span>
  );
}

function Earlier({ item, way }: { readonly item: Item; readonly way: Way }): ReactNode {
  const { doubts, step, hop, exposedAt, from, store } = way;
  const write = store && from?.step.stepId && { key: from.key, step: from.step.stepId };
  return (
    <span className="mt-1 block border-l-2 pl-2 text-muted text-sm">
      {doubts.length > 0 ? 'Perhaps also' : 'Also'} reached at hop {hop}
      {step?.stepId !== item.step?.stepId && (
        <>
          , and sooner:{' '}
          <StepLink session={item.key} stepId={step?.stepId} className="link">
            {timeText(exposedAt)}
          </StepLink>
        </>
      )}
      <Route way={way} />
      {write && (
        <Link to="/spread" search={write} className="link">
          Follow the spread of that write
        </Link>
      )}
    </span>
  );
}

/** How a session was reached, with all that is doubtful about it. */
export function WayCell({ item }: { readonly item: Item }): ReactNode {
  const { earlier, doubts, uncertain, route, stepsBefore, exposedAt } = item;
  const why = doubts.map((doubt) => DOUBT_WORDS[doubt]).join(', and ');
  return (
    <>
      <Route way={item} />
      <span className="block text-muted text-sm">{timeText(exposedAt)}</span>
      {why && (
        <span className="block text-ask text-sm">
          {uncertain ? `Uncertain: ${why}.` : `It is exposed in any case, but ${why}.`}
        </span>
      )}
      {route === 'subagent' && stepsBefore > 0 && (
        <span className="block text-ask text-sm">
          Not followed: {plural(stepsBefore, 'step')} dated before its start.
        </span>
      )}
      {earlier && <Earlier item={item} way={earlier} />}
    </>
  );
}
