import { type Amounts, type GuardState, RUN_MARKS, type RunMark, type Session, type Step } from '@acs/model';

export const RUN_MARK_WORDS: Readonly<Record<RunMark, string>> = {
  bypassed: 'ran without the Guardian',
  unguarded: 'unguarded by design',
  not_governed: 'not governed',
  messages_only: 'from messages only',
  handoff: 'handoff',
  error: 'error',
};

export const GUARD_WORDS: Readonly<Record<GuardState, string>> = {
  asked: 'asked',
  bypassed: RUN_MARK_WORDS.bypassed,
  unguarded: RUN_MARK_WORDS.unguarded,
  not_governed: RUN_MARK_WORDS.not_governed,
  unknown: 'no ACS call on record',
};

export const NOT_GOVERNED = 'Not governed, as far as recorded';

export const lacksAcs = ({ blindSpots }: Session): boolean => blindSpots.some(({ code }) => code === 'no_acs_records');

export const isBypassed = ({ runtimeFacts }: Step): boolean => runtimeFacts?.guard === 'bypassed';

/** No ACS record tells of it. */
export const isRuntimeOnly = ({ runtime, witnesses }: Step): boolean =>
  runtime && witnesses.every(({ framework }) => framework !== undefined);

/** To be spread into what names a step. Most steps have none. */
export function runMarksOf({ runtimeFacts: facts }: Step): { readonly marks?: readonly RunMark[] } {
  if (!facts) return {};
  const flags: Partial<Record<RunMark, unknown>> = {
    messages_only: facts.messagesOnly,
    handoff: facts.isHandoff,
    error: facts.hasError,
  };
  const marks = RUN_MARKS.filter((mark) => mark === facts.guard || flags[mark]);
  return marks.length > 0 ? { marks } : {};
}

export const tokenCount = (amount: string): string => BigInt(amount).toLocaleString('en-US');

const countsText = (...counts: (readonly [amount: string | null | undefined, word: string])[]): string | null =>
  counts.flatMap(([amount, word]) => (amount ? `${tokenCount(amount)} ${word}` : [])).join(' · ') || null;

/** "1,204 in · 86 out". */
export function tokensText(usage: Amounts | undefined): string | null {
  return countsText([usage?.inputTokens, 'in'], [usage?.outputTokens, 'out']);
}
