import { sentenceText } from '@acs/text';
import { classKey, type FailureLane, type Mark, POSTURE_WORDS } from '@acs/view';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import type { Across } from './axes.ts';
import { type Drawn, MarkLink, Marks, percent, TICKS_HEIGHT, Ticks } from './marks.tsx';
import { classWords, countText, failuresText } from './words.ts';

const LANE = 32;
const [LOWEST, TALLEST] = [8, LANE - 5];

export const laneMark = (lane: FailureLane): Mark => ({
  outcome: 'failed',
  class: classKey(lane.class),
  posture: lane.posture,
});

const laneText = (lane: FailureLane): string =>
  `${sentenceText(classWords(lane.class))}, ${POSTURE_WORDS[lane.posture]}`;

interface LanesProps {
  readonly lanes: readonly FailureLane[];
  readonly across: Across;
}

/** Two cells of the page's grid: the lanes under the time chart, and their names and totals beside them. */
export function FailureLanes({ lanes, across }: LanesProps): ReactNode {
  const height = lanes.length * LANE;
  const most = Math.max(2, ...lanes.flatMap(({ buckets }) => buckets.map(({ count }) => count)));
  const marks = lanes.flatMap((lane, index) =>
    lane.buckets.map(({ at, count }): Drawn => {
      const [left, right] = across.place(at);
      const tall = LOWEST + ((TALLEST - LOWEST) * (count - 1)) / (most - 1);
      const box = { x: percent(left), width: percent(right - left), y: (index + 1) * LANE - tall, height: tall };
      const tooltip = `${across.text(at)}: ${failuresText(count)}`;
      return {
        tooltip,
        mark: { ...laneMark(lane), ...across.mark(at) },
        label: `${tooltip}, ${laneText(lane)}`,
        shape: <rect {...box} rx={2} className="fill-failure" />,
      };
    }),
  );
  return (
    <>
      <figure aria-label="Failures over time" className="min-w-0 pl-12">
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the figure names it, and a title would hide the marks' own */}
        <svg width="100%" height={height + TICKS_HEIGHT} className="overflow-visible">
          <Ticks ticks={across.ticks} height={height} />
          {lanes.map((lane, index) => (
            <line
              key={laneText(lane)}
              x2="100%"
              y1={(index + 1) * LANE}
              y2={(index + 1) * LANE}
              className="stroke-line"
            />
          ))}
          <Marks marks={marks.toReversed()} />
        </svg>
      </figure>
      <ul aria-label="Failure classes" className="-ml-4 min-w-0">
        {lanes.map((lane) => (
          <li key={laneText(lane)} className="border-b" style={{ height: LANE }}>
            <MarkLink
              mark={laneMark(lane)}
              className="flex h-full items-center gap-2 pr-1 pl-4 hover:bg-hover aria-[current]:bg-selected"
            >
              <span className="flex min-w-0">
                <SentenceView sentence={classWords(lane.class)} />
              </span>
              <Badge tone={lane.posture === 'fail_open' ? 'failure' : 'neutral'}>{POSTURE_WORDS[lane.posture]}</Badge>
              <span className="ml-auto shrink-0 text-muted text-sm tabular-nums">
                {countText(lane.count, 'failed')}
              </span>
            </MarkLink>
          </li>
        ))}
      </ul>
    </>
  );
}
