import { mayHoldValue } from '@acs/query';
import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from './api.ts';
import { useCan } from './me.ts';

/** It needs the query parser, which a session's first load does without. */
const parser = () => import('./holds-value.ts');

const NOT_ALLOWED = 'Only analysts and admins may search for an address, a host or an IBAN that they type.';
const ONLY_NAMES = `${NOT_ALLOWED} Press Enter again to search only names and ids for it.`;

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
  const { mutate, error, reset, variables } = useMutation({
    async mutationFn(q: string) {
      const { holdsValue } = await parser();
      if (!holdsValue(q, true)) return q;
      if (!mayReveal) throw new Error(holdsValue(q, false) ? NOT_ALLOWED : ONLY_NAMES);
      return (await unwrap(api.digests.$post({ query: { key }, json: { q } }))).q;
    },
    gcTime: 0,
  });
  return {
    isPrivate: mayHoldValue,
    digest(text, then) {
      const isMeantAsName = error?.message === ONLY_NAMES && variables === text;
      reset();
      if (mayHoldValue(text) && !isMeantAsName) mutate(text, { onSuccess: (q) => then(q) });
      else then(text);
    },
    error,
    reset,
  };
}
