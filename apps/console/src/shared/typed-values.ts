import { mayHoldValue } from '@acs/query';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from './api.ts';
import { useCan } from './me.ts';

/** It needs the query parser, which a session's first load does without. */
const parser = () => import('./holds-value.ts');

const NOT_ALLOWED = 'Only analysts and admins may search for an address, a host or an IBAN that they type.';

interface TypedValues {
  /** Such text must reach no URL and no storage before it has been through `digest`. */
  readonly isPrivate: (text: string) => boolean;
  /** Gives the query with digests in place of its values. */
  readonly digest: (text: string, then: (q: string) => void) => void;
  readonly error: Error | null;
  readonly reset: () => void;
}

/** For a box that takes a query. With a session's key, the digests are those of its tenant alone. */
export function useTypedValues(key?: string): TypedValues {
  const mayReveal = useCan('reveal');
  const isPrivate = (text: string): boolean => mayHoldValue(text, mayReveal);
  const { mutate, error, reset } = useMutation({
    async mutationFn(q: string) {
      if (!(await parser()).holdsValue(q, mayReveal)) return q;
      if (!mayReveal) throw new Error(NOT_ALLOWED);
      return (await unwrap(api.digests.$post({ query: { key }, json: { q } }))).q;
    },
    gcTime: 0,
  });
  return {
    isPrivate,
    digest(text, then) {
      reset();
      if (isPrivate(text)) mutate(text, { onSuccess: (q) => then(q) });
      else then(text);
    },
    error,
    reset,
  };
}
