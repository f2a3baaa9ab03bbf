import type { AddressKind, IntakeOrigin, Quoted, Sentence, ValueKind } from '@acs/model';
import { formatCount } from '@acs/text';

export const VALUE_KIND_WORDS: Readonly<Record<ValueKind, string>> = {
  email: 'an e-mail address',
  host: 'a host',
  iban: 'an IBAN',
  identifier: 'an id',
  passage: 'a passage',
};

const PLURALS = { email: 'e-mail addresses', host: 'hosts', iban: 'IBANs', identifier: 'ids' } as const;

/** Passages are not counted. */
export const valuesName = (kind: ValueKind, count: number): string =>
  count > 1 && kind !== 'passage' ? `${formatCount(count)} ${PLURALS[kind]}` : VALUE_KIND_WORDS[kind];

export const ADDRESS_WORDS: Readonly<Record<AddressKind, string>> = { email: 'address', host: 'host', iban: 'account' };

export const UNSOURCED = 'No recorded source: made up, or read in text that was not recorded.';

/** Stands wherever flows are shown. */
export const FLOW_CAVEAT = 'Inferred from equal text. It does not prove where the agent took the value from.';

export const NO_SOURCE = 'in no earlier recorded text';

const SOURCES: Readonly<Record<IntakeOrigin, string>> = {
  user: "the user's message",
  system: 'the system instructions',
  trigger: "the trigger's payload",
  tool: "a tool's result",
  retrieval: 'what a retrieval returned',
  memory: 'what a memory read returned',
};

/** Where a value came in: "the result of read_ticket". A tool's reply can count for a model call, which is no tool. */
export const sourceName = (
  origin: IntakeOrigin,
  { kind, subject }: { kind: Quoted; subject: Quoted | null },
): Sentence =>
  origin === 'tool' && subject && kind.value.startsWith('toolCall') ? ['the result of ', subject] : [SOURCES[origin]];
