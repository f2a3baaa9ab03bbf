import { memoByOwner } from '../family/memo.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { focusOn } from '../focus/focus.ts';
import { type FocusQuery, focusQueryOf } from '../focus/query.ts';
import { parseFolds } from './fold-state.ts';
import { type GraphLayout, layoutGraph } from './layout.ts';

export interface GraphQuery extends FocusQuery {
  readonly folds?: string | undefined;
  readonly bypasses?: 'on' | 'off' | undefined;
  readonly failures?: 'on' | 'off' | undefined;
  readonly provenance?: 'on' | 'off' | undefined;
}

const layouts = memoByOwner<readonly KeyedSession[], GraphLayout>(4);

/** The layout for a view of the page. Selecting a step that already has a card does not lay the graph out again. */
export function graphOf(members: readonly KeyedSession[], query: GraphQuery, selected?: string): GraphLayout {
  const overlays = {
    bypasses: query.bypasses !== 'off',
    failures: query.failures !== 'off',
    provenance: query.provenance !== 'off',
  };
  const state = parseFolds(query.folds);
  const pinning = (pinned?: string): GraphLayout =>
    layouts(members, JSON.stringify([overlays, state, focusQueryOf(query), pinned]), () =>
      layoutGraph(members, overlays, { state, focus: focusOn(members, query), pinned }),
    );
  const layout = pinning();
  return selected !== undefined && layout.rowOf(selected)?.fold ? pinning(selected) : layout;
}
