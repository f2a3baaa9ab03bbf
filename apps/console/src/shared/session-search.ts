import { isOneOf } from '@acs/model';
import { CONE_KINDS, type FocusQuery, MAX_FIND_LENGTH, ONLY_FILTERS } from '@acs/view';
import { optionalText } from '#lib/search-params.ts';

/** The session page's view, as the URL holds it. An absent key is the default. */
export interface SessionSearch extends FocusQuery {
  /** The selected step's id. */
  readonly step?: string;
  /** The key of the subagent session that holds the step; absent for the page's own. */
  readonly in?: string;
  /** The selected edge, which is one of the selected step's. */
  readonly edge?: string;
  /** The inspector's tab. */
  readonly tab?: string;
  /** The middle pane's view. */
  readonly view?: string;
  /** The action whose receipt stays open while a step that it rests on is selected. */
  readonly action?: string;
  /** The table's column and direction. */
  readonly sort?: string;
  readonly order?: string;
  /** The timeline's period, in milliseconds from the first step. */
  readonly t0?: string;
  readonly t1?: string;
  /** Which folds are open: see `FoldState`. */
  readonly folds?: string;
  /** In per cent, or `fit` for the pane's width. */
  readonly zoom?: string;
  readonly bypasses?: 'off';
  readonly failures?: 'off';
  readonly provenance?: 'off';
}

const off = (value: unknown): 'off' | undefined => (value === 'off' ? value : undefined);

/** Names every key, since the router keeps the raw value of any key that is left out. */
export function parseSessionSearch(raw: Record<string, unknown>): SessionSearch {
  return {
    step: optionalText(raw.step),
    in: optionalText(raw.in),
    edge: optionalText(raw.edge),
    tab: optionalText(raw.tab),
    view: optionalText(raw.view),
    action: optionalText(raw.action),
    sort: optionalText(raw.sort),
    order: optionalText(raw.order),
    t0: optionalText(raw.t0),
    t1: optionalText(raw.t1),
    find: optionalText(raw.find)?.slice(0, MAX_FIND_LENGTH),
    only: isOneOf(ONLY_FILTERS, raw.only) ? raw.only : undefined,
    cone: isOneOf(CONE_KINDS, raw.cone) && optionalText(raw.of) ? raw.cone : undefined,
    of: optionalText(raw.of),
    edges: raw.edges === 'recorded' ? raw.edges : undefined,
    rest: raw.rest === 'hidden' ? raw.rest : undefined,
    folds: optionalText(raw.folds),
    zoom: optionalText(raw.zoom),
    bypasses: off(raw.bypasses),
    failures: off(raw.failures),
    provenance: off(raw.provenance),
  };
}
