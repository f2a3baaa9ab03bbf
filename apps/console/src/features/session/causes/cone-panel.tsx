import { formatCount, plural, type Range } from '@acs/text';
import { CONE_WORDS, type ConeKind, type ConeStep, type ConeStory, EXECUTION_WORDS } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ApiError, api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { sessionQuery } from '#shared/session-query.ts';
import { QuietMarks, ranBypassed, StepVerdict } from '#ui/run-marks.tsx';
import { Failed, Loading } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { useFocus } from '../focus.ts';
import { InputPaths } from './input-paths.tsx';
import { StepLink } from './step-link.tsx';

const PAGE_SIZE = 20;

function sizeText({ kind, steps, sessions, bypassed, inferred, contained }: ConeStory): string {
  const size = `${plural(steps, 'step')}${sessions > 1 ? ` in ${plural(sessions, 'session')}` : ''}`;
  if (kind === 'attempts') {
    const unasked = bypassed > 0 ? ', or with no capability stated because the Guardian was not asked' : '';
    return `${steps === 0 ? 'No later step' : size} with the same tool or capability${unasked}.`;
  }
  if (steps === 0)
    return `No edge leads ${kind === 'causes' ? 'to' : 'from'} this step. That does not show it had no ${kind}.`;
  const held =
    kind === 'causes'
      ? 'by way of the turn, agent run or session around it'
      : 'because a turn, agent run or session holds them';
  return [
    `${size}.`,
    inferred > 0 && `${formatCount(inferred)} only by inferred edges.`,
    contained > 0 && `${formatCount(contained)} only ${held}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Actions({
  steps,
  origin,
}: {
  readonly steps: readonly ConeStep[];
  readonly origin: ConeStep | null;
}): ReactNode {
  return (
    <ol className="-mx-1.5">
      {steps.map((step) => (
        <li key={step.stepId}>
          <StepLink step={step}>
            <span className="flex flex-wrap items-center gap-x-1.5 text-muted text-sm">
              <StepVerdict step={step} verdict={step.verdict} />
              {step.execution && !ranBypassed(step) && (
                <span className={step.execution === 'ran' ? 'font-medium text-text' : undefined}>
                  · {EXECUTION_WORDS[step.execution]}
                </span>
              )}
              <QuietMarks marks={step.marks} />
              {origin && step.capability && step.subject?.value !== origin.subject?.value && (
                <span className="flex min-w-0 basis-full gap-1 whitespace-nowrap">
                  another tool for <Untrusted value={step.capability} />
                </span>
              )}
            </span>
          </StepLink>
        </li>
      ))}
    </ol>
  );
}

/** A page holds a session and its subagents. The parent's page holds this one too, so the same cone goes further there. */
function Parents({ sessionKey, origin }: { readonly sessionKey: string; readonly origin: ConeStep }): ReactNode {
  const [{ cone, of, edges, rest }] = useFocus();
  const parents = useQuery(sessionQuery(sessionKey)).data?.parents.items ?? [];
  return parents.map(({ key, agent, id }) => (
    <Link
      key={key}
      to="/sessions/$key"
      params={{ key }}
      search={{ cone, of, edges, rest, step: of, in: origin.sessionKey }}
      className="link block text-sm"
    >
      Continue in the parent session <Untrusted value={agent ?? id} />
    </Link>
  ));
}

interface StoryProps {
  readonly sessionKey: string;
  readonly query: { readonly cone: ConeKind; readonly of: string; readonly edges: 'recorded' | undefined };
}

function Story({ sessionKey: key, query }: StoryProps): ReactNode {
  const queryKey = ['session', key, 'cone', query];
  const fetchStory = (range: Range): Promise<ConeStory> =>
    unwrap(api.sessions[':key'].cone.$get({ param: { key }, query: { ...query, ...rangeQuery(range) } }));
  const { data, error, refetch } = useQuery({ queryKey, queryFn: () => fetchStory({ offset: 0, limit: 1 }) });
  if (error instanceof ApiError && error.status === 404)
    return <p>The link names a step that is not in this session.</p>;
  if (!data)
    return error ? <Failed what="these steps" error={error} onRetry={refetch} /> : <Loading what="these steps" />;

  const { kind, origin, actions } = data;
  const source = { queryKey, pageSize: PAGE_SIZE, fetch: async (range: Range) => (await fetchStory(range)).actions };
  const inputs = {
    queryKey: [...queryKey, 'inputs'],
    pageSize: PAGE_SIZE,
    fetch: async (range: Range) => (await fetchStory(range)).inputs,
  };
  return (
    <>
      <div className="-mx-1.5 -mt-1 font-medium">
        <StepLink step={origin} />
      </div>
      <p role="status" className="text-muted text-sm">
        {sizeText(data)}
      </p>
      <Parents sessionKey={key} origin={origin} />
      {kind === 'causes' && <InputPaths total={data.inputs.total} source={inputs} />}
      {data.modelCall && (
        <div>
          <p className="text-muted text-sm">
            A framework's trace names no sources. For all that the model had read, reveal the input of:
          </p>
          <StepLink step={data.modelCall} />
        </div>
      )}
      {kind === 'effects' && actions.total > 0 && (
        <SectionHeading as="h3">Actions among them · {formatCount(actions.total)}</SectionHeading>
      )}
      {actions.total > 0 && (
        <Paged source={source} what="actions">
          {({ items }) => <Actions steps={items} origin={kind === 'attempts' ? origin : null} />}
        </Paged>
      )}
    </>
  );
}

/** The active cone in words, under the findings. */
export function ConePanel({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [{ cone, of, edges }] = useFocus();
  if (!cone || !of) return null;
  return (
    <section
      aria-label={CONE_WORDS[cone]}
      className="relative max-h-[62%] shrink-0 space-y-2 overflow-y-auto border-focus border-t p-4"
    >
      <SectionHeading>
        {CONE_WORDS[cone]} {cone === 'attempts' ? 'after' : 'of'}
      </SectionHeading>
      <Story sessionKey={sessionKey} query={{ cone, of, edges }} />
    </section>
  );
}
