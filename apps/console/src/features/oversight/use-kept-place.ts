import { useRouter } from '@tanstack/react-router';
import { type RefCallback, useCallback } from 'react';

/** Where the reader was in one entry of the history. */
interface Place {
  /** The scroll position of each pane. */
  readonly tops: Readonly<Record<string, number>>;
  /** The link that they left by. */
  readonly left?: { readonly pane: string; readonly href: string | null };
}

const STORAGE_KEY = 'acs-console.places';
const KEPT = 100;

function readPlaces(): Map<string, Place> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}

const places = readPlaces();

function savePlaces(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...places].slice(-KEPT)));
  } catch {
    // Without storage a place lasts until the page is loaded again.
  }
}
addEventListener('pagehide', savePlaces);

/**
 * Gives a pane its scroll position, and the link that was followed its focus, after Back, Forward or a reload. The
 * router's own restoring runs once, before a pane has fetched what it scrolls over; this one waits for that, until the
 * reader does something. A pane that `takesFocus` does so as it opens, unless such a link is due the focus.
 */
export function useKeptPlace(name: string, takesFocus = false): RefCallback<HTMLElement> {
  const { history } = useRouter();
  return useCallback(
    (pane: HTMLElement) => {
      const path = history.location.pathname;
      const entry = (): string => history.location.state.__TSR_key ?? '';
      let wanted: Place | undefined;

      function keep(event?: Event): void {
        if (wanted || history.location.pathname !== path) return;
        const link = event?.type === 'click' && event.target instanceof Element ? event.target.closest('a') : null;
        const { tops, left } = places.get(entry()) ?? {};
        places.set(entry(), {
          tops: { ...tops, [name]: pane.scrollTop },
          left: link ? { pane: name, href: link.getAttribute('href') } : left,
        });
      }
      function restore(): void {
        if (!wanted) return;
        const top = wanted.tops[name] ?? 0;
        const href = wanted.left?.pane === name ? wanted.left.href : null;
        const link = href && [...pane.querySelectorAll('a')].find((each) => each.getAttribute('href') === href);
        if (link) link.focus({ preventScroll: true });
        pane.scrollTop = top;
        if (pane.scrollTop >= top - 1 && (link || !href)) wanted = undefined;
      }
      function arrive(): void {
        const place = places.get(entry());
        wanted = place && name in place.tops && history.location.pathname === path ? place : undefined;
        if (wanted) restore();
        else keep();
      }

      if (takesFocus && !places.get(entry())?.left) pane.focus();
      const listening = new AbortController();
      const { signal } = listening;
      const giveUp = (): void => {
        wanted = undefined;
      };
      for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, giveUp, { signal, capture: true });
      for (const type of ['scroll', 'click']) pane.addEventListener(type, keep, { signal, capture: true });
      const growing = new MutationObserver(restore);
      growing.observe(pane, { childList: true, subtree: true });
      const unsubscribe = history.subscribe(arrive);
      arrive();
      return () => {
        listening.abort();
        growing.disconnect();
        unsubscribe();
      };
    },
    [history, name, takesFocus],
  );
}
