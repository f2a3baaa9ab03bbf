import { type FocusQuery, focusQueryOf } from '@acs/view';
import { useSessionSearch } from '#shared/selection.ts';

/** Sets the keys that it is given, and adds a history entry unless `replace` is set. */
type ChangeFocus = (change: FocusQuery, options?: { readonly replace?: boolean }) => void;

export const NO_CONE: FocusQuery = { cone: undefined, of: undefined, edges: undefined, rest: undefined };

/** The filter that every view of a session shares. It goes into a route's query as it is. */
export function useFocus(): readonly [FocusQuery, ChangeFocus] {
  const [search, change] = useSessionSearch();
  return [focusQueryOf(search), (values, options) => change(values, options?.replace === true)];
}
