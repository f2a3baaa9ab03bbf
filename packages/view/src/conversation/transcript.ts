import { occurrences, type Stretch } from '@acs/text';
import type { StepRef } from '../words/step-ref.ts';
import type { Field, Message, RevealedConversation, RevealedStep } from './revealed.ts';

/** A field's name lies from `start` to `value`, less one line end, and its text from there to `end`. */
interface FieldPlace extends Stretch {
  readonly value: number;
}

/** A message as one text, so that a fold, a page and a match are all stretches of it. */
export interface Passage extends Omit<Message, 'fields'> {
  readonly text: string;
  readonly fields: readonly FieldPlace[];
}

export interface TranscriptStep extends Omit<RevealedStep, 'messages'> {
  readonly passages: readonly Passage[];
}

export interface Transcript extends Omit<RevealedConversation, 'steps'> {
  /** By step id, in order. */
  readonly steps: ReadonlyMap<string, TranscriptStep>;
}

function joined(given: readonly Field[]): Pick<Passage, 'text' | 'fields'> {
  let start = 0;
  const fields = given.map(({ name, text }) => {
    const value = start + (name ? name.length + 1 : 0);
    const place = { start, value, end: value + text.length };
    start = place.end + 1;
    return place;
  });
  return { fields, text: given.map(({ name, text }) => (name ? `${name}\n${text}` : text)).join('\n') };
}

export const transcriptOf = ({ steps, ...part }: RevealedConversation): Transcript => ({
  ...part,
  steps: new Map(
    steps.map(({ messages, ...step }) => [
      step.stepId,
      { ...step, passages: messages.map((message) => ({ ...message, ...joined(message.fields) })) },
    ]),
  ),
});

/** Empties it, since old closures and detached nodes may point at it for some time. */
export function wipeTranscript({ steps }: Transcript): void {
  for (const { passages } of steps.values())
    for (const passage of passages) Object.assign(passage, { text: '', fields: [] });
}

/** Where a stretch from `start` ends: after so many characters or lines, and never inside a character. */
export function stretchEnd(text: string, start: number, length: number, lines: number): number {
  const ahead = text
    .slice(start, start + length)
    .split('\n', lines)
    .join('\n');
  const end = start + ahead.length;
  if (text[end] === '\n') return end + 1;
  if (end === text.length) return end;
  const space = ahead.search(/\s\S{0,40}$/);
  return space > 0 ? start + space + 1 : end - Number((text.codePointAt(end - 1) ?? 0) > 0xffff);
}

const PAGE_LENGTH = 4000;
const PAGE_LINES = 120;

/** One page is drawn at a time, so a megabyte costs no more than a long paragraph. */
export function pagesOf(text: string): Stretch[] {
  const pages: Stretch[] = [];
  for (let start = 0; start < text.length || pages.length === 0; ) {
    const end = stretchEnd(text, start, PAGE_LENGTH, PAGE_LINES);
    pages.push({ start, end });
    start = end;
  }
  return pages;
}

/** So much of its name goes with a field that began before a stretch. */
const NAME_AGAIN = 200;

/** The names and texts that lie in a stretch. */
export const fieldsIn = (
  { fields, text }: Passage,
  { start, end }: Stretch,
): { name: Stretch | null; text: Stretch }[] =>
  fields
    .filter((field) => field.end >= start && (field.start < end || end === text.length))
    .map(({ start: first, value, end: last }) => ({
      name:
        value > first
          ? { start: Math.max(first, Math.min(start, value - NAME_AGAIN)), end: Math.min(value - 1, end) }
          : null,
      text: { start: Math.max(value, start), end: Math.max(value, Math.min(last, end)) },
    }));

export interface Match extends Stretch, StepRef {
  readonly passage: Passage;
}

export const MOST_MATCHES = 10_000;

/** In reading order. It stops at one more than `MOST_MATCHES`. */
export function findInTranscript({ steps }: Transcript, typed: string): Match[] {
  const matches: Match[] = [];
  const find = occurrences(typed);
  for (const { stepId, sessionKey, passages } of steps.values()) {
    for (const passage of passages) {
      for (const stretch of find(passage.text, MOST_MATCHES + 1 - matches.length))
        matches.push({ ...stretch, stepId, sessionKey, passage });
      if (matches.length > MOST_MATCHES) return matches;
    }
  }
  return matches;
}
