import { compare } from '../base/lists.ts';
import type { Witness } from './witness.ts';

const texts = new WeakMap<Witness, string>();

function textOf(witness: Witness): string {
  const text =
    texts.get(witness) ??
    JSON.stringify({ ...witness, record: null, partyConfigured: null, event: witness.event?.content }, (_, value) =>
      typeof value === 'bigint' ? String(value) : value?.speaker ? value.digest : value,
    );
  texts.set(witness, text);
  return text;
}

/** Orders witnesses by what they say. Each store salts its hashes, so an order by hash would differ between two. */
export const byAccount = (a: Witness, b: Witness): number => compare(textOf(a), textOf(b));
