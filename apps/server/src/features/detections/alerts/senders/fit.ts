import { type Quoted, quote } from '@acs/model';

export function cut({ value, omitted = 0 }: Quoted, limit: number): Quoted {
  const shorter = quote(value, limit);
  return { value: shorter.value, omitted: omitted + (shorter.omitted ?? 0) };
}

/** Halves the length of values until what is made of them fits, so that no trace can have an alert cut or refused. */
export function fitted<Made>(longest: number, make: (limit: number) => Made, fits: (made: Made) => boolean): Made {
  const made = make(longest);
  return longest === 0 || fits(made) ? made : fitted(longest >> 1, make, fits);
}
