import { formatCount, plural, quotedText } from '@acs/text';
import { ASPECTS, type Aspect, type ComparisonSummary, type Difference } from '@acs/view';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { InSubagent, stepSearch } from '#ui/holder.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { Absent, More, SideMark } from './parts.tsx';
import { SIDES, type Side, type Sides } from './search.ts';

/** Longer lists of what both hold are only counted. */
const SHARED_SHOWN = 1;

function Values({
  aspect,
  difference,
  side,
  sides,
}: {
  readonly aspect: Aspect;
  readonly difference: Difference;
  readonly side: Side;
  readonly sides: Sides;
}): ReactNode {
  const { [side]: own, both } = difference;
  const [shared] = both.items;
  if (own.total === 0) {
    if (!shared) return <Absent aspect={aspect} />;
    return (
      <span className="flex gap-1 whitespace-nowrap text-muted">
        only {both.total > SHARED_SHOWN ? `the ${formatCount(both.total)} in both` : <Untrusted value={shared} />}
      </span>
    );
  }
  const adds = shared && Math.min(difference.a.total, difference.b.total) === 0;
  return (
    <>
      {own.items.map(({ value, stepId, holder }) => (
        <Link
          key={`${stepId} ${quotedText(value)}`}
          to="/sessions/$key"
          params={{ key: sides[side] }}
          search={stepSearch(stepId, holder)}
          className="flex w-fit max-w-full flex-wrap gap-x-1 text-focus hover:*:underline"
        >
          {adds && <span className="text-muted">also</span>} <Untrusted value={value} variant="wrap" />
          <InSubagent holder={holder} />
        </Link>
      ))}
      <More list={own} />
    </>
  );
}

export function Summary({ summary, sides }: { readonly summary: ComparisonSummary; readonly sides: Sides }): ReactNode {
  return (
    <aside
      aria-label="What differs"
      className="@container relative w-[30%] shrink-0 space-y-3 overflow-y-auto border-r bg-panel p-4"
    >
      <SectionHeading note="a value opens its first step">What differs</SectionHeading>
      {summary.aspects.length === 0 && <p className="text-muted">No recorded value differs on the points compared.</p>}
      {summary.aspects.map(({ aspect, pairs, differences }) => (
        <section key={aspect} aria-label={ASPECTS[aspect].label} className="space-y-1.5 border-t pt-2">
          <div className="flex items-baseline justify-between">
            <h3 className="font-semibold">{ASPECTS[aspect].label}</h3>
            {pairs > 0 && (
              <Link to="/compare" search={{ ...sides, show: aspect }} className="link text-sm">
                {plural(pairs, 'changed step')}
              </Link>
            )}
          </div>
          {differences.total === 0 && <p className="text-muted text-sm">The same values, at other steps.</p>}
          {differences.items.map((difference, index) => (
            <div
              key={index}
              className="grid grid-cols-1 items-start gap-x-3 @md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"
            >
              <div className="flex flex-wrap items-baseline gap-x-2">
                {difference.name && <Untrusted value={difference.name} variant="wrap" />}
                {difference.kind && (
                  <span className="max-w-full text-muted text-sm">
                    <SentenceView sentence={[difference.kind]} />
                  </span>
                )}
              </div>
              <div>
                {SIDES.map((side) => (
                  <div key={side} className="flex items-baseline gap-1.5">
                    <SideMark side={side} />
                    <div className="min-w-0 flex-1">
                      <Values aspect={aspect} difference={difference} side={side} sides={sides} />
                    </div>
                  </div>
                ))}
              </div>
            </div>
          ))}
          <More list={differences} />
        </section>
      ))}
    </aside>
  );
}
