export const ZOOM_LEVELS = [25, 35, 50, 75, 100, 125, 150] as const;
/** Left to itself the graph shrinks to the pane's width, but never below what can be read. */
const READABLE = 0.85;
/** Below this a card shows only its name and colour. */
export const isCompact = (zoom: number): boolean => zoom < 0.6;

/** The scale for the URL's `zoom`, given the scale at which the graph's width just fits. */
export function zoomFor(setting: string | undefined, fit: number): number {
  const chosen = ZOOM_LEVELS.find((level) => String(level) === setting);
  if (chosen) return chosen / 100;
  return Math.max(setting === 'fit' ? ZOOM_LEVELS[0] / 100 : READABLE, Math.min(1, Math.floor(fit * 100) / 100));
}
