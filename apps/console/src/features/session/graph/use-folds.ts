import { changeFolds, type Stretch } from '@acs/view';
import { useSessionSearch } from '#shared/selection.ts';

export interface Folds {
  /** Opens or closes a stretch. One that was clicked `inPlace` stays under the pointer; otherwise the selection does. */
  readonly set: (stretch: Stretch, open: boolean, inPlace: boolean) => void;
  readonly setAll: (open: boolean) => void;
}

export function useFolds(holdPlace: (folds: string | undefined) => void): Folds {
  const [search, change] = useSessionSearch();
  return {
    set(stretch, open, inPlace) {
      const folds = changeFolds(search.folds, stretch, open);
      if (inPlace) holdPlace(folds);
      change({ folds }, false);
    },
    setAll: (open) => change({ folds: open ? 'none' : 'all' }, false),
  };
}
