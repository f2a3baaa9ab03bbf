import type { GraphWindow } from '@acs/view';
import { ChevronsDownUp, ChevronsUpDown, ImageDown, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useSelection, useSessionSearch } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';
import { Toggle } from '#ui/toggle.tsx';
import { imageUrl } from '../graph-query.ts';
import { ViewTools } from '../view-tools.tsx';
import type { Folds } from './use-folds.ts';
import type { Scroller } from './use-scroller.ts';
import { ZOOM_LEVELS } from './zoom.ts';

const OVERLAYS = [
  { name: 'bypasses', label: 'Bypasses', look: 'bg-deny/12 text-deny' },
  { name: 'failures', label: 'Failures', look: 'bg-failure/12 text-failure' },
  { name: 'provenance', label: 'Provenance', look: 'bg-muted/12 text-text' },
] as const;

interface ToolbarProps {
  readonly sessionKey: string;
  readonly rows: GraphWindow;
  readonly scroller: Scroller;
  readonly folds: Folds;
}

export function Toolbar({ sessionKey, rows: { extent }, scroller, folds }: ToolbarProps): ReactNode {
  const [search, change] = useSessionSearch();
  const { stepId } = useSelection();
  const unfolded = extent.folded === 0;
  const toggleFolds = (): unknown => extent.hidden === 0 && folds.setAll(!unfolded);
  function save(): void {
    const { y, height } = scroller.read();
    const href = imageUrl(sessionKey, { ...search, step: stepId ?? undefined }, Math.round(y + height / 2));
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  }
  useShortcuts('Graph', [
    { keys: ['F'], label: 'Unfold all, or fold all', run: toggleFolds },
    { label: 'Save the graph as an image', run: save },
  ]);
  const foldAll = unfolded ? 'Fold all' : 'Unfold all';
  return (
    <ViewTools>
      {OVERLAYS.filter(({ name }) => name !== 'bypasses' || extent.bypassed > 0).map(({ name, label, look }) => (
        <Toggle
          key={name}
          look={look}
          on={search[name] !== 'off'}
          onChange={(on) => change({ [name]: on ? undefined : 'off' }, true)}
        >
          {label}
        </Toggle>
      ))}
      <Button
        size="sm"
        variant="ghost"
        icon={unfolded ? ChevronsDownUp : ChevronsUpDown}
        disabled={extent.hidden > 0}
        onClick={toggleFolds}
      >
        {foldAll}
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={ImageDown}
        aria-label="Save as an image"
        title="Save as an SVG image"
        onClick={save}
      />
    </ViewTools>
  );
}

export function ZoomControls({ zoom }: { readonly zoom: number }): ReactNode {
  const [, change] = useSessionSearch();
  const percent = Math.round(zoom * 100);
  const set = (level: number | 'fit' | undefined): void => {
    if (level) change({ zoom: String(level) }, true);
  };
  const zoomIn = (): void => set(ZOOM_LEVELS.find((level) => level > percent));
  const zoomOut = (): void => set(ZOOM_LEVELS.findLast((level) => level < percent));
  useShortcuts('Graph', [
    { keys: ['+', '='], label: 'Zoom in', run: zoomIn },
    { keys: ['-'], label: 'Zoom out', run: zoomOut },
    { keys: ['0'], label: 'Fit to width', run: () => set('fit') },
  ]);
  return (
    <span className="flex items-center">
      <Button size="sm" variant="ghost" icon={Minus} aria-label="Zoom out" onClick={zoomOut} />
      <Button size="sm" variant="ghost" title="Fit to width" className="w-11 tabular-nums" onClick={() => set('fit')}>
        {percent}%<span className="sr-only">, fit to width</span>
      </Button>
      <Button size="sm" variant="ghost" icon={Plus} aria-label="Zoom in" onClick={zoomIn} />
    </span>
  );
}
