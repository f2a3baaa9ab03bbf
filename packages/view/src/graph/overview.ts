import { worseSeverity } from '@acs/model';
import type { FamilyIndex } from '../family/family.ts';
import type { Focus } from '../focus/focus.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { DrawnRow } from './fold.ts';
import type { Placement } from './place.ts';
import type { OverviewBar } from './types.ts';

const BARS = 112;

/** The graph from top to bottom in equal slices. A row counts in each slice that it reaches, and marks its first. */
export function overviewOf(
  rows: readonly DrawnRow[],
  { boxes, height }: Placement,
  { marks }: FamilyIndex,
  focus: Focus | null,
): OverviewBar[] {
  const bars = Array.from(
    { length: BARS },
    (): OverviewBar => ({ steps: 0, severity: null, bypassed: false, singledOut: false }),
  );
  const slice = (y: number): number => Math.floor((y / height) * BARS);
  for (const { index, step, fold } of rows) {
    const box = boxes[index];
    if (!box || fold?.type === 'open') continue;
    const severity = fold ? fold.severity : (marks.get(step.id)?.severity ?? null);
    const singledOut = !fold && (focus?.isHit(step.id) || focus?.cone?.steps.has(step.id) === true);
    const [first, end] = [slice(box.y), slice(boxes[index + 1]?.y ?? box.y + box.height)];
    for (let at = first; at < Math.max(end, first + 1); at += 1) {
      const bar = bars[at];
      if (!bar) continue;
      bars[at] = {
        steps: bar.steps + (fold?.steps ?? 1),
        severity: at === first ? worseSeverity(bar.severity, severity) : bar.severity,
        bypassed: bar.bypassed || (at === first && (fold ? fold.bypassed > 0 : isBypassed(step))),
        singledOut: bar.singledOut || singledOut,
      };
    }
  }
  return bars;
}
