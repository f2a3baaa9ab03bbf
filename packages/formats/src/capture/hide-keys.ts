import { contentInName } from '@acs/model';
import type { Place } from './place.ts';

interface HiddenKeys {
  readonly hide: (key: string, place: Place) => string;
  readonly count: () => number;
}

const MARK = /^\[hidden key \d{1,7}\]\+{0,9}$/;

/** Leaves out the keys of content that were flattened into a field's name. Each record numbers its own. */
export function keyHider(fields: readonly string[]): () => HiddenKeys {
  const contentIn = contentInName(fields);
  const lengths = new WeakMap<Place, number>();

  function lengthAt(place: Place): number {
    if (place.name === null || place.mode === null || place.standing !== 'other') return 0;
    const length = lengths.get(place) ?? contentIn(place.name);
    lengths.set(place, length);
    return length;
  }

  return () => {
    const numbers = new Map<string, number>();
    return {
      count: () => numbers.size,
      hide(key, place) {
        // OTLP's wrappers have the place of what they wrap.
        const length = place.isWrapper ? 0 : lengthAt(place);
        if (length === 0 || MARK.test(key.slice(-length))) return key;
        if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
        return `${key.slice(0, -length)}[hidden key ${numbers.get(key)}]`;
      },
    };
  };
}
