import { useNavigate, useSearch } from '@tanstack/react-router';
import { createContext, useCallback, useContext, useMemo } from 'react';
import { parseSessionSearch, type SessionSearch } from './session-search.ts';

/** The page's session, and the step that counts as selected while the URL names none. */
export interface Opening {
  readonly sessionKey: string;
  readonly stepId: string | null;
  /** The session that holds that step: the page's own or a subagent's. */
  readonly holderKey: string;
}

export const OpeningContext = createContext<Opening>({ sessionKey: '', stepId: null, holderKey: '' });

interface SelectionTarget {
  readonly stepId: string;
  /** The session that holds the step. The page's own by default. */
  readonly sessionKey?: string;
  readonly edge?: string;
  readonly tab?: string;
}

export interface Selection {
  readonly stepId: string | null;
  /** The session that holds the step: the page's own or a subagent's. */
  readonly sessionKey: string;
  readonly edge: string | null;
  readonly tab: string | null;
  /** Adds a history entry, unless the step stays the same or `replace` is set, as for walking by keyboard. */
  readonly select: (target: SelectionTarget, options?: { readonly replace?: boolean }) => void;
  readonly setTab: (tab: string) => void;
}

type ChangeSearch = (change: SessionSearch, replace: boolean) => void;

export function useSessionSearch(): readonly [SessionSearch, ChangeSearch] {
  const search = parseSessionSearch(useSearch({ strict: false }));
  const navigate = useNavigate();
  const change = useCallback<ChangeSearch>(
    (values, replace) => void navigate({ to: '.', search: (old: object) => ({ ...old, ...values }), replace }),
    [navigate],
  );
  return [search, change];
}

export function useSelection(): Selection {
  const opening = useContext(OpeningContext);
  const [{ step, in: holder, edge, tab }, change] = useSessionSearch();
  return useMemo(() => {
    const stepId = step ?? opening.stepId;
    return {
      stepId,
      sessionKey: step ? (holder ?? opening.sessionKey) : opening.holderKey,
      edge: edge ?? null,
      tab: tab ?? null,
      select: (target, options) =>
        change(
          {
            step: target.stepId,
            in: target.sessionKey === opening.sessionKey ? undefined : target.sessionKey,
            edge: target.edge,
            action: undefined,
            tab: target.tab ?? tab,
          },
          options?.replace === true || target.stepId === stepId,
        ),
      setTab: (next) => change({ tab: next }, true),
    };
  }, [opening, step, holder, edge, tab, change]);
}
