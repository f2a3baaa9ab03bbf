import { formatCount, plural, quotedText } from '@acs/text';
import { ASPECTS, type ComparisonSummary, type Difference } from '@acs/view';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NotRecorded, SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { More, SideMark } from './parts.tsx';
import { SIDES, type Side, type Sides } from './search.ts';

/** Longer lists of what both hold are only counted. */
const SHARED_SHOWN = 1;

function Values({
  difference,
  side,
  sides,
}: {
  readonly difference: Difference;
  readonly side: Side;
  readonly sides: Sides;
}): ReactNode {
  const { [side]: own, both } = difference;
  const [shared] = both.items;
  if (own.total === 0) {
    if (!shared) return <NotRecorded />;
    return (
      <span className="flex gap-1 whitespace-nowrap text-muted">
        only {both.total > SHARED_SHOWN ? `the ${formatCount(both.total)} in both` : <Untrusted value={shared} />}
      </span>
    );
  }
  const adds = shared && Math.min(difference.a.total, difference.b.total) === 0;
  return (
    <>
      {own.items.map(({ value, stepId }) => (
        <Link
          key={`${stepId} ${quotedText(value)}`}
          to="/sessions/$key"
          params={{ key: sides[side] }}
          search={{ step: stepId }}
          className="flex w-fit max-w-full gap-1 text-focus hover:*:underline"
        >
          {adds && <span className="text-muted">also</span>} <Untrusted value={value} />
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
      className="relative w-[30%] shrink-0 space-y-3 overflow-y-auto border-r bg-panel p-4"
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
            <div key={index} className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-start gap-x-3">
              <div className="flex">{difference.name && <Untrusted value={difference.name} variant="wrap" />}</div>
              <div>
                {SIDES.map((side) => (
                  <div key={side} className="flex items-baseline gap-1.5">
                    <SideMark side={side} />
                    <div className="min-w-0 flex-1">
                      <Values difference={difference} side={side} sides={sides} />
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
